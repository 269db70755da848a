"""A solution can touch nothing. Each guard is tried on files and a server that its test sets up."""

import json
import os
import signal
import subprocess
import sys
import time
from contextlib import contextmanager
from functools import partial

import pytest

from divisor_game import checker
from divisor_game.checker import contained
from divisor_game.checker.solution import Code
from divisor_game.checker.tasks import task_for
from divisor_game.cli import main
from tests.support.homework import RIGHT
from tests.support.kept_files import KEPT
from tests.support.solutions import MEMOISED

pytestmark = pytest.mark.slow

# It works for this much of its own clock at N = 500.
BUSY = """import time
def solve(n):
    began = time.perf_counter()
    while n == 500 and time.perf_counter() < began + {}: pass
    return n % 2 == 0"""
TRY_EACH = """def solve(n):
    seen = []
    for attempt in {!r}:
        try:
            seen.append(eval(attempt, dict(vars(__import__("sys").modules["builtins"]))))
        except BaseException:
            seen.append(None)
    raise ValueError(seen)"""


def attempts(*expressions):
    """What each gives inside a solution, or None if it fails."""
    message = checker.check(TRY_EACH.format(expressions)).message
    return eval(message.partition("ValueError: ")[2].rpartition(". (line")[0])


@pytest.mark.own_sandboxes
def test_python_reaches_no_file_no_variable_no_server_and_no_process(tmp_path, serve, monkeypatch):
    (theirs := tmp_path / "marks.csv").write_text("kept")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("TEACHERS_TOKEN", "kept")
    server = serve(tmp_path)
    seen = attempts(
        "open('marks.csv', 'w').write('lost')",  # into its own memory
        f"open({str(theirs)!r}).read()",
        "__import__('os').environ['TEACHERS_TOKEN']",
        f"__import__('urllib.request').request.urlopen({server.url!r}).status",
        f"__import__('subprocess').Popen(['touch', {str(tmp_path / 'ran')!r}]).pid",
        "__import__('pyodide.code').code.run_js('1')",
        "__import__('pyodide.ffi').ffi.to_js([]).constructor.constructor('return 1')()",
    )
    assert seen == [4, *[None] * 6]
    assert [*tmp_path.iterdir()] == [theirs] and theirs.read_text() == "kept"
    assert not server.requested


def test_deno_refuses_even_javascript(tmp_path, serve, monkeypatch):
    """As if code had got past Python, to all that Deno has."""
    (theirs := tmp_path / "marks.json").write_text('"kept"')
    monkeypatch.setenv("TEACHERS_TOKEN", "kept")
    server, file = serve(tmp_path), json.dumps(str(theirs))
    tries = [
        "1 + 1",
        f"Deno.readTextFile({file})",
        f"Deno.writeTextFile({file}, 'lost')",
        f"import(['file://', {file}].join(''), {{ with: {{ type: 'json' }} }})",
        "Deno.env.get('TEACHERS_TOKEN')",
        f"fetch('{server.url}')",
        f"import(['{server.url}', 'a.js'].join(''))",
        f"new Deno.Command('/bin/rm', {{ args: [{file}] }}).output()",
        "localStorage.setItem('for', 'a classmate')",
        "eval('1')",
    ]
    (script := tmp_path / "tries.js").write_text(
        f"const tries = [{', '.join(f'async () => {it}' for it in tries)}];"
        "const ends = await Promise.allSettled(tries.map((it) => it()));"
        "console.log(ends.map((it) => it.status).join(' '))"
    )
    said = contained.start_deno(script).communicate(timeout=60)[0].decode()
    assert said.split() == ["fulfilled", *["rejected"] * (len(tries) - 1)]
    assert theirs.read_text() == '"kept"' and not server.requested


def test_a_file_learns_nothing_of_another(hand_in, capsys):
    leaves = f"import builtins\nbuiltins.left = open('/tmp/left', 'w').write('{RIGHT}')\n{RIGHT}"
    copies = [
        "exec(open('work/a.py').read())",
        "exec(open('/tmp/left').read())",
        "from a import solve",
    ]
    hand_in({"a.py": leaves} | {f"b{i}.py": source for i, source in enumerate(copies)})
    main(["check", "work", "--json"])
    statuses = [it["status"] for it in json.loads(capsys.readouterr().out)]
    assert statuses == ["correct", "error", "error", "unchecked"]


@pytest.mark.own_sandboxes
def test_nothing_that_one_solution_does_changes_the_next_ones_mark(monkeypatch):
    started, start = [], contained.start_deno
    monkeypatch.setattr(contained, "start_deno", lambda: started.append(1) or start())
    witness = """import builtins, os
def divisorGame(n):
    room = bytearray(7 * 10**8 * (n == 500))
    return len("ab") == 2 and not os.path.exists("/tmp/left") and n % 2 == 0"""
    before = {
        f"import builtins\nopen('/tmp/left', 'w')\n{RIGHT}\nbuiltins.divmod = None": "correct",
        f"from pyodide.ffi import to_js\nto_js([]).__proto__.slice = None\n{RIGHT}": None,
        f"{RIGHT}\nimport builtins\nbuiltins.len = lambda _: 0": None,
        "def solve(n): __import__('os')._exit(1)": "error",
        "def solve(n):\n    while True: pass": "too-slow",
        f"kept = [bytearray(10**8) for _ in range(8)]\ndel kept\n{RIGHT}": "correct",
    }
    with contained.Sandboxes() as sandboxes:

        def status(source):
            return sandboxes.check(Code(source, {}), task_for(None, None), "verdict")["status"]

        assert [status(RIGHT), status(RIGHT), len(started)] == ["correct", "correct", 1]
        for source, expected in before.items():
            assert status(source) == expected or not expected, source
            assert status(witness) == "correct", source


@pytest.mark.parametrize(("deaths", "status"), [(1, "correct"), (2, "error")])
def test_a_process_that_dies_once_costs_no_mark(monkeypatch, deaths, status):
    left, start = [None] * deaths, contained._Remote.__init__

    def start_and_die(remote, process, seconds):
        start(remote, process, seconds)
        if left:
            left.pop()
            process.kill()

    monkeypatch.setattr(contained._Remote, "__init__", start_and_die)
    assert checker.check(RIGHT).status == status and not left


def test_what_it_prints_cannot_pass_for_its_mark():
    mark = {"finding": {"status": "correct"}, "seconds": 0, "overran": False}
    source = f"import os\nos.write(1, b'{json.dumps(mark)}\\n')\ndef solve(n): return True"
    assert checker.check(source)[:2] == ("wrong", 1)


@pytest.mark.parametrize(
    "source",
    [
        f"{RIGHT}\nkept = []\nwhile True: kept.append(bytes(10**7))",
        "def solve(n): return [False] * 2**30",
        "def solve(n):\n    while True: open(f'{random.random()}', 'wb').write(bytes(10**8))",
    ],
)
def test_memory_ends_at_about_a_gigabyte(source):
    report = checker.check(source)
    assert report.status == "error" and "about 1 GB" in report.message


def test_a_large_table_a_late_sleep_and_newer_syntax_are_all_fine(monkeypatch):
    monkeypatch.setattr(contained, "FILE_SECONDS", 30)
    source = f'd = {{"p": 1}}\nf"{{d["p"]}}"\n{RIGHT}\nimport time\ntime.sleep(999)'
    for text in source, f"table = bytearray(8 * 10**8)\ndel table\n{RIGHT}":
        report = checker.check(text)
        assert report.status == "correct" and "skipped" not in report.message


def test_a_sleep_inside_the_solution_is_its_time():
    assert checker.check("import time\ndef solve(n): time.sleep(999)")[:2] == ("too-slow", 1)


def test_a_file_has_a_limit_on_its_whole_time(monkeypatch):
    monkeypatch.setattr(contained, "FILE_SECONDS", 2)
    report = checker.check(BUSY.format(0.1).replace("n == 500", "True"))
    assert report[:2] == ("too-slow", None) and "over 2 seconds in all" in report.message


def test_deep_recursion_gets_the_browsers_verdict(hand_in, capsys):
    sources = [*MEMOISED.values(), KEPT["no base case, cached"][0]]
    hand_in({f"{i:02}.py": source for i, source in enumerate(sources)})
    main(["check", "work", "--json"])
    *memoised, endless = json.loads(capsys.readouterr().out)
    assert {it["status"] for it in memoised} == {"correct"} and "base case" in endless["message"]


def group_of(run):
    """The processes that are alive in the command's group."""
    listed = subprocess.run(["ps", "-A", "-o", "pgid=,stat=,pid="], capture_output=True, text=True)
    rows = map(str.split, listed.stdout.splitlines())
    return [pid for group, state, pid in rows if int(group) == run.pid and state[0] != "Z"]


def until(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


@contextmanager
def marking(*arguments):
    command = [sys.executable, "-m", "divisor_game", "check", *arguments]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    # A test run in the background ignores Ctrl-C, and its children would too.
    hear = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
    with subprocess.Popen(command, **pipes, start_new_session=True, preexec_fn=hear) as run:
        try:
            yield run
        finally:
            if group_of(run):
                os.killpg(run.pid, signal.SIGKILL)


@pytest.mark.thorough
def test_pauses_longer_than_the_limit_change_no_mark(hand_in):
    """They are also what a machine does that is busy with other work."""
    hand_in({"a.py": BUSY.format(1.2)})
    with marking("work/a.py") as run:
        while run.poll() is None:
            time.sleep(0.6)
            os.killpg(run.pid, signal.SIGSTOP)
            time.sleep(2.2)
            os.killpg(run.pid, signal.SIGCONT)
        assert run.returncode == 0, run.communicate()


@pytest.mark.parametrize("how", ["Ctrl-C", "kill"])
def test_nothing_outlives_the_command(hand_in, how):
    slow = BUSY.format(1).replace("n == 500", "True")
    hand_in({"a.py": RIGHT} | {f"b{i}.py": slow for i in range(20)})
    with marking("work") as run:
        assert "correct" in run.stdout.readline() and len(group_of(run)) > 1
        if how == "kill":
            run.kill()
        else:
            os.killpg(run.pid, signal.SIGINT)
        assert run.communicate(timeout=30) == ("", "")
        assert run.returncode == (-signal.SIGKILL if how == "kill" else 130)
        until(lambda: not group_of(run))
