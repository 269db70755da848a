"""The builder's snippets, as pasted into a page that is not the author's."""

import html
import re
from random import Random
from threading import Event

import pytest
from playwright.sync_api import expect

from tests.support import faults
from tests.support.bridge import code_link
from tests.support.views import VIEWS
from tests.support.visit import CLIPBOARD, SETTLED

ENTRY = "assets/divisor-game/divisor-game.js"
WIDTHS = (320, 360, 436, 556, 636, 790, 1200)
OVERFLOW = "document.documentElement.scrollHeight - innerHeight"
OVERFLOWS = f"""async (widths) => {{
    const found = [];
    for (const width of widths) {{
        frameElement.width = width - 16; // the margins of a plain page
        await ({SETTLED})();
        found.push({OVERFLOW});
    }}
    return found;
}}"""


def snippet(author, kind):
    code = author.page.locator(f"[data-snippet={kind}] code")
    expect(code).not_to_be_empty()
    return code.text_content()


def field(author, name):
    return author.page.locator(f"embed-builder form [name={name}]")


def lose_slowly(frame):
    """Taking 2 from an even number throws the win away, so the review has slips to list."""
    while not frame.locator(".result").count():
        frame.evaluate("""() => {
            const { shadowRoot } = document.querySelector("divisor-game");
            const options = shadowRoot.querySelectorAll(".option[aria-disabled=false]");
            (options[1] ?? options[0])?.click();
            return new Promise(requestAnimationFrame);
        }""")
    frame.locator(".review p").nth(1).wait_for()


FRAMED = [
    "view=watch&n=10^6",
    "view=watch&n=4999&rules=take-all&quiz&lang=es",
    "view=verdict&n=4999&rules=take-all&quiz&lang=es",
    "view=table&n=2^5&rules=take-all&lang=es",
    "view=table&n=7&quiz&lang=zh",
    "view=play&n=60&lang=es",
    "view=play&n=5000&rules=take-all&lang=es",
    "view=watch&piles=999+998+997+996+995+994&rules=nim&lang=es",
    "view=verdict&piles=1+3+5+7&rules=nim-misere&quiz&lang=es",
    "view=table&n=7&grundy&lang=es",
    "view=code&rules=take-all&lang=es",
    "view=code&solution=sieve&lang=es",
    "view=lab&rules=take-all&lang=es",
    "view=table&n=6&rules=take-1-2-3&grundy&quiz&lang=es",
    "view=trace&n=30&lang=es",
    "view=trace&solution=memoised&bare&lang=es",
    "view=watch&n=4999&rules=take-all&quiz&bare&lang=es",
    "view=table&n=7&bare&lang=es",
    "view=play&piles=3+4+50&rules=nim&bare&lang=es",
]
DRAWN = ".option, button.cell, .answers, .cm-content, .outcome, .call"
# Through the form, and through the frame's own element, so that each needs only one Python.
FILL = """(form, settings) => {
    form.reset();
    for (const [name, value] of new URLSearchParams(settings))
        Object.assign(form.elements[name], value ? { value } : { checked: true });
    form.dispatchEvent(new Event("input"));
}"""
OPEN = """([settings, height]) => {
    const widget = document.querySelector("divisor-game");
    widget.style.setProperty("--divisor-frame", `${height}px`); // which a frame reads only once
    for (const it of "n view rules quiz lang speed piles grundy solution bare".split(" "))
        widget.removeAttribute(it);
    for (const [name, value] of new URLSearchParams(settings)) widget.setAttribute(name, value);
}"""


def test_the_frame_holds_a_whole_game_at_any_width(visit, host, site):
    author = visit(f"{site.url}embed/").ready()
    # On the frame's own origin, so that one script can change its width and look inside.
    guest = visit(f"{site.url}assets/divisor-game/LICENSES.txt", width=WIDTHS[-1], height=1400)
    guest.page.set_content(f"<!doctype html>{snippet(author, 'iframe')}")
    frame = guest.page.frames[1]
    frame.locator(DRAWN).first.wait_for()

    def fits(settings):
        assert frame.evaluate(OVERFLOWS, WIDTHS) == [0] * len(WIDTHS), settings

    for settings in FRAMED:
        author.page.locator("embed-builder form").evaluate(FILL, settings)
        author.page.locator(DRAWN).first.wait_for()
        written = html.unescape(snippet(author, "iframe"))
        query, height = re.search(r'\?(.*?)".*height="(.*?)"', written, re.DOTALL).groups()
        assert set(
            re.sub("(quiz|grundy|bare)", r"\1=on", settings)
            .replace("^", "%5E")
            .replace("+", "%20")
            .split("&")
        ) <= {
            *query.split("&"),
            "view=watch",
        }
        guest.page.locator("iframe").evaluate("(it, height) => { it.height = height }", height)
        frame.evaluate(OPEN, [query, height])
        frame.locator(DRAWN).first.wait_for()
        fits(settings)
        frame.evaluate("document.querySelector('divisor-game').speed = 50")
        if "view=play" in settings and "bare" not in settings:
            frame.locator(".setup summary").click()
            fits(f"{settings}, with its set-up open")
            frame.locator(".setup summary").click()
        if "quiz" in settings:
            frame.locator(".answers button").first.click()
        elif "view=play&n=60" in settings:
            frame.locator(".setup").evaluate("it => { it.open = true }")
            frame.locator("#opponent").select_option("human")
            frame.locator(".setup").evaluate("it => { it.open = false }")
            lose_slowly(frame)
        elif re.search("watch|table", settings):
            frame.locator(".playback .primary").press("End")
        else:
            continue
        fits(settings)


def test_the_frame_holds_the_offer_to_run_linked_rules(visit, host, site):
    author = visit(f"{site.url}embed/?view=verdict&lang=es#code={code_link('moves = divisors')}")
    frame = host(snippet(author, "iframe"), width=WIDTHS[0]).page.frames[1]
    frame.locator(".offer").wait_for()
    assert frame.evaluate(OVERFLOW) == 0


def test_a_refusal_of_grundy_values_is_named_and_ends_when_they_are_unticked(visit, site):
    author = visit(f"{site.url}embed/?view=table&rules=misere")
    field(author, "grundy").check()
    author.shows("#refused", "Grundy values need rules")
    field(author, "grundy").uncheck()
    expect(author.button("Copy iframe")).to_be_visible()


def test_a_frame_that_scrolls_says_so_until_its_end(host):
    frame = host('<iframe src="FOLDER/embed.html?view=lab" height="400"></iframe>').page.frames[1]
    expect(frame.get_by_text("Scroll for more")).to_be_visible()
    frame.evaluate("scrollTo(0, 9999)")
    expect(frame.get_by_text("Scroll for more")).to_be_hidden()


def test_a_late_script_does_not_move_the_page(visit, host, deploy):
    source, release = deploy(), Event()
    author = visit(f"{source.url}embed/")
    scripts = []
    for view in VIEWS:
        field(author, "view").select_option(view)
        if view != "code":
            field(author, "n").fill("30")
        author.page.locator(VIEWS[view]).first.wait_for()
        scripts.append(snippet(author, "script"))
    field(author, "view").select_option("watch")
    field(author, "piles").fill("3 4 5")
    scripts.append(snippet(author, "script"))
    field(author, "piles").fill("")
    field(author, "quiz").check()
    scripts.append(snippet(author, "script"))
    field(author, "quiz").uncheck()
    field(author, "bare").check()
    for view in ("watch", "table", "play", "trace"):
        field(author, "view").select_option(view)
        field(author, "n").fill("30" if view == "table" else "6")
        scripts.append(snippet(author, "script"))
    faults.afflict(source, ENTRY, lambda late: release.wait(30) and late.send())
    guest = host("", source, height=4000)
    guest.page.evaluate(
        "html => { document.write(html); document.close() }", "<!doctype html>" + "".join(scripts)
    )
    expect(guest.widget).to_have_count(len(scripts))

    def heights():
        for width in 390, 1100:
            guest.page.set_viewport_size({"width": width, "height": 4000})
            guest.settle()
            yield from guest.widget.evaluate_all("all => all.map((it) => it.offsetHeight)")

    kept = list(heights())
    release.set()
    guest.page.locator(VIEWS["lab"]).wait_for()
    assert list(heights()) == pytest.approx(kept, abs=12)


def test_without_cors_the_builder_says_so_and_the_snippet_leaves_a_link(visit, host, deploy):
    source = deploy()
    source.headers = {}
    author = visit(f"{source.url}embed/?n=9&lang=zh", faulty=True)
    expect(author.page.get_by_text("This server sends no CORS header")).to_be_visible()
    guest = host(snippet(author, "script"), source, faulty=True)
    guest.page.get_by_role("link", name="来玩除数博弈").click()
    guest.shows(".winner", "Bob 获胜")


def test_with_cors_the_builder_does_not_warn(visit, site):
    author = visit(f"{site.url}embed/")
    with author.page.expect_worker(lambda worker: "fetch(" in worker.url) as probe:
        author.page.reload()
    author.until(lambda: probe.value not in author.page.workers)
    author.ready()
    expect(author.page.locator("#no-cors")).to_have_attribute("hidden", "")


def test_form_preview_and_snippets_agree_after_typing_in_the_preview_and_back(visit, site):
    author = visit(f"{site.url}embed/").ready()
    field(author, "view").select_option("verdict")
    field(author, "lang").select_option(label="Español")
    author.page.locator("#start").fill("2 + 5")
    author.page.wait_for_url(re.compile("n=2%20%2B%205"))
    author.page.get_by_role("link", name="element reference").click()
    author.page.go_back()
    author.shows(".winner", "Gana Bob")
    expect(field(author, "n")).to_have_value("2 + 5")
    tag = '<divisor-game view="verdict" n="2 + 5" lang="es"></divisor-game>'
    assert snippet(author, "mkdocs") == tag
    assert snippet(author, "script").splitlines() == [
        f'<script src="{site.url}assets/divisor-game/embed.js"></script>',
        tag,
    ]
    assert 'title="Juego de los divisores"' in snippet(author, "iframe")
    expect(field(author, "grundy")).to_be_hidden()


def test_amounts_that_are_no_rules_cannot_be_copied(visit, site):
    author = visit(f"{site.url}embed/?rules=take-1-2-3").ready()
    field(author, "amounts").fill("1 0")
    expect(author.page.locator("#unread")).to_be_visible()
    expect(author.button("Copy iframe")).to_be_hidden()
    field(author, "amounts").fill("1,4; 1,000")
    expect(author.button("Copy iframe")).to_be_visible()
    assert "rules=take-1-4-1000" in snippet(author, "iframe")


def test_a_refused_number_cannot_be_copied(visit, site):
    author = visit(f"{site.url}embed/?n=999999").ready()
    copy = author.button("Copy the two lines")
    for mistake, cure in [
        (lambda: field(author, "rules").select_option("squares"), field(author, "n")),
        (lambda: author.box.fill("1.5"), author.box),
    ]:
        mistake()
        expect(author.page.locator("#refused")).to_be_visible()
        expect(copy).to_be_hidden()
        cure.fill("20")
        expect(copy).to_be_visible()
    assert 'n="20" rules="squares"' in snippet(author, "script")


def test_the_side_and_the_solution_chosen_in_the_preview_are_in_the_snippet(visit, host, site):
    author = visit(f"{site.url}embed/?view=play").ready()
    author.set_up("You play").select_option("Bob")
    author.shows("[data-snippet=script] code", "bob")
    field(author, "n").fill("30")
    author.shows("[data-snippet=script] code", 'n="30"')
    author.page.wait_for_url(re.compile("n=30.*seating=bob"))
    author.page.reload()
    author.shows(".seat.Bob", "you")
    play = snippet(author, "script")
    field(author, "view").select_option("code")
    author.choose("Solution", "Sieve")
    author.shows("[data-snippet=iframe] code", "solution=sieve")
    assert "bob" not in snippet(author, "script")
    guest = host(play + snippet(author, "script"))
    guest.shows(".seat.Bob", "you")
    guest.shows(".cm-content", "for multiple in range")


def test_a_trace_s_snippet_has_the_chosen_example_and_no_number_that_is_refused(visit, site):
    author = visit(f"{site.url}embed/?view=trace")
    author.button("Sieve").click()
    assert 'solution="sieve"' in snippet(author, "script")
    field(author, "n").fill("100")
    author.shows("#refused", "up to 30")
    expect(author.page.locator("[data-snippet=script]")).to_be_hidden()


def test_rules_chosen_in_the_labs_preview_reach_the_form_and_the_snippets(visit, site):
    author = visit(f"{site.url}embed/?view=lab").ready()
    author.widget.get_by_label("Rules", exact=True).select_option("squares")
    author.shows(".rarer", "Alice loses from 2, 5, 7")
    expect(field(author, "rules")).to_have_value("squares")
    assert 'rules="squares"' in snippet(author, "script")


def test_each_snippet_that_is_copied_has_an_id_of_its_own(visit, site):
    author = visit(f"{site.url}embed/?view=code", permissions=CLIPBOARD)
    ids = set()
    for reload in (False, True, False):
        before = snippet(author, "iframe")
        author.page.locator("[data-snippet=iframe] button").click()
        author.until(lambda before=before: snippet(author, "iframe") != before)
        assert author.page.evaluate("navigator.clipboard.readText()") == before
        ids.add(re.search("id=([\\w-]+)", before)[1])
        if reload:
            field(author, "quiz").check()
            author.page.wait_for_url(re.compile("quiz"))
            author.page.reload()
    assert len(ids) == 3


# What a reader would take the game to be. Nothing while Python has yet to answer.
GAME_SHOWN = """(widget) => {
    const all = (selector) => [...widget.shadowRoot.querySelectorAll(selector)];
    if (!all(".option, .result, .winner, .answers, button.cell, .examples-shown p, .outcome, .call, .slot").length) return null;
    const words = all(".statement, .reason b, .asked, .winner, .note, .stated, .outcome, .finding > p, .source pre");
    const fields = all("#start, #side, #opponent, #rules, #solution, .from input");
    return {
        words: words.map((it) => it.textContent.trim()),
        cells: all("button.cell").length,
        ...Object.fromEntries(fields.map((it) => [it.id || "start", it.value])),
    };
}"""  # noqa: E501
PASTE = """(tag) => {
    document.querySelector("#pasted")?.remove();
    document.body.insertAdjacentHTML("beforeend", `<div id=pasted>${tag}</div>`);
    Object.assign(pasted.style, { position: "fixed", top: 0, width: "700px", visibility: "hidden" });
}"""  # noqa: E501
RULES = ["classic", "classic", "squares", "primes", "take-1-2-3", "nim"]
FORM = {"view": ["play", "play", "code", *VIEWS], "rules": RULES, "theme": ["auto", "dark"]}
TYPED = {"n": ["12", "30", "2^4"], "piles": ["", "", "3 4"], "amounts": ["1 2 3", "2 5"]}
PREVIEW = {"side": ["Alice", "Bob"], "opponent": ["perfect", "human"], "rules": RULES}
PREVIEW["solution"] = ["own", "sieve"]


def walk_one_step(author, preview, random):
    """It returns what it did, or nothing if that field is not on offer."""
    preview.locator(".setup").evaluate_all("all => all.forEach((it) => { it.open = true })")
    offered = preview.locator("select").evaluate_all(
        "all => all.flatMap(({ id, options }) => [...options].map(({ value }) => [id, value]))"
    )
    choices = [(name, value) for name, value in offered if value in PREVIEW.get(name, [])]
    if len(choices) > 1 and random.random() < 0.4:
        name, value = random.choice(choices)
        preview.locator(f"#{name}").select_option(value)
        return name, value
    where = random.choice([FORM, FORM, FORM, TYPED, TYPED, {"quiz": [True, False, False]}])
    name = random.choice(list(where))
    value, control = random.choice(where[name]), field(author, name)
    if not control.is_visible():
        return None
    enter = control.select_option if where is FORM else control.fill
    (control.set_checked if name == "quiz" else enter)(value)
    return name, value


@pytest.mark.thorough
def test_the_form_the_preview_and_the_snippet_agree_along_a_random_walk(visit, site):
    author, random = visit(f"{site.url}embed/", height=1600).ready(), Random(1025)
    preview, pasted = (
        author.page.locator(f"{it} divisor-game") for it in ("embed-builder", "#pasted")
    )
    seating, steps = {"side": "Alice", "opponent": "perfect"}, []
    while len(steps) < 200:
        if not (step := walk_one_step(author, preview, random)):
            continue
        steps.append(step)
        seating |= [step] * (step[0] in seating)
        author.page.evaluate(PASTE, snippet(author, "mkdocs"))
        shown = author.until(
            lambda: (it := preview.evaluate(GAME_SHOWN)) == pasted.evaluate(GAME_SHOWN) and it
        )
        form = {name: field(author, name).input_value() for name in ("view", "rules", "n", "piles")}
        assert not author.heard("error"), steps
        if form["view"] == "play":
            assert shown.items() >= seating.items(), steps
            assert shown["start"] == (form["piles"] or form["n"]), steps
        if form["view"] in ("play", "lab", "code"):
            said = " ".join(shown["words"])
            sign = {"classic": "a divisor smaller", "squares": "a square", "primes": "a prime"}
            sign |= {"nim": "any amount", "take-1-2-3": "A move takes"}
            assert sign[form["rules"]] in said, steps
    assert {"side", "opponent", "solution", "piles"} <= {name for name, _ in steps}
