import json
import re
import subprocess
import sys

import pytest

from divisor_game import __version__
from divisor_game.cli import main
from tests.support.paths import DOCS


def test_the_documented_example_is_what_it_prints(capsys):
    page = (DOCS / "project/reference.md").read_text()
    command, output = re.search(r"\$ divisor-game (.*?)\n(.*?)```", page, re.DOTALL).groups()
    assert main(command.split()) == 0
    assert capsys.readouterr().out == output


def test_json_says_which_moves_are_exact(capsys):
    main(["solve", "10^7", "+", "1", "--game", "--json"])
    result = json.loads(capsys.readouterr().out)
    assert (result["n"], result["winner"], result["length"]) == ("10000001", "Bob", None)
    assert not result["game"][0]["exact"]
    last = {"player": "Bob", "before": "2", "subtract": "1", "after": "1", "exact": True}
    assert result["game"][-1] == last


def test_a_game_without_moves_is_valid_json(capsys):
    main(["solve", "1", "--game", "--json"])
    assert json.loads(capsys.readouterr().out)["game"] == []


@pytest.mark.parametrize(
    ("text", "cause"), [("1.5", "whole"), ("-1e3", "small"), ("", "no number")]
)
def test_a_refusal_is_one_sentence_on_stderr(capsys, text, cause):
    assert main(["solve", text]) == 2
    out, err = capsys.readouterr()
    assert not out and cause in err and err.count("\n") == 1


@pytest.mark.parametrize(("flag", "text"), [("--version", __version__), ("--help", "export")])
def test_help_and_version(capsys, flag, text):
    with pytest.raises(SystemExit, match="0"):
        main([flag])
    assert text in capsys.readouterr().out


def test_it_is_quiet_when_piped_into_head():
    command = f"'{sys.executable}' -m divisor_game solve 10^3999 --game | head -n 3"
    result = subprocess.run(command, shell=True, capture_output=True, text=True, timeout=60)
    assert "proven winning" in result.stdout and not result.stderr


@pytest.mark.parametrize("redirect", [">&-", "1</dev/null", "| true"])
@pytest.mark.parametrize("arguments", ["solve 12", "solve 9999 --game --json", "--help"])
def test_it_prints_no_traceback_when_its_output_is_closed(arguments, redirect):
    command = f"'{sys.executable}' -m divisor_game {arguments} {redirect}"
    stderr = subprocess.run(command, shell=True, capture_output=True, text=True, timeout=60).stderr
    assert "Traceback" not in stderr and "Exception" not in stderr
