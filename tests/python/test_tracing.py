"""A recorded run: it is the real one, and its sentences are true."""

import re

import pytest

from divisor_game.games import RULES
from divisor_game.solutions import SOLUTIONS, reference
from divisor_game.words import worded
from tests.support import rows
from tests.support.kept_files import KEPT
from tests.support.orders import CACHED, ORDERS
from tests.support.paths import DOCS
from tests.support.solutions import CORRECT, SQUARES
from tests.support.traces import in_a_child

TABLE, RECURSION = reference("table"), reference("recursion")
MOVES = "for x in range(1, n) if n % x == 0"
LOSES = f"def loses(n):\n    return all(not loses(n - x) {MOVES})\n"
ONE_LOWER = """
def f(n):
    dp = [False] * n
    for m in range(2, n + 1):
        dp[m - 1] = any(not dp[m - x - 1] for x in range(1, m) if m % x == 0)
    return dp[n - 1]
"""
# Right solutions whose values do not simply say who wins.
UNUSUAL = {
    "loses": LOSES + "def divisorGame(n):\n    return not loses(n)",
    "a turn": f"""
def divisorGame(n, alice=True):
    results = [divisorGame(n - x, not alice) {MOVES}]
    return any(results) if alice else all(results)
""",
    "a turn on self": """
class Solution:
    alice = True
    def divisorGame(self, n):
        if n == 1:
            return not self.alice
        self.alice = not self.alice
        return self.divisorGame(n - 1)
""",
    "one lower": ONE_LOWER,
    "a memo by turn": f"""
memo = {{}}
def go(n, turn):
    if (n, turn) not in memo:
        memo[n, turn] = any(not go(n - x, 1 - turn) {MOVES})
    return memo[n, turn]
def divisorGame(n):
    return go(n, 0)
""",
    "False until known": f"""
def divisorGame(n):
    known = [False] * (n + 1)
    def wins(n):
        return known[n] or any(not wins(n - x) {MOVES})
    return wins(n)
""",
    "False until its loop ends": TABLE.replace(
        "        for x", "        wins[m] = False\n        for x"
    ),
    "down to 0": "def f(n):\n    return not n or "
    "any(not f(n - x) for x in range(1, n + 1) if n % x == 0)",
    "every way to change a list": """
def f(n):
    dp, seen = [], defaultdict(int)
    dp.append(0); dp += [0]; dp[0], dp[1] = dp[1], dp[0]
    for m in range(2, n + 1):
        dp.append(1); dp[-1] ^= dp[m - 1]; seen[m] += 1; seen.setdefault(m, 5); seen.get(99)
        try:
            dp[500]
        except IndexError:
            del seen[m]
        finally:
            print(dp[1:], seen)
    return dp[n]
""",
}
RIGHT = {**CORRECT, **UNUSUAL, **{name: source for name, (source, _) in ORDERS.items()}}
RIGHT |= {name: reference(name) for name in SOLUTIONS} | {"cached": CACHED}
QUICK_SQUARES = [it for name, it in SQUARES.items() if "whole table" not in name]

MISSED = "Taking 1 leaves 3, which loses, but the code did not count that as a win."
# Each with the N at which it fails, its first mistake, and that one's line.
FAULTY = {
    "overwritten": (
        TABLE.replace(" and not wins[m - x]", "").replace("= True", "= not wins[m - x]"),
        (4, f"wins[4] is False, but 4 wins. {MISSED} It was True until this line.", 6),
    ),
    "a loop that stops short": (
        TABLE.replace("2, n + 1", "2, n"),
        (2, "wins[2] is False, but 2 wins. The code never tried taking 1.", 7),
    ),
    "a loop that starts late": (
        TABLE.replace("2, n + 1", "3, n + 1"),
        (6, "wins[2] is False, but 2 wins. The code never tried taking 1.", 5),
    ),
    "no not": (TABLE.replace("not ", ""), (2, "wins[2] is False, but 2 wins", 7)),
    "a table that is too short": (TABLE.replace("(n + 1)\n", "n\n"), (3, "IndexError", 7)),
    "a wrong base case": (
        RECURSION.replace("    for", "    if n == 3:\n        return True\n    for"),
        (6, "alice_wins(3) returns True, but 3 loses. The code looked at no move from 3.", 3),
    ),
    "a missing return": (
        RECURSION.replace("return False", "False"),
        (3, "alice_wins(1) returns None. It should be False. It reached the end of the", 1),
    ),
    "an error deep down": (RECURSION.replace("(1, n)", "(n - 1, -1, -1)"), (3, "ZeroDivision", 3)),
    "a memo that gets the wrong answer": (
        reference("memoised").replace("memo[n] = wins", "memo[n] = False"),
        (9, "memo[2] is False, but 2 wins. Taking 1 leaves 1, which loses, but", 12),
    ),
    "n for m": (
        TABLE.replace("m % x", "n % x"),
        (4, "wins[3] is True, but 3 loses. The code took 2 from 3, which is not a legal move.", 6),
    ),
    "a loop that runs backwards": (
        TABLE.replace("2, n + 1", "n, 1, -1"),
        (3, "wins[3] is True, but 3 loses. The code used the value for 2 before it was", 6),
    ),
    "no not after a base case": (
        RECURSION.replace("not ", "").replace("    for", "    if n == 2: return True\n    for"),
        (3, "alice_wins(3) returns True, but 3 loses. Taking 1 leaves 2, which wins, but", 5),
    ),
    "the wrong key": (
        reference("memoised").replace("  break", "  memo[n - x] = True; return True"),
        (9, "memo[1] is True, but 1 loses. The code was working on 2, but wrote to the", 11),
    ),
    # In these the helper is right, so the fault is in the answer that is made from it.
    "loses, with no not": (
        LOSES + "def divisorGame(n):\n    return loses(n)",
        (1, "divisorGame(1)", 4),
    ),
    "one lower, read in the wrong place": (
        ONE_LOWER.replace("[False] * n", "[False] * (n + 1)").replace("dp[n - 1]\n", "dp[n]\n"),
        (2, "f(2) returns False, but 2 wins", 6),
    ),
    "a helper for something else": (
        "def prime(n):\n    return n in (2, 3, 5, 7, 11)\n"
        "def divisorGame(n):\n    if prime(n):\n        return True\n    return n % 2 == 0",
        (3, "divisorGame(3) returns True", 5),
    ),
}


def trace(source, n, rules="classic"):
    return in_a_child("trace", [(source, n, rules)])[0]


def test_recording_changes_no_answer_no_output_and_no_count_of_calls():
    kept = [it for name, (it, told) in KEPT.items() if "too-slow" not in told and name != "an exit"]
    sources = [*RIGHT.values(), *kept, *(source for source, _ in FAULTY.values())]
    cases = [(source, n) for source in sources for n in (1, 2, 9)]
    cases += [(source, 13, "squares") for source in QUICK_SQUARES]
    pairs = [(case, it) for case, it in zip(cases, in_a_child("compare", cases), strict=True) if it]
    assert len(pairs) > 0.85 * len(cases)
    for case, (plain, recorded) in pairs:
        assert plain == recorded, case


def test_no_right_solution_has_a_mistake_or_a_false_sentence():
    cases = [(source, n, "classic") for source in RIGHT.values() for n in (1, 2, 10)]
    cases += [(source, 13, "squares") for source in QUICK_SQUARES]
    wins = {"classic": lambda n: n % 2 == 0, "squares": lambda n: n not in (0, 2, 5, 7, 10, 12)}
    claims = 0
    for case, run in zip(cases, in_a_child("trace", cases), strict=True):
        assert run["mistake"] is None and not run["cut"], case
        said = " ".join(step["text"] for step in run["steps"])
        for n, outcome in re.findall(r"(?<![\w(\[])(\d+) (wins|loses)", said):
            assert (outcome == "wins") == wins[case[2]](int(n)), (case, n)
            claims += 1
    assert claims > 500


def test_the_first_mistake():
    runs = in_a_child("trace", [(source, n) for source, (n, *_) in FAULTY.values()])
    for (name, (_, (_, words, line))), run in zip(FAULTY.items(), runs, strict=True):
        step = run["steps"][run["mistake"]]
        assert step["text"].startswith(words) and step["line"] == line, (name, step)
        assert not any(" but " in it["text"] for it in run["steps"][: run["mistake"]]), name


def test_values_of_uncertain_meaning_are_plain_and_their_calls_go_by_depth():
    names = ["loses", "a turn", "a turn on self", "a memo by turn", "one lower"]
    runs = in_a_child("trace", [(UNUSUAL[name], 9) for name in names])
    assert [run["byDepth"] for run in runs] == [True, True, True, True, False]
    for run in runs:
        assert not any(re.search(r"\d (wins|loses)", it["text"]) for it in run["steps"][:-1])
    assert trace(FAULTY["loses, with no not"][0], 4)["steps"][-1]["text"].endswith("be judged.")
    assert any(call["remembered"] for call in runs[3]["calls"])


def test_a_reason_is_given_only_if_it_was_the_codes_own():
    by_twos = "def f(n):\n    return n == 2 if n <= 2 else f(n - 2)"
    runs = in_a_child("trace", [(RECURSION, 4), (by_twos, 4), (UNUSUAL["False until known"], 2)])
    assert [it["text"] for it in runs[0]["steps"][-2:]] == [
        "Every move from 3 leaves a winning number. So 3 loses, and alice_wins(3) returns False.",
        "Taking 1 leaves 3, which loses. So 4 wins, and alice_wins(4) returns True. Alice wins.",
    ]
    assert [it["values"] for it in runs[0]["steps"][-2:]] == ["n = 3", "n = 4, x = 1"]
    assert runs[1]["steps"][-1]["text"] == "f(4) returns True: 4 wins. Alice wins."
    assert not any(call["remembered"] for call in runs[2]["calls"])


def test_a_value_left_from_another_loop_is_not_shown():
    sieve = reference("sieve")
    listed = sieve.replace("any(not", "any([not").replace("moves[m])", "moves[m]])")
    paired = sieve.replace(
        "for x in range(1, n + 1):", "for i, x in enumerate(range(1, n + 1)):\n        j = i"
    )
    for run in in_a_child("trace", [(it, 6) for it in (sieve, listed, paired)]):
        read, write = run["steps"][1:3]
        assert set(read["values"].split(", ")) == {"n = 6", "m = 2", "x = 1"}
        assert write["text"].startswith("Taking 1") and write["values"] == "n = 6, m = 2"


def test_a_loops_value_is_shown_after_it_where_the_line_uses_it():
    source = "def f(n):\n    for m in range(n):\n        pass\n    return m % 2 == 1"
    assert trace(source, 4)["steps"][-1]["values"] == "n = 4, m = 3"


def test_a_call_that_falls_off_its_end_marks_no_line_that_it_skipped():
    steps = trace(RECURSION.replace("    return False\n", ""), 2)["steps"]
    assert [(it["line"], "without a return" in it["text"]) for it in steps[2:]] == [
        (1, True),
        (4, False),
    ]


@pytest.mark.parametrize(
    ("start", "base", "words"),
    [
        ("w(300)", "n > 1", "go up to 300, although N is 30"),
        ("w(210)", "n > 1", "go up to 210, although N is 30"),  # it is below N when it is cut
        ("w(40)", "True", "missing base case"),
    ],
)
def test_warming_a_cache_is_no_mistake(start, base, words):
    warmed = f"@cache\ndef w(n):\n    return {base} and not w(n - 1)\n"
    run = trace(f"{warmed}def divisorGame(n):\n    {start}\n    return w(n)", 30)
    assert words in run["steps"][-1]["text"]
    assert (run["mistake"] is None) == (base != "True")


def test_the_examples_have_no_comments_since_every_language_shows_them():
    assert not [name for name in SOLUTIONS if "#" in reference(name)]


def test_the_counts_that_the_solutions_page_gives():
    cases = [(RECURSION, 15), (RECURSION, 30), (RECURSION, 6), (reference("memoised"), 15)]
    runs = in_a_child("trace", [*cases, (CACHED, 15)])
    assert [len(run["calls"]) for run in runs] == [55, 408, 6, 18, 18]
    stubs = [[it["column"] for it in run["calls"] if it["remembered"]] for run in runs]
    assert stubs == [[], [], [], [6, 12, 10], [6, 12, 10]]


def test_a_table_may_be_local_global_or_on_self():
    sources = [TABLE, reference("memoised"), ORDERS["memo in a dict"][0], reference("sieve")]
    runs = in_a_child("trace", [(source, 9) for source in sources])
    assert [run["tables"] for run in runs] == [["wins"], ["memo"], ["self.memo"], ["wins"]]
    touches = [it["touch"] for it in runs[0]["steps"] if it["touch"]]
    assert touches[:2] == [
        {"table": 0, "key": 1, "writes": False, "other": 2, "move": 1},
        {"table": 0, "key": 2, "writes": True, "other": 1, "move": 1},
    ]


def test_what_a_new_solution_does_before_it_is_asked_is_left_out():
    source = """
class Solution:
    def __init__(self):
        self.won = [self.solve(m) for m in range(1001)]
    def solve(self, m):
        return m % 2 == 0
    def divisorGame(self, n):
        return self.won[n]
"""
    run = trace(source, 9)
    assert [it["text"] for it in run["calls"]] == ["divisorGame(9)"] and run["tables"] == [
        "self.won"
    ]


def test_a_cell_has_no_colour_while_its_loop_may_change_it():
    steps = trace(UNUSUAL["False until its loop ends"], 4)["steps"]
    assert "wins[4] is set to False." in [it["text"] for it in steps]
    looks = [it["to"]["look"] for step in steps for it in step["changes"] if it["key"] == 4]
    assert looks == ["open", "wins"]


@pytest.mark.parametrize(
    ("source", "words", "steps"),
    [
        ("def f(n):\n    while True:\n        pass", "may never end", 2),
        ("def f(n):\n    return not f(n - 1)", "missing base case", 201),
        (f"def f(n):\n    return not all([f(n - x) {MOVES}])", "first 5,000 steps", 5000),
    ],
)
def test_a_long_run_shows_its_beginning_and_says_so(source, words, steps):
    run = trace(source, 30)
    assert words in worded(run["cut"]) and len(run["steps"]) == steps
    assert run["mistake"] == (200 if "base case" in words else None)


def test_only_that_runs_prints_are_kept_and_each_comes_at_its_step():
    source = RECURSION.replace("    for", "    print(n)\n    for") + "print(alice_wins(2))"
    run = trace(source, 3)
    assert run["printed"] == "3\n2\n1\n"
    assert [it["printed"] for it in run["steps"]] == [0, 2, 4, 6, 6, 6]


def test_any_rules_get_their_own_true_answers():
    generic = "\ndef aliceWins(n):\n    return any(not aliceWins(n - x) for x in moves(n))"
    names = [name for name, rules in RULES.items() if not rules.misere]
    runs = in_a_child("trace", [(RULES[it].source + generic, 8, it) for it in [*names, "misere"]])
    assert all(run["mistake"] is None and not run["byDepth"] for run in runs[:-1])
    said = runs[-1]["steps"][runs[-1]["mistake"]]["text"]
    assert said.endswith("1 wins. There is no move from 1, so the base case is wrong.")


def test_a_final_answer_that_is_judged_alone_is_not_the_first_mistake():
    names = ["loses, with no not", "a loop that stops short"]
    alone, first = in_a_child("trace", [(FAULTY[it][0], 2) for it in names])
    assert not alone["isFirst"] and not alone["cause"]
    assert first["isFirst"] and (first["cause"]["left"], first["cause"]["tried"]) == (1, False)


def test_a_state_of_two_numbers_is_a_grid_in_every_style():
    by_tuples = rows.TABLE.replace("[[0] * n for _ in range(n)]", "{}").replace("][", ", ")
    signed = rows.RIGHT["a turn"].replace("True", "1").replace("False", "0")
    named = [rows.RIGHT[it] for it in ("a table", "a cache", "a dictionary", "a turn")]
    cases = [(it, "[3, 9, 1, 2]", "486") for it in (*named, by_tuples, signed)]
    for run in in_a_child("trace", cases):
        assert run["grid"]["axes"] == ["i", "j"] and run["grid"]["spans"]
        assert run["steps"][0]["inputs"] == [["3", "9", "1", "2"]] and not run["tables"]
        uses = [it["grid"] for it in run["steps"] if it["grid"]["shows"]]
        assert uses[-1]["at"] == [0, 3] and uses[-1]["shows"]["text"] in ("7", "11")


def test_rows_that_are_one_list_are_not_drawn_as_separate_cells():
    (run,) = in_a_child("trace", [(rows.SHARED_ROWS, "[3, 9, 1, 2]", "486")])
    assert not run["grid"] and not any("dp[" in it["text"] for it in run["steps"])


def test_a_grid_shows_what_was_read_and_what_is_repeated():
    sources = [rows.TABLE, rows.PLAIN_RECURSION, rows.RIGHT["a cache"]]
    table, *others = in_a_child("trace", [(it, "[3, 9, 1, 2]", "486") for it in sources])
    write = next(it for it in table["steps"] if it["text"].startswith("dp[0][2] is set to -5."))
    assert write["grid"]["arrows"] == [[[1, 2], [0, 2]], [[0, 1], [0, 2]]]
    assert [max(it["grid"]["count"] for it in run["steps"]) for run in others] == [3, 1]


def test_any_other_state_goes_by_depth_and_a_changed_input_is_shown():
    sliced = """
def lead(row):
    return max(row[0] - lead(row[1:]), row[-1] - lead(row[:-1])) if row else 0
def predictTheWinner(nums):
    return lead(nums) >= 0
"""
    calls, greedy = in_a_child("trace", [(it, "[1, 5, 2]", "486") for it in (sliced, rows.GREEDY)])
    assert not calls["grid"] and calls["byDepth"] and calls["calls"][2]["label"] == "[5, 2]"
    assert [it["inputs"] for it in greedy["steps"] if it["inputs"]][1] == [["1", "5"]]


def test_generators_are_stepped_and_two_functions_keep_their_names():
    source = """def moves(n):
    for x in [x for x in range(1, n) if n % x == 0]:
        yield x
def alice(n):
    return any(not bob(n - x) for x in moves(n))
def bob(n):
    return any(not alice(n - x) for x in moves(n))
def divisorGame(n):
    return alice(n)
"""
    run = trace(source, 3)
    assert [it["line"] for it in run["steps"][2:6]] == [2, 3, 5, 6]
    assert run["steps"][4]["text"] == "The loop in this line goes on with x = 1."
    assert [it["name"] for it in run["calls"][1:]] == ["alice", "bob", "alice"] and run["byDepth"]


def test_each_common_confusion_shows_its_cause():
    page = (DOCS / "understand/confusions.md").read_text()
    figures = re.findall(r'solution="(.*?)" n="(\d+)"', page)
    cases = [((DOCS / "understand" / name).read_text(), n) for name, n in figures]
    labels = [worded(run["cause"]["label"]).split(", ")[-1] for run in in_a_child("trace", cases)]
    assert labels == ["base case", "never tried", "a missed win", "a missed win", "not legal"]
