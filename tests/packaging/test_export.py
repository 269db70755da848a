import json
import resource
import subprocess
import sys
from hashlib import sha256

import pytest

from divisor_game.cli import main
from tests.support.paths import ASSETS


def export(folder):
    return main(["export", str(folder)])


def test_it_writes_every_file_and_can_be_run_again(tmp_path):
    folder = tmp_path / "new/folder"
    assert export(folder) == 0
    (folder / "mine.txt").write_text("mine")
    assert export(folder) == 0
    written = {path.name for path in folder.iterdir()}
    assert written == {path.name for path in ASSETS.iterdir()} | {"mine.txt", ".divisor-game.json"}


def test_it_replaces_an_older_release_but_not_an_edited_file(tmp_path):
    entry = tmp_path / "divisor-game.js"
    entry.write_text("old")
    record = {"divisor-game": {entry.name: sha256(b"old").hexdigest()}}
    (tmp_path / ".divisor-game.json").write_text(json.dumps(record))
    assert export(tmp_path) == 0 and entry.read_text() != "old"
    entry.write_text("edited")
    assert export(tmp_path) == 2 and entry.read_text() == "edited"


@pytest.mark.parametrize("name", ["embed.html", "LICENSES.txt", ".divisor-game.json"])
@pytest.mark.parametrize("make", ["write_text", "symlink_to"])
def test_a_strangers_file_stops_it_before_anything_is_written(tmp_path, capsys, name, make):
    getattr(tmp_path / name, make)("theirs")
    assert export(tmp_path) == 2
    assert name in capsys.readouterr().err
    assert [path.name for path in tmp_path.iterdir()] == [name]


def test_it_can_be_run_again_after_a_full_disk(tmp_path):
    def little_room():
        resource.setrlimit(resource.RLIMIT_FSIZE, (10**6, 10**6))

    command = [sys.executable, "-m", "divisor_game", "export", tmp_path]
    failed = subprocess.run(command, preexec_fn=little_room, capture_output=True, text=True)
    assert failed.returncode == 2 and "Traceback" not in failed.stderr
    assert all(
        path.read_bytes() == (ASSETS / path.name).read_bytes() for path in tmp_path.iterdir()
    )
    assert export(tmp_path) == 0


def test_it_finishes_a_file_that_was_left_half_written(tmp_path):
    whole = (ASSETS / "divisor-game.js").read_bytes()
    (tmp_path / "divisor-game.js").write_bytes(whole[:4096])
    assert export(tmp_path) == 0 and (tmp_path / "divisor-game.js").read_bytes() == whole
