from playwright.sync_api import expect


def start(mount, n, extra=""):
    guest = mount(f'<divisor-game view="play" n="{n}" speed="50" {extra}></divisor-game>')
    guest.page.locator(".option").first.wait_for()
    return guest


def take(guest, *amounts):
    for x in amounts:
        option = guest.page.locator(".options").get_by_role("button", name=f"Take {x}", exact=True)
        expect(option).to_be_enabled()
        played = len(guest.heard("move"))
        option.click()
        guest.hears("move", played + 1)  # until then, the old options are still on show


def test_a_slip_is_punished_and_reviewed(mount):
    guest = start(mount, 12)
    take(guest, 6, 1)
    assert guest.hears("end") == [{"winner": "Bob"}]
    assert [move["after"] for move in guest.heard("move")] == ["6", "3", "2", "1"]
    guest.shows(".review", "move 1, when Alice took 6 from 12. Taking 3 would have kept it.")
    guest.shows(".review", "took 4 moves. The fastest win from 12 takes 7")
    guest.button("Go back there").click()
    guest.number_is("12")


def test_the_trail_forgets_a_slip_that_was_taken_back(mount):
    guest = start(mount, 4)
    guest.page.get_by_label("Opponent").select_option("human")
    take(guest, 2, 1)
    guest.shows(".says", "Bob wins")
    expect(guest.page.locator(".lane.Alice")).to_have_text("Alice")
    guest.button("Go back there").click()
    take(guest, 1, 1, 1)
    guest.shows(".lane.Alice", "Alice is only ever handed even numbers")


def test_an_illegal_move_is_explained_and_costs_nothing(mount):
    guest = start(mount, 12)
    field = guest.page.get_by_label("Divisor to take")
    for text, words in [
        ("5", "5 does not divide 12"),
        ("12", "smaller"),
        ("0", "from 1"),
        ("x", "“x”"),
    ]:
        field.fill(text)
        field.press("Enter")
        guest.shows("#objection", words)
        expect(field).to_have_value(text)
    assert not guest.heard("move")
    field.fill("3")
    field.press("Enter")
    guest.number_is("8")
    expect(field).to_have_value("")


def test_as_bob_the_solver_opens_and_hints_mark_each_move(mount):
    guest = start(mount, 9)
    expect(guest.page.locator(".hint")).to_have_count(0)
    guest.page.get_by_label("You play").select_option("Bob")
    guest.number_is("8")
    guest.page.get_by_label("Hints").check()
    expect(guest.page.locator(".hint")).to_have_text(["wins", "loses", "loses"])
    expect(guest.page.locator(".left")).to_have_text(["4 left", "3 left", "3 left"])


def test_undo_and_redo_go_by_the_readers_turns(mount):
    guest = start(mount, 12)
    take(guest, 3)
    guest.number_is("8")
    for name, number in [("Undo", "12"), ("Redo", "8"), ("Undo", "12")]:
        guest.button(name).click()
        guest.number_is(number)
    take(guest, 1)
    guest.number_is("10")
    expect(guest.button("Redo")).to_be_disabled()


def test_a_fallible_opponent_makes_a_losing_start_winnable(mount):
    guest = start(mount, 5)
    guest.page.evaluate("() => { window.random = Math.random; Math.random = () => 0 }")
    guest.page.get_by_label("Opponent").select_option("fallible")
    take(guest, 1)
    guest.number_is("2")
    guest.page.evaluate("() => { Math.random = random }")
    take(guest, 1)
    guest.shows(".review", "Bob took 2 from 4")


def test_two_people_share_the_keyboard_without_losing_the_focus(mount):
    guest = start(mount, 6)
    guest.page.get_by_label("Opponent").select_option("human")
    guest.button("Take 3").focus()
    for prompt in ("Alice’s move", "Bob’s move", "Alice’s move"):
        guest.shows(".says", prompt)
        guest.page.keyboard.press("Enter")
    guest.shows("[role=status]", "Bob has no move from 1")


def test_a_link_holds_the_game_so_far(mount, visit):
    guest = start(mount, 24, 'rules="no-ones"')
    take(guest, 3)
    after = guest.hears("move", 2)[1]["after"]
    guest.button("Copy link").click()
    guest.button("Copied").wait_for()
    friend = visit(guest.page.evaluate("navigator.clipboard.readText()"), has_touch=True, width=360)
    expect(friend.page.locator(".strip button")).to_have_text(["24", "21", after])
    friend.shows(".verdict", "No ones")
    friend.page.locator(".option").first.tap()
    assert friend.hears("move")[0]["before"] == after


def test_a_damaged_link_says_so(mount):
    guest = mount('<divisor-game view="play" game="1.classic.12.alice.perf"></divisor-game>')
    guest.shows("#objection", "damaged or was cut short")
    guest.button("New game").click()
    guest.number_is("12")


def test_after_a_damaged_link_the_box_follows_the_widgets_rules(mount):
    guest = mount('<divisor-game view="play" rules="misere" game="1.classic"></divisor-game>')
    guest.hears("error")
    guest.box.fill("3")
    assert guest.hears("verdict") == [{"n": "3", "winner": "Alice"}]


def test_thousands_of_divisors_stay_readable(mount):
    guest = start(mount, 963761198400)
    guest.shows(".options", "of 6,719")
    assert guest.page.locator(".option").count() <= 65
    guest.page.get_by_label("Divisor to take").fill("720,720")
    guest.button("Take").click()
    assert guest.hears("move")[0]["subtract"] == "720720"
