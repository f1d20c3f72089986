"""What is entered is kept: by the browser's history, its store, a backup and a link."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.samples import EXAMPLES, FOLDER
from tests.web.driving import (
    add_game,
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


def test_someone_elses_link_does_not_replace_ones_own_event(event, server):
    event.goto(f"{server}#v=1&view=event&system=fide&rating=2000&games=D2000")
    expect(new_ratings(event)).to_have_text("2000")
    event.go_back()
    expect(new_ratings(event)).to_have_text("1613")
    open_view(event, "Saved")
    expect(records(event)).to_have_count(2)


def test_opened_links_push_out_neither_a_draft_nor_a_record(event, server):
    open_view(event, "Record")
    add_game(event, 1700, "Win")
    for rating in range(2000, 2012):
        event.goto(f"{server}#v=1&view=event&rating={rating}")
        expect(event.locator("[name=rating]")).to_have_value(str(rating))
    open_view(event, "Saved")
    expect(records(event)).to_have_count(14)
    # Old drafts are dropped at a visit's first change.
    event.reload()
    open_view(event, "Record")
    add_game(event, 1710, "Win")
    open_view(event, "Saved")
    expect(records(event)).to_have_count(12)
    expect(records(event).first).to_contain_text("FIDE, 2 games")
    records(event).last.get_by_role("button", name="Open").click()
    expect(new_ratings(event)).to_have_text("1613")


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


def test_a_game_is_described_in_saved(tab, server):
    tab.goto(server)
    fill(tab, rating=1500, opponent=1600)
    open_view(tab, "Saved")
    expect(records(tab)).to_contain_text("Game · Elo 1500 against 1600, win")


def test_two_tabs_keep_their_own_drafts(event, server):
    other = event.context.new_page()
    other.goto(f"{server}#v=1&view=event")
    expect(new_ratings(other)).to_have_text("1613")
    add_game(other, 1600, "Loss")
    add_game(event, 1600, "Win")
    for page, rating in ((event, "1623"), (other, "1603")):
        open_view(page, "Saved")
        expect(records(page)).to_have_count(2)
        page.reload()
        open_view(page, "Event")
        expect(new_ratings(page)).to_have_text(rating)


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


def test_two_tabs_share_a_named_record(event, server):
    name_the_draft(event, "Spring")
    open_record(event, "Spring")
    other = event.context.new_page()
    other.goto(server)
    open_record(other, "Spring")
    add_game(other, 1650, "Draw")
    expect(game_rows(event)).to_have_count(2)
    add_game(event, 1800, "Loss")
    expect(new_ratings(other)).to_have_text("1609")
    open_view(other, "Saved")
    expect(records(other)).to_have_count(1)


def test_a_clash_in_a_named_record_keeps_both(event, server):
    name_the_draft(event, "Spring")
    open_record(event, "Spring")
    other = event.context.new_page()
    other.add_init_script("BroadcastChannel.prototype.postMessage = () => {}")
    other.goto(server)
    open_record(other, "Spring")
    other.get_by_label("Result in game 1").select_option("Draw")
    expect(new_ratings(other)).to_have_text("1603")
    event.get_by_label("Result in game 1").select_option("Loss")
    expect(event.get_by_text("Spring (copy)")).to_be_visible()
    expect(new_ratings(event)).to_have_text("1593")
    open_record(event, "Spring")
    expect(new_ratings(event)).to_have_text("1603")


def test_backup_deletion_and_restoring(event, tmp_path):
    name_the_draft(event, "Spring")
    (tmp_path / "backup.json").write_bytes(download(event, "Download a backup"))
    event.get_by_role("button", name="Delete").click()
    event.get_by_role("button", name="Delete for good").click()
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
    assert record["fields"]["rows"] == [{"result": "W", "opponent": "1700"}]


def test_the_browser_is_asked_to_keep_the_store(tab, server):
    tab.add_init_script("navigator.storage.persist = async () => (window.wasAsked = true)")
    tab.goto(f"{server}#v=1&view=event")
    fill(tab, rating=1600)
    open_view(tab, "Saved")
    expect(records(tab)).to_have_count(1)
    expect(tab.get_by_text("may clear these")).to_be_visible()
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
