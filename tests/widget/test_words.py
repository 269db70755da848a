"""The widget in each language. Chinese shows up any word that has escaped the catalogue."""

import re
from itertools import product

import pytest
from playwright.sync_api import expect

from mkdocs_divisor_game.attributes import LANGUAGES
from tests.support import faults
from tests.support.bridge import code_link
from tests.support.paths import ASSETS, asset
from tests.support.views import FOR_ANY_RULES, VIEWS

TEXTS = """(card) => [...card.querySelectorAll("*:not(.editor *), .cm-content")].flatMap((it) => [
    ...["label", "valuetext", "description"].map((name) => it.getAttribute(`aria-${name}`)),
    it.title, it.placeholder,
    ...[...it.childNodes].filter((node) => node.nodeType === 3).map((node) => node.data),
]).join(" ")"""
NAMES = {"Alice", "Bob", "Python", "Ctrl", "Enter", "Tab", "Esc", "True", "False", "solve", "SG"}
NAMES |= {"divisorGame", "aliceWins", "LeetCode", "Divisor", "Game", "Nim", "Stone", "IV", "XOR"}
# What is cut off, or sticks out of the card.
MISFITS = """(card) => [...card.querySelectorAll("*:not(.editor *, svg *, .unseen, .whole *)")]
    .filter((it) => {
        const [box, frame] = [it, card].map((each) => each.getBoundingClientRect());
        const clipped = it.matches("button:not(.cell), .winner, .asked, .says, .seat, .lane, .heading, .result > p")
            && (it.scrollWidth > it.clientWidth + 1 || it.matches(".asked, .says") && it.scrollHeight > it.clientHeight + 2);
        const squeezed = it.matches(".choice select") && box.width < 100;
        return it.checkVisibility() && box.width && (clipped || squeezed || box.right > frame.right + 1);
    }).map((it) => it.outerHTML.slice(0, 200))"""  # noqa: E501


def english(guest):
    text = re.sub("alice_wins|Predict the Winner", "", guest.page.locator(".card").evaluate(TEXTS))
    return set(re.findall("[A-Za-z]{2,}", text)) - NAMES


def opened(mount, view, attributes):
    if view not in FOR_ANY_RULES:
        attributes = re.sub('rules=".*?"', "", attributes)
    guest = mount(f'<divisor-game view="{view}" {attributes}></divisor-game>')
    guest.page.locator(VIEWS[view]).first.wait_for()
    return guest


@pytest.mark.parametrize("view", VIEWS)
def test_every_word_on_show_is_translated(mount, view):
    assert not english(opened(mount, view, 'lang="zh-CN" rules="misere"'))


@pytest.mark.parametrize("view", VIEWS)
def test_a_change_of_language_leaves_no_word_behind_and_fires_no_event(mount, view):
    guest = opened(mount, view, 'rules="take-1-3-4"')
    guest.let_time_pass()
    guest.forget()
    guest.set(lang="zh")
    guest.until(lambda: not english(guest))
    assert not any(guest.heard(event) for event in ("verdict", "move", "end", "error"))


def test_a_change_of_language_keeps_the_game_in_play(mount):
    guest = opened(mount, "play", 'n="1001" speed="50"')
    guest.take(7)
    number = guest.hears("move", 2)[-1]["after"]
    guest.set(lang="zh")
    guest.until(lambda: not english(guest))
    guest.number_is(number)
    guest.button("撤销").click()
    guest.number_is("1,001")


def test_a_change_of_language_keeps_the_place_in_a_game(mount):
    guest = opened(mount, "watch", 'n="10000"')
    guest.page.locator(".proof:not(:empty)").wait_for(state="attached")
    guest.shows(".count", re.compile("of \\d+$"))
    guest.page.get_by_label("Move", exact=True).fill("1")
    guest.set(lang="es")
    guest.shows(".count", "Jugada 1 de")
    guest.shows(".says", re.compile("\\d\\s\\d{3} es impar"))


def test_languages_mix_on_one_page_and_come_from_the_nearest_ancestor(mount):
    tag = '<divisor-game view="verdict" n="2" {}></divisor-game>'.format
    tags = tag("") + tag('lang="ES-mx"') + tag('lang="fr"') + tag('lang=""')
    guest = mount(f'<div lang="zh-Hans"><p>{tags}</p></div>')
    winners = guest.page.locator(".winner")
    expect(winners).to_have_text(["Alice 获胜", "Gana Alice", "Alice wins", "Alice wins"])
    expect(guest.page.locator("[lang=es] .length")).to_contain_text("dura 1 jugada.")
    assert {verdict["winner"] for verdict in guest.heard("verdict")} == {"Alice"}
    guest.page.evaluate("document.querySelector('div').lang = 'es'")
    expect(winners.first).to_have_text("Gana Alice")


def test_what_a_screen_reader_hears_is_translated(mount):
    guest = opened(mount, "play", 'lang="zh" n="2" speed="50"')
    guest.button("取走 1").click()
    guest.shows(".unseen[role=status]", "Alice 取走 1")
    guest.shows(".review", "这局共走了 1 步")
    assert not english(guest)


def test_a_refusal_is_translated_and_keeps_its_code(mount):
    guest = mount('<divisor-game lang="es" n="1.5"></divisor-game>')
    assert guest.hears("error")[0]["reason"] == "not-whole"
    guest.shows("#refusal", "no es un número entero")
    guest.set(lang="zh")
    guest.shows("#refusal", "不是整数")


def test_a_change_of_language_keeps_a_checks_result_and_translates_it(mount):
    guest = opened(mount, "code", "").run("def solve(n): return n % 2 == 1")
    guest.shows(".unseen[role=status]", "Wrong at N = 1")
    guest.set(lang="zh")
    guest.shows(".finding", "每个答案都反了")
    guest.until(lambda: not english(guest))
    assert len(guest.heard("answer")) == 1


def test_a_link_and_a_language_can_be_set_together_and_a_guess_outlives_the_language(mount):
    guest = opened(mount, "lab", "")
    guest.set(game=f"#code={code_link('moves = lambda n: [1]')}", lang="es")
    guest.shows(".cm-content", "lambda n: [1]")
    guest.button("Ejecutar estas reglas").click()
    guest.page.get_by_label("Tu conjetura").fill("n < 2")
    guest.button("Probar").click()
    guest.shows(".guessed", "Falla en 3.")
    guest.set(lang="zh")
    guest.shows(".guessed", "在 3 处不成立。")
    guest.until(lambda: not english(guest))


def test_a_failure_is_translated(host, serve):
    source = serve(ASSETS)
    faults.afflict(source, asset("*.wasm").name, faults.status(404))
    guest = host('SCRIPT<divisor-game lang="es"></divisor-game>', source, faulty=True)
    guest.shows(".failure", "No se pudo cargar el juego")
    guest.shows(".failure details", "respondió 404")


@pytest.mark.parametrize(("lang", "files"), [("en", []), ("es", ["es"])])
def test_a_page_downloads_only_its_own_language(host, serve, lang, files):
    source = serve(ASSETS)
    frame = host(f'<iframe src="FOLDER/embed.html?lang={lang}"></iframe>', source).page.frames[1]
    frame.locator(f"html[lang={lang}] .content[lang={lang}] .winner").wait_for()
    assert re.findall(r"words-(\w+)-", " ".join(source.requested)) == files


@pytest.mark.parametrize(  # Spanish has the longest words
    "lang", [pytest.param(it, marks=[pytest.mark.thorough] * (it != "es")) for it in LANGUAGES]
)
@pytest.mark.parametrize(
    ("attributes", "sign"),
    [
        *((f'view="{view}"', sign) for view, sign in VIEWS.items()),
        ('n="4999" rules="take-all" quiz', ".answers"),
        ('n="10^30 + 1"', ".option"),
        ('view="play" n="1"', ".result"),
        ('rules="nim" piles="999 998 997 996 995 994"', ".option"),
        ('view="table" grundy quiz', ".answers"),
    ],
)
def test_the_layout_holds(mount, lang, attributes, sign):
    guest = mount(f'<divisor-game lang="{lang}" {attributes}></divisor-game>')
    guest.page.locator(sign).first.wait_for()
    # Arial's twin, Android's font and Linux's own. .ci/run installs them.
    for font, width in product(["Liberation Sans", "Roboto", "Noto Sans"], [300, 358, 600, 780]):
        guest.set(style=f"width:{width}px;--divisor-game-font:'{font}',sans-serif")
        guest.settle()
        assert not guest.page.locator(".card").evaluate(MISFITS), (font, width)


@pytest.mark.parametrize("lang", ["zh-Hant", "zh-TW"])
def test_traditional_chinese_gets_the_simplified_words_as_documented(mount, lang):
    mount(f'<divisor-game view="verdict" lang="{lang}"></divisor-game>').shows(".winner", "获胜")
