import json
import re
from zlib import crc32

import pytest

from divisor_game import optimal_game, variants
from divisor_game.bridge import handle
from divisor_game.classic.remoteness import Remoteness
from divisor_game.games import RULES, Rules, classic, searched_game
from tests.support.bridge import ask

# As released. It must open in every later release.
FORMAT_1 = "1.classic.12.alice.perfect.6-3.457ddae3"


def test_long_work_is_sliced_and_never_done_twice():
    searched_game.cache_clear()
    amounts = range(1, 13)
    request = {"op": "length", "rules": "take-" + "-".join(map(str, amounts)), "n": "5000"}
    progress = []
    while "pending" in (reply := json.loads(handle(json.dumps(request)))):
        progress.append(reply["pending"])
    assert progress == sorted(progress) and 0 < progress[0] <= progress[-1] < 1
    assert f"{5000 // 13 * 2 + 1} moves" in reply["value"]
    assert "value" in json.loads(handle(json.dumps(request)))


def test_rules_must_have_every_part():
    parts = vars(RULES["squares"])
    for missing in parts:
        with pytest.raises(TypeError, match=missing):
            Rules(**{name: part for name, part in parts.items() if name != missing})


@pytest.mark.parametrize("rules", RULES)
def test_a_request_that_may_not_reveal_never_states_the_pattern(rules):
    about = {"rules": rules, "reveal": False}
    replies = [
        ask("verdict", text="14", **about),
        ask("position", n="14", player="Alice", **about),
        ask("line", n="14", player="Alice", most=20, **about),
        ask("cells_up_to", n=14, count=9, **about),
        ask("survey", **about),
    ]
    # The names of fields stay, so only the values are searched.
    values = re.sub(r'"\w+":', "", json.dumps(replies))
    assert not re.search(r"\b(odd|even(?! the)|partner|wins from|loses from)\b", values)


def test_a_verdict_does_no_long_work(monkeypatch):
    monkeypatch.setattr(classic, "TABLE", Remoteness())
    assert ask("verdict", rules="classic", text="10^4")["winner"] == "Alice"
    assert classic.TABLE.known == 1


@pytest.mark.parametrize("rules", list(RULES)[1:])
@pytest.mark.parametrize("start", [1, 2, 8, 27, 360])
def test_a_variant_plays_its_optimal_game_without_the_parity_argument(rules, start):
    table = variants.analyse(RULES[rules].moves, start, RULES[rules].misere)
    verdict = ask("verdict", rules=rules, text=str(start))
    at, said = ask("position", rules=rules, n=str(start), player="Alice"), []
    while not at["winner"]:
        steps = ask("line", rules=rules, n=at["n"], player=at["player"], most=64)
        said += [step["move"]["why"] for step in steps]
        at = steps[-1]["position"]
    assert len(said) == table.length[start]
    assert at["winner"] == verdict["winner"] == ("Alice" if table.wins[start] else "Bob")
    assert not {"odd", "even"} & set(" ".join([*said, verdict["reason"]]).replace(",", "").split())


def test_a_variant_states_its_limit():
    assert "up to 5,000" in ask("verdict", rules="primes", text="5001")["error"]["message"]


@pytest.mark.parametrize("n", [720720, 963761198400, 10**18, 5**55])
def test_options_are_few_and_hold_the_best_move(n):
    offered = ask("position", rules="classic", n=str(n), player="Alice")
    move = ask("line", rules="classic", n=str(n), player="Alice", most=1)[0]["move"]
    assert offered["moves"] != len(offered["options"]) <= 65
    assert move["x"] in [option["x"] for option in offered["options"]]
    assert move["subtract"] == str(next(optimal_game(n)).subtract)


def reply_from(n, luck):
    return ask("reply", n=str(n), player="Bob", luck=luck)["move"]["subtract"]


def test_only_a_fallible_opponent_slips():
    replies = [reply_from(12, i / 200) for i in range(200)]
    assert reply_from(12, None) == "3" and set(replies) == {"2", "3", "4", "6"}
    assert replies.count("3") == 100


@pytest.mark.parametrize("n", range(4, 30, 2))
def test_it_gives_a_real_chance_from_every_number_that_has_a_slip(n):
    assert sum(int(reply_from(n, i / 20)) % 2 == 0 for i in range(20)) == 10


@pytest.mark.parametrize("rules", ["classic", "squares", "take-1-3-4-misere", "primes"])
def test_a_winning_number_is_explained_by_the_move_that_its_game_then_shows(rules):
    cells = [cell for cell in ask("cells_up_to", rules=rules, n=60, count=60) if cell["wins"]]
    for cell in cells:
        for turn in ask("line", rules=rules, n=str(cell["n"]), player="Alice", most=1):
            assert f"taking {turn['move']['label']} leaves" in cell["says"]


def test_what_is_said_of_an_xor_says_whose_turn_it_is():
    start = {"rules": "nim", "n": "3-4-5", "player": "Alice"}
    assert ask("position", **start)["says"] == "On Alice’s turn, the XOR is *2*, so Alice can win."
    after = ask("move", **start, x="2p0")["position"]
    assert after["says"] == "On Bob’s turn, the XOR is *0*, so Alice can win."


@pytest.mark.parametrize(
    ("rules", "n", "moves", "words"),
    [
        ("classic", "1", [], "Bob won without making a move."),
        ("misere", "1", [], "Alice won without making a move."),
        ("misere", "2", ["1"], "Bob won without making a move."),
        ("classic", "2", ["1"], "Alice could win from the start, and made no mistake."),
        ("classic", "3", ["1", "1"], "Bob could win from the start, and made no mistake."),
    ],
)
def test_a_review_praises_only_a_player_who_has_moved(rules, n, moves, words):
    assert ask("review", rules=rules, n=n, moves=moves)[0]["says"] == words


def test_a_review_says_when_it_leaves_slips_out():
    remarks = ask("review", rules="classic", n="16", moves=["2"] * 7 + ["1"])
    assert remarks[0] == {"at": None, "says": "There were 7 mistakes. These are the last 4."}
    assert [remark["at"] for remark in remarks[1:5]] == [3, 4, 5, 6]


@pytest.mark.parametrize(("rules", "n"), [("classic", 30), ("no-ones", 35), ("primes", 49)])
@pytest.mark.parametrize("typed", ["", "0", "x", "1.5", "-3"])
def test_advice_on_a_typed_move_is_a_legal_move(rules, n, typed):
    advice = ask("typed_move", rules=rules, n=str(n), player="Alice", x=typed, pile=0)
    assert int(re.search(r"(?:such as|Try) (\d+)", advice)[1]) in RULES[rules].moves(n)


def test_the_table_view_searches(monkeypatch):
    monkeypatch.setattr(classic.Classic, "wins", None)
    cells = ask("induction", rules="classic", text="4")["cells"]
    assert [cell["wins"] for cell in cells] == [False, True, False, True]


def test_a_released_link_opens():
    saved = {"n": "12", "side": "Alice", "opponent": "perfect", "moves": ["6", "3"]}
    assert ask("read_link", text=FORMAT_1, start="12") == saved
    huge = saved | {"n": str(10**40), "moves": ["/2", "5"]}
    assert ask("read_link", text=ask("write_link", saved=huge), start="10^40") == huge


@pytest.mark.parametrize(("rules", "start"), [("classic", "20"), ("squares", "12")])
def test_a_tags_own_number_or_rules_win_over_its_link(rules, start):
    saved = ask("read_link", rules=rules, text=FORMAT_1, start=start)
    assert (saved["n"], saved["moves"]) == (start, [])


def test_no_damaged_link_is_read_as_a_game():
    cut = [FORMAT_1[:end] for end in range(len(FORMAT_1))]
    illegal = [f"1.classic.{n}.alice.human.{x}" for n, x in [(12, 5), (12, 0), (12, "d0"), (0, "")]]
    signed = [f"{body}.{crc32(body.encode()):08x}" for body in illegal]
    for text in [*cut, *signed, FORMAT_1.replace("12", "18")]:
        assert "damaged" in ask("read_link", text=text, start="12")["error"]["message"]
    assert "newer version" in ask("read_link", text="3.x", start="12")["error"]["message"]


@pytest.mark.parametrize("n", ["x", "", "-3", "0", "3-x", "1-2-3-4-5-6-7", "9" * 5000])
def test_a_damaged_position_is_refused(n):
    assert "error" in ask("position", n=n, player="Alice")


@pytest.mark.parametrize("n", ["12", "3-4"])
@pytest.mark.parametrize("x", ["", "0", "-1", "/0", "/99", "x", "1p7", "1p-1", "1p0p0"])
def test_a_damaged_move_is_refused(n, x):
    assert "damaged" in ask("move", n=n, player="Alice", x=x)
