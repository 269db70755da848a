"""The `divisor-game` command."""

import argparse
import io
import json
import os
import re
import sys
from pathlib import Path

from . import EXACT_LIMIT, InputError, __version__, alice_wins, game_length, optimal_game
from .games import Classic
from .parsing import parse_number
from .words.reasons import length_note, proof, why


def main(arguments: list[str] | None = None) -> int:
    options = _parser().parse_args(arguments)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # not every console has an ellipsis
    try:
        if options.command == "export":
            _export(options.directory)
        else:
            solve = _solve_as_json if options.json else _solve
            solve(parse_number(" ".join(options.number)), options.game)
        sys.stdout.flush()
    except BrokenPipeError:
        # The reader has had enough. Python flushes once more at exit, and must not complain.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except (InputError, OSError) as error:
        print(error, file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    return 0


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

    export = commands.add_parser("export", help="write the widget's files for your own server")
    export.add_argument("directory", metavar="DIR", type=Path, help="made if it is missing")
    return parser


def _verdict(n: int) -> tuple[str, int | None]:
    return "Alice" if alice_wins(n) else "Bob", game_length(n) if n <= EXACT_LIMIT else None


def _solve(n: int, with_game: bool) -> None:
    winner, length = _verdict(n)
    print(f"{winner} wins. {why(Classic(), n)}")
    print(length_note(length))
    if with_game:
        for player, before, x, after in optimal_game(n):
            print(f"{player:5}  {before} - {x} = {after}  ({proof(Classic(), before)})")
        print(f"{'Bob' if winner == 'Alice' else 'Alice'} has no move from 1.")


def _solve_as_json(n: int, with_game: bool) -> None:
    winner, length = _verdict(n)
    verdict = json.dumps(
        {"n": str(n), "winner": winner, "reason": why(Classic(), n), "length": length}
    )
    if not with_game:
        print(verdict)
        return
    # A game can run to hundreds of megabytes, so it is written a move at a time.
    print(verdict.removesuffix("}") + ', "game": [', end="")
    for turn, move in enumerate(optimal_game(n)):
        fields = {name: str(value) for name, value in move._asdict().items()}
        entry = json.dumps(fields | {"exact": move.before <= EXACT_LIMIT})
        print("," if turn else "", entry, sep="\n", end="")
    print("]}")


def _export(directory: Path) -> None:
    from mkdocs_divisor_game.export import export  # the package that holds the browser files

    print(f"Wrote {export(directory)} files to {directory}")
