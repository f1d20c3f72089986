"""What is entered is kept: by the browser's history, its store, a backup and a link."""

import json
import re
from datetime import datetime, timedelta
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.samples import EXAMPLES, FOLDER
from tests.web.driving import (
    add_game,
    choose,
    column,
    download,
    fill,
    game_rows,
    new_ratings,
    open_view,
    upload,
)

STORED = Path(__file__).parents[1] / "stored"


@pytest.fixture
def event(tab, server):
    """1600, with a win against 1700, which makes 1613."""
    tab.goto(f"{server}#v=1&view=event")
    fill(tab, rating=1600)
    add_game(tab, 1700, "Win")
    expect(new_ratings(tab)).to_have_text("1613")
    return tab


def records(page):
    return page.get_by_role("list", name="Records").get_by_role("listitem")


def name_the_draft(page, name):
    open_view(page, "Saved")
    page.get_by_placeholder("Name this draft").fill(name)
    page.keyboard.press("Enter")
    expect(page.get_by_role("listitem", name=name)).to_be_visible()


def open_record(page, name):
    open_view(page, "Saved")
    page.get_by_role("listitem", name=name, exact=True).get_by_role("button", name="Open").click()


def test_a_reload_that_cuts_a_write_off_loses_nothing(event):
    # A transaction that never ends keeps the page's own waiting.
    event.evaluate("""() => new Promise((resolve) => {
        indexedDB.open("chessrate").onsuccess = ({ target }) => {
            const store = target.result.transaction("records", "readwrite").objectStore("records");
            const hold = () => { store.count().onsuccess = hold; resolve(); };
            store.count().onsuccess = hold;
        };
    })""")
    add_game(event, 1650, "Draw")
    event.reload()
    expect(new_ratings(event)).to_have_text("1614")


def test_back_forward_and_reload_lose_nothing(event):
    open_view(event, "Tournament")
    upload(event, EXAMPLES / "spring-open.trf")
    event.get_by_label("K of Birch, Bruno").fill("40")
    open_view(event, "Club")
    # The view is left before its file has been answered.
    event.route("**/page/club-import", lambda _: None, times=1)
    with event.expect_request("**/page/club-import"):
        upload(event, EXAMPLES / "club-ladder.csv")
    open_view(event, "Event")
    add_game(event, 1650, "Draw")
    fill(event, next=18)
    event.reload()
    expect(new_ratings(event)).to_have_text("1614")
    expect(event.get_by_label("Add a game")).to_have_value("18")

    event.go_back()
    expect(column(event, "Leaderboard", "b").first).to_have_text("1654")
    event.go_back()
    expect(event.get_by_label("K of Birch, Bruno")).to_have_value("40")
    event.go_back()
    expect(new_ratings(event)).to_have_text("1614")
    event.go_forward()
    expect(event.get_by_label("K of Birch, Bruno")).to_have_value("40")


def test_someone_elses_link_is_marked_and_does_not_replace_ones_own_event(event, server):
    event.goto(f"{server}#v=1&view=event&system=fide&rating=2000&games=D2000")
    expect(new_ratings(event)).to_have_text("2000")
    event.reload()
    expect(event.get_by_text("came in a link")).to_be_visible()
    later = event.context.new_page()
    later.goto(f"{server}#v=1&view=event")
    expect(new_ratings(later)).to_have_text("1613")
    expect(later.get_by_text("came in a link")).to_have_count(0)
    event.get_by_role("button", name="Go to my own").click()
    expect(new_ratings(event)).to_have_text("1613")
    event.go_back()
    event.get_by_role("button", name="Keep as mine").click()
    open_view(event, "Saved")
    expect(records(event)).to_have_count(2)


def test_opened_links_and_examples_push_out_nothing(event, server):
    for rating in range(2000, 2012):
        event.goto(f"{server}#v=1&view=event&rating={rating}")
        expect(event.locator("[name=rating]")).to_have_value(str(rating))
    event.reload()
    open_view(event, "Tournament")
    event.get_by_role("button", name="Try a made-up example").click()
    expect(event.get_by_text("This is a made-up example.")).to_be_visible()
    open_view(event, "Saved")
    others = event.get_by_role("list", name="Links and examples").get_by_role("listitem")
    expect(others).to_have_count(13)
    records(event).get_by_role("button", name="Open").click()
    expect(new_ratings(event)).to_have_text("1613")


def test_searching_is_not_an_edit(tab, server):
    tab.goto(f"{server}#v=1&view=tournament")
    upload(tab, EXAMPLES / "spring-open.trf")
    expect(column(tab, "Standings", ".link").first).to_be_visible()
    open_view(tab, "Saved")
    before = download(tab, "Download a backup")
    open_view(tab, "Tournament")
    tab.get_by_label("Find a player").fill("birch")
    tab.reload()
    expect(column(tab, "Standings", ".link")).to_have_count(1)
    open_view(tab, "Saved")
    assert download(tab, "Download a backup") == before


def undo_last_change(page):
    page.get_by_role("group", name="Last change").get_by_role("button", name="Undo").click()


def test_corrections_outlast_a_new_export_which_can_be_undone(tab, server, tmp_path):
    text = (EXAMPLES / "spring-open.trf").read_text("utf-8")
    again = tmp_path / "export (2).trf"
    again.write_text(text.replace("Birch, Bruno  ", "Birch, Bruno J"), "utf-8")
    tab.goto(f"{server}#v=1&view=tournament")
    upload(tab, EXAMPLES / "spring-open.trf")
    tab.get_by_label("K of Birch, Bruno").fill("40")
    upload(tab, again)
    expect(tab.get_by_label("K of Birch, Bruno J")).to_have_value("40")
    tab.reload()
    undo_last_change(tab)
    expect(tab.get_by_label("K of Birch, Bruno", exact=True)).to_have_value("40")


@pytest.mark.parametrize("name", ["", "Spring"])
def test_another_file_leaves_the_earlier_one_in_saved(tab, server, name):
    tab.goto(f"{server}#v=1&view=tournament")
    upload(tab, EXAMPLES / "spring-open.trf")
    correction = tab.get_by_label("K of Birch, Bruno")
    correction.fill("40")
    if name:
        name_the_draft(tab, name)
        open_record(tab, name)
    upload(tab, FOLDER / "event.trf")
    expect(column(tab, "Standings", ".link")).to_have_count(5)
    expect(tab.get_by_label("Choose files")).to_be_focused()
    tab.go_back()
    expect(correction).to_have_value("40")
    open_record(tab, "event.trf")
    expect(column(tab, "Standings", ".link")).to_have_count(5)
    tab.reload()
    open_record(tab, name or "spring-open.trf")
    expect(correction).to_have_value("40")


def test_each_event_of_a_file_has_its_own_details(tab, server, tmp_path):
    rows = "event,white,black,result\nOpen,Ada,Ben,1-0\nMinor,Cy,Di,0-1\n"
    (tmp_path / "games.csv").write_text(rows)
    tab.goto(f"{server}#v=1&view=tournament")
    upload(tab, tmp_path / "games.csv")
    tab.get_by_text("Details for the TRF").click()
    fill(tab, city="Leeds")
    assert b"022 Leeds" in download(tab, "TRF")
    tab.locator("[name=event]").select_option(index=1)
    expect(tab.locator("[name=city]")).to_have_value("")
    assert b"Leeds" not in download(tab, "TRF")


def test_a_game_is_described_in_saved(tab, server):
    tab.goto(server)
    fill(tab, rating=1500, opponent=1600)
    open_view(tab, "Saved")
    expect(records(tab)).to_contain_text("One game · Elo 1500 against 1600, win")


def test_two_tabs_work_on_one_draft(event, server):
    other = event.context.new_page()
    other.goto(f"{server}#v=1&view=event")
    expect(new_ratings(other)).to_have_text("1613")
    add_game(other, 1650, "Draw")
    expect(game_rows(event)).to_have_count(2)
    add_game(event, 1800, "Loss")
    for page in (event, other):
        expect(new_ratings(page)).to_have_text("1609")
    open_view(other, "Saved")
    expect(records(other)).to_have_count(1)


def test_saved_opens_and_names_another_tabs_draft_as_it_is_now(event, server):
    other = event.context.new_page()
    other.goto(f"{server}#v=1&view=event")
    expect(new_ratings(other)).to_have_text("1613")
    add_game(event, 1650, "Draw")
    open_record(other, "FIDE 1600, 2 games")
    expect(new_ratings(other)).to_have_text("1614")
    add_game(event, 1800, "Loss")
    expect(new_ratings(event)).to_have_text("1609")
    name_the_draft(other, "Spring")
    open_record(other, "Spring")
    expect(new_ratings(other)).to_have_text("1609")


def test_a_clash_between_tabs_can_be_undone(event, server):
    name_the_draft(event, "Spring")
    open_record(event, "Spring")
    other = event.context.new_page()
    other.add_init_script("BroadcastChannel.prototype.postMessage = () => {}")
    other.goto(server)
    open_record(other, "Spring")
    other.get_by_label("Result in game 1").select_option("Draw")
    expect(new_ratings(other)).to_have_text("1603")
    event.get_by_label("Result in game 1").select_option("Loss")
    expect(event.get_by_text("another tab made at the same time")).to_be_visible()
    expect(new_ratings(event)).to_have_text("1593")
    undo_last_change(event)
    expect(new_ratings(event)).to_have_text("1603")


def test_a_deleted_record_waits_for_30_days(event):
    open_view(event, "Saved")
    event.get_by_role("button", name="Delete").click()
    expect(event.get_by_role("button", name="Bring back")).to_be_visible()
    event.reload()
    undo_last_change(event)
    records(event).get_by_role("button", name="Delete").click()
    waiting = event.get_by_role("list", name="Deleted").get_by_role("listitem")
    expect(waiting).to_have_count(1)
    for days, left in ((29, 1), (31, 0)):
        event.clock.set_fixed_time(datetime.now() + timedelta(days))
        event.reload()
        open_view(event, "Game")
        fill(event, rating=1500 + days)
        open_view(event, "Saved")
        expect(records(event)).to_contain_text(str(1500 + days))
        expect(waiting).to_have_count(left)


@pytest.mark.parametrize("has_touch", [False, True], ids=["mouse", "finger"])
def test_a_double_tap_does_no_more_than_one(browser, server, has_touch):
    with browser.new_context(has_touch=has_touch) as context:
        page = context.new_page()
        page.goto(f"{server}#v=1&view=event&rating=1600&games=W1700+D1650+L1800")
        expect(game_rows(page)).to_have_count(3)
        expect(new_ratings(page)).to_have_text("1609")
        # The taps' own times, so that a busy machine does not part them.
        page.evaluate("Object.defineProperty(Event.prototype, 'timeStamp', { value: 0 })")
        remove = page.get_by_role("button", name="Remove game 1")
        if has_touch:
            remove.tap()
            remove.tap()
        else:
            remove.dblclick()
        expect(game_rows(page)).to_have_count(2)


@pytest.mark.parametrize(
    ("vendor", "words"),
    [("Google Inc.", "has not promised"), ("Apple Computer, Inc.", "after a week.*Home Screen")],
)
def test_a_store_at_risk_offers_a_backup(tab, server, vendor, words):
    tab.add_init_script(f"Object.defineProperty(navigator, 'vendor', {{ value: '{vendor}' }})")
    tab.goto(f"{server}#v=1&view=run")
    fill(tab, name="Spring")
    notice = tab.get_by_role("region", name="Backup")
    expect(notice).to_contain_text(re.compile(f"{words}.*No backup has been made"))
    assert len(json.loads(download(tab, "Download a backup"))["records"]) == 1
    tab.reload()
    expect(notice).to_contain_text("Last backup:")


def test_run_keeps_what_is_typed_and_brings_back_a_section(tab, server):
    tab.goto(f"{server}#v=1&view=run")
    tab.get_by_role("button", name="Try a made-up example").click()
    tab.get_by_role("button", name="Start the event").click()
    tab.get_by_role("button", name="Alder, Ada").first.click()
    card = tab.get_by_role("dialog")
    card.locator("[name=club]").fill("Knights")
    card.get_by_role("button", name="Half point").click()
    expect(card).to_contain_text("not saved yet")
    tab.reload()
    tab.get_by_role("button", name="Alder, Ada").first.click()
    expect(card.locator("[name=club]")).to_have_value("Knights")
    card.get_by_role("button", name="Close").click()

    choose(tab, "Set-up")
    fill(tab, city="Leeds", prizes="place,amount\n1,200")
    tab.get_by_role("button", name="Save the details").click()
    expect(tab.get_by_text("Saved.", exact=True)).to_be_visible()
    choose(tab, "Players")
    expect(tab.get_by_text("Set-up has changes that are not saved yet.")).to_be_visible()
    choose(tab, "Set-up")
    tab.get_by_role("button", name="Delete the section").click()
    expect(tab.get_by_text("Deleted the section")).to_be_visible()
    tab.reload()
    tab.get_by_role("button", name="Take this back").click()
    expect(tab.locator("[name=prizes]")).to_have_value("place,amount\n1,200")
    expect(tab.locator("[name=city]")).to_have_value("Leeds")


def test_backup_deletion_and_restoring(event, tmp_path):
    name_the_draft(event, "Spring")
    (tmp_path / "backup.json").write_bytes(download(event, "Download a backup"))
    event.get_by_role("button", name="Delete").click()
    expect(records(event)).to_have_count(0)
    open_view(event, "Event")
    expect(game_rows(event)).to_have_count(0)

    open_view(event, "Saved")
    for restored in ("1 record", "0 records"):
        event.get_by_label("Restore a backup").set_input_files(tmp_path / "backup.json")
        expect(event.get_by_text(f"Restored {restored}.")).to_be_visible()
    open_record(event, "Spring")
    add_game(event, 1650, "Draw")
    open_view(event, "Saved")
    event.get_by_label("Restore a backup").set_input_files(tmp_path / "backup.json")
    for name, rating in (("Spring (restored)", "1613"), ("Spring", "1614")):
        open_record(event, name)
        expect(new_ratings(event)).to_have_text(rating)


def test_a_file_that_cannot_be_restored(tab, server, tmp_path):
    tab.goto(f"{server}#v=1&view=saved")
    for content, words in (
        ("a,b", "not a backup"),
        ('{"format": "chessrate backup", "vers', "cut off"),
        ('{"format": "chessrate backup", "version": 9, "records": []}', "newer version"),
        ('{"format": "chessrate backup", "version": 1, "records": [3]}', "Record 1"),
    ):
        (tmp_path / "file").write_text(content)
        tab.get_by_label("Restore a backup").set_input_files(tmp_path / "file")
        expect(tab.get_by_role("alert")).to_contain_text(words)


def check_the_stored_records(page, suffix=""):
    open_record(page, f"Spring event{suffix}")
    expect(new_ratings(page)).to_have_text("1614")
    open_record(page, f"Club night{suffix}")
    expect(column(page, "Standings", ".link")).to_have_count(4)


def test_a_stored_backup_is_restored(tab, server):
    tab.goto(f"{server}#v=1&view=saved")
    tab.get_by_label("Restore a backup").set_input_files(STORED / "records-1" / "backup.json")
    check_the_stored_records(tab)


def test_a_stored_database_opens(tab, server):
    tab.goto(f"{server}app/icon.svg")
    tab.evaluate(
        """async ({ name, version, records, contents }) => {
            const opening = indexedDB.open(name, version);
            opening.onupgradeneeded = ({ target: { result } }) => {
                const summaries = result.createObjectStore("records", { keyPath: "id" });
                const entries = result.createObjectStore("contents");
                for (const record of records) summaries.put(record);
                for (const [id, fields] of Object.entries(contents)) entries.put(fields, id);
            };
            await new Promise((resolve) => (opening.onsuccess = resolve));
        }""",
        json.loads((STORED / "records-1" / "indexeddb.json").read_text("utf-8")),
    )
    tab.goto(server)
    check_the_stored_records(tab)


@pytest.mark.parametrize(
    ("method", "error", "words"),
    [
        ("IDBFactory.prototype.open", "SecurityError", "not let"),
        ("IDBObjectStore.prototype.put", "QuotaExceededError", "no room"),
    ],
    ids=["blocked", "full"],
)
def test_a_browser_that_keeps_nothing_says_so_and_still_works(tab, server, method, error, words):
    tab.add_init_script(f"{method} = () => {{ throw new DOMException('', '{error}') }}")
    tab.goto(f"{server}#v=1&view=event")
    fill(tab, rating=1600)
    add_game(tab, 1700, "Win")
    expect(new_ratings(tab)).to_have_text("1613")
    expect(tab.get_by_role("alert")).to_contain_text(words)
    open_view(tab, "Saved")
    (record,) = json.loads(download(tab, "Download a backup"))["records"]
    assert [(row["result"], row["opponent"]) for row in record["fields"]["rows"]] == [("W", "1700")]


def test_the_browser_is_asked_to_keep_the_store(tab, server):
    tab.add_init_script("navigator.storage.persist = async () => (window.wasAsked = true)")
    tab.goto(f"{server}#v=1&view=event")
    fill(tab, rating=1600)
    open_view(tab, "Saved")
    expect(records(tab)).to_have_count(1)
    expect(tab.get_by_text("has not promised")).to_be_visible()
    assert tab.evaluate("window.wasAsked")


def test_sharing(event, browser):
    event.context.grant_permissions(["clipboard-read", "clipboard-write"])
    event.get_by_role("button", name="Share").click()
    expect(event.get_by_text("The link is copied")).to_be_visible()
    link = event.evaluate("navigator.clipboard.readText()")
    with browser.new_context() as context:
        friend = context.new_page()
        friend.goto(link)
        expect(new_ratings(friend)).to_have_text("1613")

    event.evaluate("() => { navigator.share = async ({ url }) => (window.shared = url) }")
    event.get_by_role("button", name="Share").click()
    assert event.evaluate("window.shared") == link
