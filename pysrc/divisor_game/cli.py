"""The `divisor-game` command."""

import argparse
import io
import os
import re
import sys
from pathlib import Path

from . import InputError, __version__
from .bridge.positions import typed_position
from .bridge.positions.piles import SeveralPiles
from .checker.author_path import run_problem_file, run_rules_file
from .checker.contained import NoSandboxError, require_extra
from .checker.tasks import task_for
from .games import PackedRules, game_for, read_rules, rules_for
from .games.sums import PileSum
from .parsing.piles import parse_many_piles
from .problems.written import as_json
from .solving import Position, print_json, print_text, refuse_endless
from .words import printable, worded
from .writing import write_whole


def main(arguments: list[str] | None = None) -> int:
    options = _parser().parse_args(arguments)
    sys.stdout = sys.stdout or Path(os.devnull).open("w")  # noqa: SIM115 (it was closed)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # not every console has every letter
    status = 0
    try:
        if options.command == "export":
            _export(options.directory)
        elif options.command == "cases":
            _publish(options.file, options.output)
        elif options.command == "check":
            status = 0 if _check(options) else 1
        else:
            _solve(options)
        sys.stdout.flush()
    except BrokenPipeError:  # the reader has had enough
        _give_up_output()
    except (InputError, NoSandboxError, OSError) as error:
        print(error, file=sys.stderr)
        _give_up_output()
        return 2
    except KeyboardInterrupt:
        return 130
    return status


def _give_up_output() -> None:
    """Python flushes once more at exit, and must not complain."""
    try:
        sys.stdout.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="divisor-game", description="Solve the Divisor Game.")
    parser.add_argument("--version", action="version", version=f"%(prog)s {__version__}")
    commands = parser.add_subparsers(dest="command", required=True)

    solve = commands.add_parser("solve", help="say who wins from N, and why")
    # Let -1e3 reach the parser, which explains it, instead of passing for an unknown option.
    solve._negative_number_matcher = re.compile(r"-[\d.(]")
    start = solve.add_mutually_exclusive_group(required=True)
    start.add_argument("number", metavar="N", nargs="*", default=[], help="such as 12 or 10^18")
    start.add_argument(
        "--piles", nargs="+", help="in place of N, such as 3,4,5, or - for standard input"
    )
    solve.add_argument("--game", action="store_true", help="also print the optimal game")
    solve.add_argument("--json", action="store_true", help="print one JSON object")

    check = commands.add_parser("check", help="run solutions, and say which are correct")
    check.add_argument(
        "files",
        metavar="FILE",
        nargs="+",
        type=Path,
        help="a .py file or a notebook, or a folder or zip of them",
    )
    forms = check.add_mutually_exclusive_group()
    for form, what in ("csv", "a row"), ("json", "an object"):
        forms.add_argument(
            f"--{form}", action="store_const", const=form, dest="form", help=f"{what} for each file"
        )
    check.add_argument(
        "--output", metavar="FILE", type=Path, help="write the marks there, such as marks.csv"
    )
    for command, usual in (solve, "classic"), (check, None):
        command.add_argument(
            "--rules", default=usual, help="such as misere, squares, take-1-3-4 or FILE.py"
        )

    check.add_argument(
        "--problem", metavar="P", help="in place of --rules: a LeetCode number, or your own file"
    )

    cases = commands.add_parser("cases", help="write your problem's answers, without its solution")
    cases.add_argument("file", metavar="PROBLEM.py", type=Path)
    cases.add_argument("--output", metavar="FILE", type=Path, help="usually PROBLEM.json")

    export = commands.add_parser("export", help="write the widget's files for your own server")
    export.add_argument("directory", metavar="DIR", type=Path, help="made if it is missing")
    return parser


def _check(options: argparse.Namespace) -> bool:
    require_extra()
    from .marking import mark_all  # which imports a part of that extra

    rules = None if options.rules is None else _read_rules(options.rules)
    return mark_all(options.files, task_for(rules, options.problem), options.form, options.output)


def _publish(file: Path, output: Path | None) -> None:
    published, output = run_problem_file(file, str(file)), output or file.with_suffix(".json")
    if output.exists() and not output.read_bytes().startswith(b'{"version": 1, "title"'):
        raise InputError("ambiguous", f"{output} holds something else. Name another file.")
    write_whole(output, as_json(published))
    print(f"Wrote {len(published['cases'])} cases to {output}")


def _solve(options: argparse.Namespace) -> None:
    rules = rules_for(_read_rules(options.rules))
    start: Position
    if options.piles:
        # A command line has no room for very many.
        text = sys.stdin.read() if options.piles == ["-"] else " ".join(options.piles)
        start = SeveralPiles(PileSum(rules, parse_many_piles(text, rules.least)))
    else:
        start = typed_position(game_for(rules), " ".join(options.number), piles=False)
    if options.game:
        refuse_endless(rules, start)
    (print_json if options.json else print_text)(start, options.game)


def _read_rules(text: str) -> PackedRules:
    if not text.lower().endswith(".py"):
        return read_rules(text).name
    run = run_rules_file(Path(text), text)
    if run["leftOut"]:
        print(printable(f"{text}: {worded(run['leftOut'])}"), file=sys.stderr)
    return run["rules"]


def _export(directory: Path) -> None:
    from mkdocs_divisor_game.export import export  # the package that holds the browser files

    print(f"Wrote {export(directory)} files to {directory}")
