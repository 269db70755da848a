"""A rules file, and a guess about its pattern."""

import json
from itertools import islice

import pytest

from divisor_game.checker.guess import try_guess
from divisor_game.cli import main
from divisor_game.games import RULES, game_for, rules_for
from divisor_game.words import worded
from tests.support import brute
from tests.support.bridge import ask, play_link
from tests.support.judge import run_job
from tests.support.rules_files import BROKEN, HALVES, SAVED


def run(source):
    return run_job(op="rules", source=source, misere=False)["rules"]


@pytest.fixture
def write(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return lambda name, source: (tmp_path / name).write_text(source)


@pytest.mark.parametrize("misere", [False, True])
def test_it_agrees_with_brute_force(misere):
    game = game_for(rules_for(run(f"{HALVES}MISERE = {misere}")))
    truth = brute.solve(1000, lambda n: sorted(x for x in {1, n // 2} if 0 < x <= n), misere)
    for n, (wins, length, best, _) in truth.items():
        assert (game.wins(n), game.length(n), game.best_move(n)) == (wins, length, best)


def test_any_iterable_will_do_and_repeats_count_once():
    forms = ["[2, 1, 1, -3, n + 1]", "{1, 2}", "range(3)", "(x for x in (1, 2))", "{1: 0, 2: 0}"]
    assert len({run(f"moves = lambda n: {form}")["name"] for form in forms}) == 1


def test_it_goes_up_to_1000_and_has_a_sentence_without_a_docstring():
    rules = run("moves = lambda n: [1]")
    assert "up to 1,000" in ask("verdict", rules=rules, text="1001")["error"]["message"]
    assert worded(ask("outline", rules=rules)["move"]) == "The author’s own rules."


def test_a_game_is_not_replayed_under_edited_rules():
    before = run(HALVES)
    link = {"text": play_link(before, 10, [1]), "start": "10"}
    assert ask("read_link", rules=run(HALVES + "# a remark"), **link)["moves"] == ["1"]
    for edited in HALVES.replace("// 2", "// 3"), HALVES + "MISERE = True":
        assert "other rules" in ask("read_link", rules=run(edited), **link)["error"]["message"]


def test_solve_and_check_take_it_and_say_once_what_was_left_out(write, capsys):
    write("Halves.py", HALVES)
    write("answer.py", "def f(n): return n != 2")
    assert main(["solve", "5", "--rules", "Halves.py"]) == 0
    out, err = capsys.readouterr()
    assert out.startswith(
        "Take <b>one</b> counter, or half of them. Whoever cannot move loses.\nBob"
    )
    assert err == "Halves.py: moves(1) gave 0. Amounts outside 1 to n are left out.\n"
    assert main(["check", "answer.py", "--rules", "Halves.py", "--json"]) == 1
    assert json.loads(capsys.readouterr().out)[0]["n"] == 5


@pytest.mark.parametrize("name", [*BROKEN, "missing"])
def test_a_broken_file_is_named_with_the_cause(write, capsys, name):
    source, words = BROKEN.get(name, (None, "No such file"))
    if source:
        write("game.py", source)
    assert main(["solve", "5", "--rules", "game.py"]) == 2
    out, err = capsys.readouterr()
    assert not out and err.startswith("game.py: ") and words in err


@pytest.mark.parametrize("name", SAVED)
def test_a_file_is_read_as_python_reads_it(tmp_path, capsys, name):
    content, sentence = SAVED[name]
    (tmp_path / "game.py").write_bytes(content)
    assert main(["solve", "5", "--rules", str(tmp_path / "game.py")]) == 0
    assert f"{sentence} Whoever cannot move loses." in capsys.readouterr().out


@pytest.mark.parametrize("lines", ["misere = False", "misere = True\nMISERE = misere"])
def test_a_variable_that_agrees_with_the_game_is_no_error(lines):
    assert run(HALVES + lines)["misere"] == ("True" in lines)


def test_the_labs_helpers_are_not_replaced_by_those_of_the_rules():
    request = {"rules": "primes", "text": "is_prime(n)", "source": RULES["primes"].source}
    misses = run_job(op="guess", **request)["misses"]
    assert (misses[0], 1000 - len(misses)) == (2, 340)


def guessed(text, source=""):
    result = run_job(op="guess", rules="classic", text=text, source=source)
    if "misses" in result:
        return result["misses"]
    return " ".join(map(worded, [result["message"], *result["remarks"]]))


@pytest.mark.parametrize(
    "text",
    [
        "return not n % 2",
        "if n%2==0:",
        "n % 2 == 0;",
        "lambda k: k % 2 == 0",
        "2 in divisors(N)",
        "n == 2 or not (is_prime(n) or n % 2)",
        "n％2＝＝0",  # noqa: RUF001
        "not odd(n)",
    ],
)
def test_a_guess_can_be_written_in_many_ways(text):
    assert guessed(text, "odd = lambda n: n % 2") == []


def test_a_guess_is_tried_on_all_1000_numbers():
    assert guessed("n % 2 == 0 and n < 997 or n == 7") == [7, 998, 1000]


@pytest.mark.parametrize(
    ("text", "hint"),
    [
        ("n is even", "at n = 1. Python does not know “even”. Did you mean n % 2 == 0?"),
        ("x % 2 == 0", "at n = 1. Python does not know “x”. Did you mean n?"),
        ("isprime(n)", "Python does not know “isprime”. Did you mean is_prime(n)?"),
        ("perfectSquare(n)", "Python does not know “perfectSquare”."),
        ("true", "Did you mean True?"),
        ("n in 2,4,6", "Put a list in brackets"),
        ("divisors(n) > 2", "work out “divisors(n) > 2”. Here divisors(n) is the list [1]."),
        ("is_prime()", "work out “is_prime()”. Did you mean is_prime(n)?"),
        ("n.is_prime()", "“n.is_prime”. Here n is the number 1. Did you mean is_prime(n)?"),
        ("n(n+1)%2==0", "work out “n(n+1)”. Here n is the number 1."),
        ('n[-1] in "02468"', "work out “n[-1]”. Here n is the number 1."),
        ("divisors(n)", "It gives the list [1]."),
        ("n < 5 or None", "at n = 5. It gives None."),
        ("is_prime(n/2)", "at n = 1. is_prime needs a whole number, but got 0.5. Divide with //"),
        ("divisors(n-1)", "at n = 1. divisors needs a number of at least 1, but got 0."),
        ("5 % (n - 9)", "at n = 9. It divides by zero"),
        ("n % 2 = 0", "Python has *, %, ==,"),
        ("n <= 1,000", "write a number as 1000"),
        ("lambda k: (k < 1,000)", "It gives the list (False, 0)."),
        ("'Bob' if n % 2 else 'Alice'", "It gives the text 'Bob'."),
    ],
)
def test_a_faulty_guess_gets_its_cause_and_what_it_may_use(text, hint):
    said = guessed(text)
    assert hint in said and "Error" not in said
    assert said.endswith("It may use is_prime(n), is_square(n), divisors(n).")


@pytest.mark.parametrize(
    ("text", "always"), [("n == 2 or 4 or 6", "True"), ("n/2 == 0", "False"), ("n > 1", None)]
)
def test_a_guess_that_never_changes_is_pointed_out(text, always):
    remarks = run_job(op="guess", rules="classic", text=text, source="")["remarks"]
    assert [worded(it).split()[3] for it in remarks] == ([always] if always else [])


@pytest.mark.parametrize(
    ("text", "told"),
    [("n^2 % 4 == 0", True), ("n^0.5 > 2", True), ("n^1 > n", False), ("n**2 % 3 == 0", False)],
)
def test_a_caret_is_explained_if_the_guess_fails(text, told):
    remarks = run_job(op="guess", rules="classic", text=text, source="")["remarks"]
    assert any("^ means XOR" in worded(it) for it in remarks) == told


def test_an_empty_guess_is_asked_for():
    assert guessed(" ").startswith("Type a guess")


def test_guesses_and_rules_have_the_same_helpers():
    assert guessed("n % 2 == 0 or is_square(n)") == [m * m for m in range(1, 32, 2)]
    by_helpers = "moves = lambda n: [x for x in divisors(n) if is_prime(x) and x < n]"
    assert run(by_helpers)["packed"] == run(RULES["primes"].source)["packed"]


def test_a_guess_that_never_ends_has_its_finding_ready():
    *_, step = islice(try_guess("classic", "any(False for _ in count())", ""), 2)
    assert "for n = 1 took over 2 seconds" in worded(step["ifSlow"]["message"])


@pytest.mark.parametrize(
    "source",
    [
        '"""Take \\x1b[2J one.\\x07"""\nmoves = lambda n: [1]',
        "raise ValueError('\\x1b[2J')",
        "class Odd:\n    def __repr__(self): return '\\x1b[2J'\nmoves = lambda n: [Odd()]",
    ],
)
def test_what_a_file_says_stays_text_on_a_terminal(write, capsys, source):
    write("game.py", source)
    main(["solve", "5", "--rules", "game.py"])
    said = "".join(capsys.readouterr())
    assert "\\x1b[2J" in said and said.replace("\n", "").isprintable()
