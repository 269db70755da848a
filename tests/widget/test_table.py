import pytest
from playwright.sync_api import expect

POINTS_OVER_CELLS = """(arrows) => {
    const cells = [...arrows.parentNode.querySelectorAll(".cell span")]
        .map((cell) => cell.getBoundingClientRect());
    const points = [...arrows.querySelectorAll("path")].flatMap((path) =>
        Array.from({ length: 100 }, (_, i) => path.getPointAtLength(path.getTotalLength() * i / 99)
            .matrixTransform(path.getScreenCTM())));
    if (!points.length) throw new Error("No arrows");
    return points.filter(({ x, y }) => cells.some(({ left, right, top, bottom }) =>
        x > left + 2 && x < right - 2 && y > top + 2 && y < bottom - 2)).length;
}"""


def test_it_fills_in_one_number_at_a_time(mount):
    guest = mount('<divisor-game view="table" n="12" speed="50"></divisor-game>')
    expect(guest.page.locator(".cell.open")).to_have_count(11)
    guest.button("Step forward").click()
    guest.shows(".explained", "2 wins: taking 1 leaves 1, which loses.")
    guest.button("Play").click()
    expect(guest.page.locator(".cell.wins")).to_have_text(["2", "4", "6", "8", "10", "12"])


def test_a_chosen_cell_has_its_arrows_and_its_reason(mount):
    guest = mount('<divisor-game view="table" speed="50" autoplay></divisor-game>')
    guest.button("30 wins").wait_for()
    guest.button("9 loses").click()
    guest.shows(".explained", "9 loses: its moves leave 8 or 6, which all win.")
    expect(guest.page.locator(".arrows:visible g")).to_have_count(2)
    expect(guest.page.locator(".reached")).to_have_text(["6", "8"])


def test_it_follows_other_rules(mount):
    guest = mount('<divisor-game view="table" n="8" rules="misere" speed="50" autoplay>')
    expect(guest.page.locator(".cell.wins")).to_have_text(["1", "3", "4", "6", "8"])


def test_0_has_a_cell_where_a_move_can_leave_it(mount):
    guest = mount('<divisor-game view="table" n="4" rules="take-1-3-4" speed="50" autoplay>')
    guest.button("4 wins").click()
    expect(guest.page.locator(".reached")).to_have_text(["0", "1", "3"])
    guest.button("0 loses").click()
    guest.shows(".explained", "0 loses")


@pytest.mark.parametrize("width", [300, 390, 800])
def test_no_arrow_runs_over_a_cell(mount, width):
    guest = mount(f'<divisor-game view="table" speed="50" autoplay style="width:{width}px">')
    guest.button("30 wins").wait_for()
    for name in ("27 loses", "24 wins", "30 wins", "25 loses"):
        guest.button(name).click()
        assert guest.page.locator(".arrows:visible").evaluate(POINTS_OVER_CELLS) == 0


@pytest.mark.parametrize("width", [300, 374])
def test_a_grundy_tables_numbers_can_be_read_on_a_phone(mount, width):
    guest = mount(f'<divisor-game view="table" n="12" grundy style="width:{width}px">')
    size = guest.page.locator(".cell b").first.evaluate("it => getComputedStyle(it).fontSize")
    assert float(size.removesuffix("px")) >= 11
