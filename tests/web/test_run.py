"""The Run view."""

import json
import re
from pathlib import Path

from playwright.sync_api import expect

import chessrate
from benchmarks.browser import static_host
from tests.samples import EXAMPLES
from tests.web.driving import choose, column, download, fill, open_view
from tests.web.test_access import TOO_SMALL

RUN = "#v=1&view=run"
STORED = Path(__file__).parents[1] / "stored"
IN_MID_ROUND = STORED / "event-1" / "open.trf"
STEP = "**/page/run/step"


def press(within, name):
    within.get_by_role("button", name=name, exact=True).click()


def board(within, number):
    return within.get_by_role("listitem", name=f"Board {number}", exact=True)


def given(within):
    return within.locator(".boards :is(.usual [aria-pressed=true], .given)")


def expect_done(within, text):
    expect(within.locator(".run-status[aria-busy=false] [role=status]")).to_contain_text(text)


def open_card(page, name):
    page.locator(".entries .link").filter(has_text=name).first.click()
    return page.get_by_role("dialog", name=name)


def open_trf(page, server, path=IN_MID_ROUND):
    page.goto(server + RUN)
    page.get_by_label("Open a TRF").set_input_files(path)
    expect(board(page, 1)).to_be_visible()


def test_an_event_from_entries_to_report_offline(tab, site_folder):
    with static_host(site_folder) as (address, _):
        tab.goto(address + RUN)
        expect(tab.locator("html")).to_have_attribute("data-offline", "kept")
    tab.context.set_offline(True)
    rows = (EXAMPLES / "entries.csv").read_text("utf-8").splitlines()
    fill(tab, name="Club Open", rounds=2, pasted="\n".join([rows[0], *rows[2:7]]))
    press(tab, "Start the event")
    tab.get_by_text("FIDE's list").click()
    tab.get_by_label("Choose a list").set_input_files(EXAMPLES / "standard_mar26frl.txt")
    expect(tab.get_by_text("FIDE's list: 2026-03")).to_be_visible()

    choose(tab, "Set-up")
    event = tab.get_by_role("region", name="The event")
    fill(event, city="Nowhere", federation="ENG", arbiter="Made-up Arbiter", time_control="90+30")
    fill(event, date="2026-03-06", end_date="2026-03-07")
    press(tab, "Save the details")
    section = tab.get_by_role("region", name="Club Open")
    fill(section, round_dates="2026-03-06,2026-03-07", prizes="place,amount\n1,90")
    press(tab, "Save the section")
    choose(tab, "Players")
    tab.get_by_label("Name or FIDE ID").fill("ada ald")
    tab.get_by_role("list", name="On FIDE's list").get_by_role("button").click()
    expect(tab.locator(".entries li").first).to_contain_text("Alder, Ada FM · 2312")

    press(tab, "Go to round 1")
    press(tab, "Pair round 1")
    expect(board(tab, 1)).to_be_focused()
    tab.keyboard.type("15")
    expect(given(tab)).to_have_text(["1–0", "½–½"])
    expect_done(tab, "Round 1, board 2")
    tab.reload()
    expect(given(tab)).to_have_text(["1–0", "½–½"])
    press(board(tab, 3), "0–1")
    press(tab, "Pair round 2")
    expect(board(tab, 1)).to_be_focused()
    tab.keyboard.type("10+")
    press(tab, "Final standings")
    expect(tab.get_by_role("columnheader", name="Prize")).to_be_visible()
    shown = column(tab, "Standings", ".change").all_inner_texts()

    choose(tab, "Report")
    expect(tab.get_by_text("not an endorsed pairing program")).to_be_visible()
    expect(tab.get_by_text("The check finds no fault.")).to_be_visible()
    (rated,) = chessrate.rate(download(tab, "Download the report")).events
    assert sorted(map(float, shown)) == sorted(player.change for player in rated.players)
    assert b"Alder, Ada" in download(tab, "Download the live page")
    assert chessrate.standings(download(tab, "Download Club Open")).fund == 90


def test_results_outlast_a_stopped_server_a_reload_and_a_second_tab(tab, server):
    open_trf(tab, server)
    with tab.expect_popup() as opened:
        choose(tab, "Print")
        press(tab, "Projector in a new window")
    hall = opened.value.get_by_role("dialog", name="Projector")
    choose(tab, "Round")
    other = tab.context.new_page()
    # Deaf to the first tab, as one in the background may be, so it taps on an old version.
    other.add_init_script("delete BroadcastChannel.prototype.onmessage")
    other.goto(server + RUN)

    tab.context.route(STEP, lambda route: route.abort())
    press(board(tab, 2), "0–1")
    expect(tab.get_by_role("alert")).to_contain_text("1 step")
    expect(given(other)).to_have_count(1)
    press(board(other, 3), "½–½")
    expect(other.get_by_role("alert")).to_contain_text("2 steps")
    board(tab, 4).press("-")
    expect(tab.get_by_role("alert")).to_contain_text("3 steps")
    tab.context.unroute(STEP)
    tab.reload()
    press(other, "Try again")
    expect_done(tab, "Round 2, board 4")
    expect(given(tab)).to_have_text(["1–0", "0–1", "½–½", "−/+"])
    expect(column(hall, "By board", ".result")).to_have_text(["1-0", "0-1", "½-½", "-/+"])
    # Both tabs worked through the steps, and each was taken once.
    press(tab, "Undo")
    expect(given(tab)).to_have_text(["1–0", "0–1", "½–½"])


def test_a_result_for_a_board_that_has_changed_is_refused_aloud(tab, server):
    open_trf(tab, server)
    held = []
    tab.route(STEP, lambda route: held.append(route), times=1)
    tab.get_by_text("Change the pairings").click()
    tab.get_by_label("This player").select_option(label="Birch, Bruno")
    tab.get_by_label("Changes seats with").select_option(label="Ginkgo, Grace")
    with tab.expect_request(STEP):
        press(tab, "Swap")
    press(board(tab, 2), "1–0")
    expect(given(tab)).to_have_count(2)
    held[0].continue_()
    expect(tab.get_by_role("alert")).to_contain_text("Round 2, board 2=1-0 was not entered")
    expect(given(tab)).to_have_count(1)
    expect(tab.get_by_role("list", name="Warnings")).to_contain_text("have already met")


def test_keys_that_wait_for_the_store_hold_up_a_reload_and_their_warnings_leave_room(tab, server):
    is_held_up = "!dispatchEvent(new Event('beforeunload', { cancelable: true }))"
    open_trf(tab, server, EXAMPLES / "spring-open.trf")
    tab.evaluate(
        """() => {
            const turn = new Promise((resolve) => (window.release = resolve));
            const request = navigator.locks.request.bind(navigator.locks);
            navigator.locks.request = (...given) => turn.then(() => request(...given));
        }"""
    )
    board(tab, 1).focus()
    tab.keyboard.type("789")
    assert tab.evaluate(is_held_up)
    tab.evaluate("release()")
    expect_done(tab, "board 3")
    tab.wait_for_function(f"() => !({is_held_up})")
    expect(tab.locator(".boards .given")).to_have_text(["½–0", "0–0", "0–½"])
    expect(tab.get_by_role("list", name="Warnings").get_by_role("listitem")).to_have_count(3)
    tab.set_viewport_size({"width": 800, "height": 600})
    board(tab, 1).focus()
    tab.evaluate("scrollTo(0, 0)")
    for number in (2, 3, 4):
        tab.keyboard.press("ArrowDown")
        row, bar = board(tab, number).bounding_box(), tab.locator(".run-status").bounding_box()
        assert row["y"] + row["height"] <= bar["y"]
    press(tab, "Dismiss")
    expect(tab.get_by_role("list", name="Warnings")).to_have_count(0)


def test_another_programs_event_is_carried_on_by_hand(tab, server):
    text = (EXAMPLES / "spring-open.trf").read_bytes()
    open_trf(tab, server, EXAMPLES / "spring-open.trf")
    choose(tab, "Report")
    assert download(tab, "Download Spring Open (made up)") == text
    choose(tab, "Set-up")
    fill(tab.get_by_role("region", name="Spring Open"), rounds=6)
    press(tab, "Save the section")

    choose(tab, "Players")
    fill(tab, name="<b>Late</b>, Made-up", rating=1500)
    tab.keyboard.press("Enter")
    expect_done(tab, "<b>Late</b>")
    press(open_card(tab, "Cedar, Chandra"), "Half point")
    press(open_card(tab, "Dogwood, Dmitri"), "Withdraw")
    press(open_card(tab, "Dogwood, Dmitri"), "Bring back")
    card = open_card(tab, "Alder, Ada")
    card.get_by_label("Never to meet").select_option(label="Birch, Bruno")
    press(card, "Keep apart")
    card = open_card(tab, "Alder, Ada")
    fill(card, rating="23x")
    press(card, "Save the correction")
    expect(card.get_by_role("alert")).to_contain_text("23x")
    fill(card, rating=2320)
    press(card, "Save the correction")
    press(tab, "Check everyone in")
    expect_done(tab, "Checked in")
    press(tab, "Here: Elm, Élise")
    expect_done(tab, "Checked out")

    choose(tab, "Round")
    tab.get_by_text("Pair round 6 by hand").click()
    for name in ("1. Alder", "2. Birch"):
        tab.get_by_role("button", name=name).click()
    press(tab, "Pair these")
    expect(board(tab, 1)).to_contain_text("Alder, Ada White 2320")
    for warning in ("have already met", "were to be kept apart", "not checked in"):
        expect(tab.get_by_role("list", name="Warnings")).to_contain_text(warning)
    expect(tab.get_by_role("list", name="Not playing")).to_contain_text("Cedar, Chandra: bye, ½")
    tab.get_by_label("Results of").select_option("1")
    press(board(tab, 1), "More")
    board(tab, 1).get_by_role("button", name="0–0").click()
    expect(tab.locator(".run-status")).to_contain_text("The later pairings stand")


def test_other_programs_sections_keep_their_names_and_take_another(tab, server):
    text = (EXAMPLES / "spring-open.trf").read_text("utf-8")
    text = re.sub(r"(?m)^[12]22 .*\n", "", text) + "122 All moves by tea time\n"
    files = [
        {"name": "a.trf", "mimeType": "", "buffer": text.replace("Spring Open", name).encode()}
        for name in ("Major", "Minor")
    ]
    tab.goto(server + RUN)
    tab.get_by_label("Open a TRF").set_input_files(files)
    expect(tab.get_by_role("region", name="Minor (made up)")).to_be_visible()
    choose(tab, "Set-up")
    tab.get_by_text("Add a section").click()
    adding = tab.locator("details.panel")
    expect(adding.get_by_label("System").locator("option")).to_have_text(
        ["FIDE", "Elo", "US Chess", "DWZ", "ECF", "CFC"]
    )
    fill(adding, section="Juniors", rounds=3)
    press(adding, "Add the section")
    fill(adding, time_control="90+30")
    press(adding, "Add the section")
    juniors = tab.get_by_role("region", name="Juniors")
    juniors.get_by_label("Pairing").select_option("round-robin")
    fill(juniors, section="")
    press(juniors, "Save the section")
    expect_done(tab, "Changed the kind of pairing. Removed the section's name")


def test_a_stored_event_opens_on_a_phone_and_a_later_one_is_left_alone(
    tab, server, tmp_path, axe_source
):
    def check(ready):
        expect(tab.locator(ready).first).to_be_visible()
        tab.evaluate("document.querySelectorAll('details').forEach((each) => (each.open = true))")
        violations = tab.evaluate("axe.run().then((report) => report.violations)")
        assert [(each["id"], each["nodes"][0]["html"]) for each in violations] == []
        assert tab.evaluate("document.documentElement.scrollWidth") <= 320
        assert tab.evaluate(TOO_SMALL) == []

    backup = STORED / "run-1" / "backup.json"
    tab.set_viewport_size({"width": 320, "height": 700})
    tab.goto(f"{server}#v=1&view=saved")
    tab.evaluate(axe_source)
    tab.get_by_label("Restore a backup").set_input_files(backup)
    expect(tab.get_by_text("Restored 1 record.")).to_be_visible()
    open_view(tab, "Run")
    # The second result was still waiting when the backup was made.
    expect_done(tab.get_by_role("region", name="Open"), "board 2")
    expect(given(tab)).to_have_text(["1–0", "½–½"])
    reserve = tab.get_by_role("region", name="Reserve")
    expect(reserve.get_by_role("alert")).to_contain_text("was not entered")
    press(board(reserve, 1), "More")
    for scheme in ("dark", "light"):
        tab.emulate_media(color_scheme=scheme)
        check(".unusual")
    press(board(reserve, 1), "0–1")
    for page, ready in {"Set-up": "textarea", "Print": "table", "Players": ".entries li"}.items():
        choose(tab, page)
        check(ready)
    open_card(tab, "Alder, Ada")
    check("dialog")
    tab.keyboard.press("Escape")
    choose(tab, "Standings")
    check("table")
    press(tab, "Projector")
    check("dialog table")
    tab.keyboard.press("Escape")
    choose(tab, "Report")
    check("text=The results of 2 more rounds")
    assert b"A9000001" in download(tab, "THEXPORT.DBF")
    press(tab, "New")
    check("text=Start the event")

    content = json.loads(backup.read_text("utf-8"))
    content["records"][0] |= {"id": "r2", "name": "Later", "fields": {"version": 2}}
    (tmp_path / "later.json").write_text(json.dumps(content))
    open_view(tab, "Saved")
    tab.get_by_label("Restore a backup").set_input_files(tmp_path / "later.json")
    press(tab.get_by_role("listitem", name="Later"), "Open")
    expect(tab.get_by_role("alert")).to_contain_text("newer version")


def test_a_school_event_in_sections(tab, server):
    schools = ["Oak", "Elm"]
    rows = [
        f"{s}{n},{900 - n},{900000001 * (n == 1)},{schools[n % 2]},{s}"
        for s in "AB"
        for n in range(1, 6)
    ]
    tab.goto(server + RUN)
    fill(tab, rounds=2, pasted="\n".join(["name,rating,id,school,section", *rows]))
    tab.get_by_text("Tie-breaks, dates and other details").click()
    fill(tab, top=2)
    press(tab, "Start the event")
    expect(tab.get_by_text("The ID 900000001 is entered twice").first).to_be_visible()
    card = open_card(tab, "B5")
    card.get_by_label("Move to").select_option(label="A")
    press(card, "Move")
    expect(tab.get_by_role("heading", name="A: 6 players")).to_be_visible()
    expect(tab.get_by_role("heading", name="B: 4 players")).to_be_visible()

    choose(tab, "Round")
    press(tab, "Pair all sections")
    second = tab.get_by_role("region", name="B", exact=True)
    expect(second.locator(".boards .number")).to_have_text(["4", "5"])
    board(second, 4).press("1")
    expect_done(second, "board 4")
    choose(tab, "Players")
    card = open_card(tab, "B1")
    card.get_by_label("Points to deduct").fill("0.5")
    press(card, "Deduct")
    expect_done(second, "Deducted 0.5 from B1")
    choose(tab, "Standings")
    expect(tab.get_by_text("B1 -0.5")).to_be_visible()
    expect(tab.get_by_role("columnheader", name="Team").first).to_be_visible()


def test_the_standings_have_a_forecast(tab, server):
    open_trf(tab, server)
    choose(tab, "Standings")
    tab.get_by_text("Forecast", exact=True).click()
    expect(tab.locator(".forecast").get_by_text("Estimated chances")).to_be_visible()
    expect(tab.locator(".forecast").get_by_role("columnheader", name="First")).to_be_visible()
