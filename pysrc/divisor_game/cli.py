"""The `divisor-game` command."""

import argparse
import io
import json
import os
import re
import sys
from collections.abc import Iterator
from importlib.util import decode_source
from pathlib import Path

from . import EXACT_LIMIT, InputError, Move, __version__, checker
from .games import Game, read_rules, solved_game
from .optimal import Player, opponent
from .parsing import parse_number
from .words.reasons import length_note, proof, why
from .words.titles import rule_change


def main(arguments: list[str] | None = None) -> int:
    options = _parser().parse_args(arguments)
    sys.stdout = sys.stdout or Path(os.devnull).open("w")  # noqa: SIM115 (it was closed)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # not every console has an ellipsis
    status = 0
    try:
        if options.command == "export":
            _export(options.directory)
        elif options.command == "check":
            status = _check(options.files, read_rules(options.rules))
        else:
            n = parse_number(" ".join(options.number))
            solve = _solve_as_json if options.json else _solve
            solve(solved_game(read_rules(options.rules), n), n, options.game)
        sys.stdout.flush()
    except BrokenPipeError:  # the reader has had enough
        _give_up_output()
    except (InputError, OSError) as error:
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
    solve.add_argument("number", metavar="N", nargs="+", help="such as 12, 1,000 or 10^18")
    solve.add_argument("--game", action="store_true", help="also print the optimal game")
    solve.add_argument("--json", action="store_true", help="print one JSON object")

    check = commands.add_parser("check", help="run solutions, and say which are correct")
    check.add_argument(
        "files", metavar="FILE", nargs="+", type=Path, help="or a folder of .py files"
    )
    for command in solve, check:
        command.add_argument(
            "--rules", default="classic", help="such as misere, squares or take-1-3-4"
        )

    export = commands.add_parser("export", help="write the widget's files for your own server")
    export.add_argument("directory", metavar="DIR", type=Path, help="made if it is missing")
    return parser


def _optimal_game(game: Game, n: int) -> Iterator[Move]:
    player: Player = "Alice"
    while x := game.best_move(n):
        yield Move(player, n, x, n - x)
        player, n = opponent(player), n - x


def _solve(game: Game, n: int, with_game: bool) -> None:
    if rule := rule_change(game.name):
        print(rule)
    print(f"{'Alice' if game.wins(n) else 'Bob'} wins. {why(game, n)}")
    print(length_note(game.length(n)))
    if with_game:
        stuck: Player = "Alice"
        for player, before, x, after in _optimal_game(game, n):
            print(f"{player:5}  {before} - {x} = {after}  ({proof(game, before)})")
            stuck, n = opponent(player), after
        print(f"{stuck} has no move from {n}.")


def _solve_as_json(game: Game, n: int, with_game: bool) -> None:
    winner = "Alice" if game.wins(n) else "Bob"
    verdict = json.dumps(
        {"n": str(n), "winner": winner, "reason": why(game, n), "length": game.length(n)}
    )
    if not with_game:
        print(verdict)
        return
    # A game can run to hundreds of megabytes, so it is written a move at a time.
    print(verdict.removesuffix("}") + ', "game": [', end="")
    for turn, move in enumerate(_optimal_game(game, n)):
        fields = {name: str(value) for name, value in move._asdict().items()}
        entry = json.dumps(fields | {"exact": move.before <= EXACT_LIMIT})
        print("," if turn else "", entry, sep="\n", end="")
    print("]}")


def _check(paths: list[Path], rules: str) -> int:
    files = [file for path in paths for file in (_solutions_in(path) if path.is_dir() else [path])]
    if not files:
        raise InputError("empty", "There are no .py files there. Name the files to check.")
    all_correct = True
    for file in files:
        try:
            status, _, message = checker.check(decode_source(file.read_bytes()), rules)
        except OSError as error:
            status, message = "error", f"It cannot be read: {error}"
        except (SyntaxError, UnicodeError) as error:
            status, message = "error", f"It cannot be read as Python: {error}. Save it as UTF-8."
        print(f"{file}: {status}: {' '.join(message.split())}", flush=True)
        all_correct &= status == "correct"
    return 0 if all_correct else 1


def _solutions_in(folder: Path) -> Iterator[Path]:
    """Other files are named, so that nobody's homework is missed without a word."""
    for path in sorted(filter(Path.is_file, folder.rglob("*"))):
        if path.suffix.lower() == ".py":
            yield path
        elif not any(part.startswith((".", "__")) for part in path.relative_to(folder).parts):
            print(f"{path}: skipped, since it is not a .py file", file=sys.stderr)


def _export(directory: Path) -> None:
    from mkdocs_divisor_game.export import export  # the package that holds the browser files

    print(f"Wrote {export(directory)} files to {directory}")
