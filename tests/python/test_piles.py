"""Several piles, against a search over whole positions that knows nothing of Grundy values."""

import io
import json
import re
from functools import cache
from itertools import product

import pytest

from divisor_game import InputError
from divisor_game.cli import main
from divisor_game.games import read_rules
from divisor_game.games.sums import PileSum
from divisor_game.parsing.piles import parse_piles
from divisor_game.variants import winning_moves
from tests.support import brute
from tests.support.bridge import ask, play_link
from tests.support.paths import DOCS

MOVES = {
    "classic": brute.proper_divisors,
    "no-ones": lambda n: brute.proper_divisors(n)[1:],
    "take-1-3-4": lambda n: [x for x in (1, 3, 4) if x <= n],
    "nim": lambda n: range(1, n + 1),
    "nim-misere": lambda n: range(1, n + 1),
}
# As first written. It must open in every later release.
FORMAT_2 = "2.nim.3-4-5.bob.human.2p0-5p2.362e9638"


def all_moves(piles, rules):
    return [(i, x) for i, size in enumerate(piles) for x in MOVES[rules](size)]


def after(piles, i, x):
    return (*piles[:i], piles[i] - x, *piles[i + 1 :])


@cache
def searched(piles, rules):
    """Whether the player to move wins, and with which moves."""
    moves = all_moves(piles, rules)
    winning = [move for move in moves if not searched(after(piles, *move), rules)[0]]
    return bool(winning) if moves else rules.endswith("misere"), winning


@pytest.mark.parametrize("rules", MOVES)
def test_it_agrees_with_a_search_over_whole_positions(rules):
    for count, sizes in (2, 17), (3, 8), (5, 3):
        for piles in product(range(sizes), repeat=count):
            here = PileSum(read_rules(rules), piles)
            assert (here.wins, winning_moves(piles, rules)) == searched(piles, rules)


@pytest.mark.parametrize("rules", MOVES)
@pytest.mark.parametrize("piles", [(3, 4, 5), (1, 3, 5, 7), (12, 10, 7), (1, 1)])
def test_in_a_watched_game_the_winner_never_lets_go(rules, piles):
    verdict = ask("verdict", rules=rules, text=" ".join(map(str, piles)), piles=True)
    at = ask("position", rules=rules, n=verdict["n"], player="Alice")
    assert verdict["winner"] == ("Alice" if searched(piles, rules)[0] else "Bob")
    while not at["winner"]:
        offered = [(it["pile"], int(it["label"]), it["wins"]) for it in at["options"]]
        winning = searched(piles, rules)[1]
        assert offered == [(*move, move in winning) for move in all_moves(piles, rules)]
        (turn,) = ask("line", rules=rules, n=at["n"], player=at["player"], most=1)
        assert not re.search("fastest|longest|optimal", json.dumps(turn))
        piles, at = after(piles, turn["move"]["pile"], turn["move"]["size"]), turn["position"]
        assert tuple(at["sum"]["sizes"]) == piles
    assert at["winner"] == verdict["winner"] and not ask("length", n=verdict["n"])


def test_a_watched_game_from_the_largest_piles_is_short(capsys):
    main(["solve", "--piles", "999,998,997,996,995,994", "--rules", "nim", "--game", "--json"])
    assert len(json.loads(capsys.readouterr().out)["game"]) <= 12


@pytest.mark.parametrize("text", ["3 4 5", "3,4,5", " 3; 4 ,5, ", "[3, 4, 5]", "3，4、５"])  # noqa: RUF001
def test_piles_as_people_write_them(text):
    assert parse_piles(text) == [3, 4, 5]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("1 2 3 4 5 6 7", "2 to 6 piles"),
        ("12", "2 to 6 piles"),
        ("3 1000", "“1000” cannot be a pile. Use whole numbers from 1 to 999."),
        ("1,000", "cannot group digits"),
        ("3 0", "“0” cannot"),
        ("3 x", "“x”"),
    ],
)
def test_a_refusal_names_its_cause(text, words):
    assert words in ask("verdict", text=text, piles=True)["error"]["message"]


def test_n_keeps_its_meaning():
    assert ask("verdict", text="3 400 500")["n"] == "3400500"


@pytest.mark.parametrize(
    ("piles", "rules", "words"),
    [
        ([2, 2], "take-1-2-misere", "other misère games"),
        ([2, -1], "nim", "negative"),
        ([2, 1.0], "nim", "float"),
        ([2, 5001], "primes", "up to 5,000"),
        ([1] * 200_001, "nim", "at most 200,000"),
    ],
)
def test_the_library_refuses_what_it_cannot_solve(piles, rules, words):
    with pytest.raises(InputError, match=words):
        winning_moves(piles, rules)


def test_as_many_and_as_large_piles_as_a_contest_has(capsys, monkeypatch):
    pairs = [10**9 + i // 2 for i in range(199_998)]  # each pair cancels out under any rules
    assert winning_moves([*pairs, 0, 2**40], "nim") == [(199_999, 2**40)]
    monkeypatch.setattr("sys.stdin", io.StringIO("\n".join(map(str, [*pairs, 7, 14]))))
    assert main(["solve", "--piles", "-", "--rules", "take-1-3-4", "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["winner"] == "Bob"
    assert winning_moves([3 * 2**50, 1]) == [(0, 1), (0, 3)]


@pytest.mark.parametrize(
    ("piles", "words"), [("1,500 2,500", "write 1500"), ("3 x", "Pile 2"), ("3,000", "write 1500")]
)
def test_the_command_line_names_a_pile_that_it_cannot_read(capsys, piles, words):
    assert main(["solve", "--piles", *piles.split()]) == 2
    assert words in capsys.readouterr().err


def test_a_typed_amount_is_judged_in_its_own_pile():
    request = {"n": "12-10", "player": "Alice", "x": "5"}
    assert ask("typed_move", pile=0, **request) == "5 does not divide 12."
    assert ask("typed_move", pile=1, **request)["position"]["n"] == "12-5"


@pytest.mark.parametrize(
    ("piles", "x", "hint"),
    [
        ("1-1-4", "3p2", "On Bob’s turn, an *odd* number of piles of 1 is left, so Alice wins."),
        ("1-1-4", "4p2", "On Bob’s turn, an *even* number of piles of 1 is left, so Bob wins."),
        ("0-0-4", "4p2", "That takes the last counter, so Bob wins."),
    ],
)
def test_a_hint_at_the_end_of_misere_nim_gives_the_reason(piles, x, hint):
    assert ask("move", rules="nim-misere", n=piles, player="Alice", x=x)["move"]["outlook"] == hint


def test_a_link_holds_piles_and_refuses_an_illegal_game():
    opening = {"rules": "nim", "start": "3 4 5", "piles": True}
    saved = {"n": "3-4-5", "side": "Bob", "opponent": "human", "moves": ["2p0", "5p2"]}
    assert ask("read_link", text=FORMAT_2, **opening) == saved
    for moves in ["4p0"], ["1p3"], ["0p0"], ["1"]:
        link = play_link("nim", "3-4-5", moves)
        assert "damaged" in ask("read_link", text=link, **opening)["error"]["message"]


def test_the_command_line(capsys):
    assert main(["solve", "--piles", "1,2", "--rules", "nim", "--game"]) == 0
    assert capsys.readouterr().out.splitlines()[1:] == [
        "Alice wins. The XOR is 3. Alice can take 1 from pile 2, and make it 0.",
        "Alice  pile 2: 2 - 1 = 1  (proven winning)",
        "Bob    pile 1: 1 - 1 = 0  (no move wins)",
        "Alice  pile 2: 1 - 1 = 0  (proven winning)",
        "Bob has no move from 0, 0.",
    ]
    main(["solve", "--piles", "2", "4", "--game", "--json"])
    result = json.loads(capsys.readouterr().out)
    assert (result["n"], result["piles"], result["length"]) == (None, ["2", "4"], None)
    assert result["game"][0].items() >= {"pile": 1, "before": "4", "after": "2"}.items()


def test_a_table_of_grundy_values():
    cells = ask("induction", rules="take-1-3-4", text="30", grundy=True)["cells"]
    truth = brute.solve(30, MOVES["take-1-3-4"])
    assert [cell["value"] for cell in cells] == [truth[n][3] for n in range(1, 31)]
    assert cells[4]["says"].endswith("Their values: 0, 1, 2. The smallest one missing is 3.")
    refusal = ask("induction", rules="misere", text="9", grundy=True)["error"]
    assert "whoever cannot move loses" in refusal["message"]


def test_the_code_for_a_contest_is_right():
    page = (DOCS / "understand/grundy.md").read_text()
    exec(re.search(r"```python\n(.*?)```", page, re.DOTALL)[1], names := {})
    for piles in product(range(1, 13), repeat=3):
        assert names["alice_wins"](piles) == searched(piles, "classic")[0]
