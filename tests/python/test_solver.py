"""The solver's own cases. They import nothing but the solver, so they also run in Pyodide."""
# ruff: noqa: RUF001

from itertools import islice

import divisor_game as game
from tests.support import brute

HARD = [2**53 + 1, 5**55, 2**521 - 1, (2**127 - 1) * (2**107 - 1), 2**13000, 10**3999, 10**4000 - 1]


def reason(function, value):
    try:
        function(value)
    except game.InputError as error:
        return error.reason
    return None


def test_agrees_with_brute_force():
    truth = brute.solve(3000)
    for n in range(1, 3001):
        assert (
            game.alice_wins(n),
            game.game_length(n),
            game.best_move(n),
            game.grundy(n),
        ) == truth[n]
        assert game.legal_moves(n) == brute.proper_divisors(n)


def test_known_lengths():
    known = {24: 9, 905: 36, 1000: 33, 10**4: 51, 10**5: 75, 10**6: 97}
    assert {n: game.game_length(n) for n in known} == known


def test_whole_games():
    assert list(game.optimal_game(1)) == []
    assert list(game.optimal_game(3)) == [("Alice", 3, 1, 2), ("Bob", 2, 1, 1)]
    assert [move.after for move in game.optimal_game(12)] == [9, 8, 7, 6, 3, 2, 1]


def test_huge_games_are_legal_repeatable_and_keep_the_win():
    for n in HARD:
        moves = list(islice(game.optimal_game(n), 40))
        assert moves == list(islice(game.optimal_game(n), 40))
        for _, before, x, after in moves:
            assert before == n and 0 < x < n and n % x == 0 and after == n - x
            assert after % 2 != before % 2
            n = after


def test_play_is_exact_again_inside_the_table():
    moves = list(game.optimal_game(10**18))
    inside = [move for move in moves if move.before <= game.EXACT_LIMIT]
    assert len(inside) == game.game_length(inside[0].before)
    assert moves[-1] == ("Alice", 2, 1, 1)


def test_hard_factorisations():
    p, q = 2**32 - 5, 2**32 - 17
    assert game.legal_moves(p * q) == [1, q, p]
    assert game.legal_moves(p * p) == [1, p]
    assert game.legal_moves(2**64 - 59) == [1]
    assert len(game.legal_moves(2**64 - 1)) == 127
    assert game.legal_moves(3825123056546413051)[:2] == [1, 149491]  # fools nine witnesses


def test_refusals():
    bad = {True: "not-a-number", 12.0: "not-whole", "12": "not-a-number", 0: "too-small"}
    for name in game.__all__:
        if name.islower() and name != "parse_number":
            for value, expected in (bad | {-2: "too-small", 10**4000: "too-large"}).items():
                assert reason(getattr(game, name), value) == expected
    assert reason(game.legal_moves, 2**64) == "too-large"
    assert reason(game.game_length, game.EXACT_LIMIT + 1) == "too-large"


def test_reads_typed_numbers():
    meant = {
        12: [
            "12",
            "  12\n",
            "+12",
            "012",
            "N = 12",
            "１２",
            "١٢",
            "१२",
            "12.0",
            "12,0",
            "12.",
            "12n",
        ],
        1000: [
            "1,000",
            "1\u202f000",
            "1_000",
            "1'000",
            "1,000.00",
            "1.000,00",
            "\u200e1000",
            '"1000"',
        ],
        10**6: ["1 000 000", "1.000.000", "10,00,000", "1e6", "1.00E+06", "1,00E+06", "1.000e6"],
        1500: [
            "1.5e3",
            "1.500×10³",
            "1.5 x 10^3",
            "15000e-1",
            "0x5DC",
            "0o2734",
            r"$1.5\times10^{3}$",
        ],
        10**23: ["1e23"],
        10**9 + 7: ["10^9+7", "1e9 + 7", "10⁹ + 7", "7 + 10⁹."],
        40: ["2³5", "2³５", "2²⁺¹5", "5×2³"],
        2**61 - 1: ["2^61 - 1", "2**61 − 1"],
        512: ["2^3^2"],
        2**53 + 1: ["9007199254740993"],
        10**4000 - 1: ["9" * 4000, "10^4000 - 1", f"{10**4000 - 1:,}"],
    }
    for n, texts in meant.items():
        for text in texts:
            assert game.parse_number(text) == n, text


def test_refuses_typed_text():
    refused = {
        "empty": ["", " \n", "\u200b"],
        "not-a-number": [
            "twelve",
            "12 34",
            "<b>4</b>",
            "NaN",
            "1e",
            "10^",
            "(1",
            "1/0",
            "10₂",
            "1½",
        ],
        "not-whole": ["1.5", "1,5", "1e-3", "0.500", "7/2", "2^-1", "2^0.5", "1e-999999999"],
        "ambiguous": ["1.000", "1.500", "1,0000", "1,500e3"],
        "too-small": ["0", "-2", "−2", "2 - 3", "-2^2", "0e999999999"],
        "too-large": ["10^4000", "9^9^9", "1e999999999", "9" * 4001, "1" * 10**6, "(" * 5000],
    }
    for expected, texts in refused.items():
        for text in texts:
            assert reason(game.parse_number, text) == expected, text[:20]
