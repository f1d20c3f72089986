"""The Record view."""

import json
from pathlib import Path

from playwright.sync_api import expect

import chessrate
from benchmarks.browser import static_host
from tests.careers.test_online import LICHESS
from tests.samples import EXAMPLES, FOLDER
from tests.web.driving import (
    add_game,
    choose,
    download,
    fill,
    game_rows,
    new_ratings,
    open_view,
)

RECORD = "#v=1&view=record"
BACKUP = Path(__file__).parents[1] / "stored" / "player-record-1" / "backup.json"
SPARE_WIDTH = """(select) => {
    const given = select.offsetWidth;
    select.style.width = "max-content";
    const needed = select.offsetWidth;
    select.style.width = "";
    return given - needed;
}"""


def press(within, name):
    within.get_by_role("button", name=name, exact=True).click()


def import_file(page, path):
    page.get_by_label("Import games").set_input_files(path)


def live(page):
    return page.locator(".verdict:not(.stale) dd").first


def test_games_are_added_corrected_deleted_and_exported(tab, server):
    tab.goto(server + RECORD)
    fill(tab, rating=1600, event="=Open")
    add_game(tab, 1700, "Win")
    add_game(tab, "17x", "To play")
    second = tab.get_by_role("listitem", name="Game 2")
    expect(second.get_by_role("alert")).to_contain_text("17x")
    press(second, "Edit game 2")
    second.get_by_label("Opponent's rating").fill("1600")
    press(second, "Save")
    press(second, "Loss")
    expect(live(tab)).to_have_text("1602.8")
    press(second, "Edit game 2")
    press(second, "Delete")
    expect(live(tab)).to_have_text("1612.8")
    press(tab, "Undo")
    expect(live(tab)).to_have_text("1602.8")
    log = download(tab, "Log of games")
    assert b"'=Open" in log
    assert chessrate.career(log, system="fide", rating=1600).careers[0].live_rating == 1602.8
    tab.reload()
    expect(game_rows(tab)).to_have_count(2)

    # A result fills in only its own opponent's game.
    for name, result in (("Ann", "To play"), ("Bob", "Win"), ("ann", "Draw")):
        fill(tab, opponent=name)
        tab.get_by_label("Add a game").fill("1900")
        press(tab.get_by_role("group", name="New game"), result)
    expect(game_rows(tab)).to_contain_text(["Win Bob", "Draw ann", "Loss", "Win"])


def log_file(text):
    return {"name": "log.csv", "mimeType": "text/csv", "buffer": text.encode()}


def test_a_game_is_added_to_a_log_with_no_dates(tab, server):
    tab.goto(server + RECORD)
    choose(tab, "Elo")
    import_file(tab, log_file("opponent_rating,result\n" + "1500,draw\n" * 5 + "1500,win\n"))
    expect(live(tab)).to_have_text("1516")
    add_game(tab, 1516, "Win")
    expect(live(tab)).to_have_text("1532")
    tab.get_by_label("Date", exact=True).fill("2026-01-16")
    add_game(tab, 1777, "Win")
    expect(game_rows(tab).first).to_contain_text("1777")
    tab.get_by_label("Find a game").fill("no date")
    expect(game_rows(tab).first).to_contain_text("1516")


def test_another_players_file_is_named_and_can_be_taken_out_again(tab, server):
    tab.goto(server + RECORD)
    fill(tab, name="Anna", rating=1600)
    add_game(tab, 1700, "Win")
    rows = "".join(f"2026-01-16,Bruno Birch,{name},1655,win\n" for name in ("Ada", "Eve"))
    import_file(tab, log_file(f"date,name,opponent,opponent_rating,result\n{rows}"))
    expect(tab.get_by_text("Added 2 games. They are the games of Bruno Birch.")).to_be_visible()
    press(tab, "Undo")
    expect(game_rows(tab)).to_have_count(1)
    expect(live(tab)).to_have_text("1612.8")
    expect(tab.locator("[name=player]")).to_have_value("")


def test_two_tabs_lose_no_game(tab, server):
    tab.add_init_script("BroadcastChannel.prototype.postMessage = () => {}")
    tab.goto(server + RECORD)
    add_game(tab, 1700, "Win")
    expect(tab.get_by_label("Record of")).to_be_visible()
    other = tab.context.new_page()
    other.goto(server + RECORD)
    expect(game_rows(other)).to_have_count(1)
    add_game(tab, 1710, "Draw")
    add_game(other, 1720, "Loss")
    expect(game_rows(other)).to_have_count(3)
    expect(game_rows(tab)).to_have_count(3)


def test_an_event_saved_twice_counts_once(tab, server):
    tab.set_viewport_size({"width": 320, "height": 700})
    tab.goto(f"{server}#v=1&view=event&system=fide&rating=1600&games=W1700+bye+D1600")
    assert tab.locator("select[name=kind]").first.evaluate(SPARE_WIDTH) >= 0
    press(tab, "Save to a record")
    fill(tab, owner="Ada Alder", event="Spring Open")
    press(tab, "Save the games")
    expect(tab.get_by_text("Added 2 games.")).to_be_visible()
    tab.get_by_label("Result in game 3").select_option("Loss")
    press(tab, "Save the games")
    expect(tab.get_by_text("Changed 1 game.")).to_be_visible()
    press(tab, "Open the record")
    expect(game_rows(tab)).to_have_count(2)
    expect(live(tab)).to_have_text("1602.8")


def test_an_event_starts_the_empty_record_that_was_last_open(tab, server):
    tab.goto(server + RECORD)
    fill(tab, name="Ada")
    tab.get_by_label("Record of").select_option(label="Add a player…")
    expect(tab.locator("[name=name]")).to_have_value("My record")
    fill(tab, name="Zoe")
    event = "system=fide&rating=1600&games=W1700&date=2026-01-16&list_month=2026-03"
    tab.goto(f"{server}#v=1&view=event&{event}")
    press(tab, "Save to a record")
    expect(tab.locator("[name=record] :checked")).to_have_text("Zoe")
    fill(tab, event="Winter Open", end="2026-01-18")
    press(tab, "Save the games")
    press(tab, "Open the record")
    expect(new_ratings(tab)).to_have_text("1613")
    expect(tab.get_by_role("table", name="Lists")).to_contain_text("2026-03")


def test_a_crosstable_asks_for_its_player_and_is_exact_while_kept(tab, server):
    tab.goto(server + RECORD)
    choose(tab, "US Chess")
    import_file(tab, FOLDER / "msa.txt")
    expect(tab.get_by_role("alert")).to_contain_text("whose record")
    player = "ANN ALDER"
    tab.get_by_role("group", name="Import and export").get_by_label("Player").fill(player)
    press(tab, "Import again")
    (career, *_) = chessrate.career(FOLDER / "msa.txt", system="uschess", player=player).careers
    expect(new_ratings(tab)).to_have_text(str(career.rating))
    expect(tab.locator(".headline")).not_to_contain_text("estimate")
    press(tab, "Edit game 1")
    first = tab.get_by_role("listitem", name="Game 1")
    first.get_by_label("Result").select_option("Draw")
    press(first, "Save")
    tab.get_by_role("group", name="Question").get_by_role(
        "button", name="Use the crosstable"
    ).click()
    expect(tab.locator(".verdict:not(.stale)")).not_to_contain_text("has another result")
    expect(new_ratings(tab)).to_have_text(str(career.rating))
    press(tab, "Remove msa.txt")
    expect(tab.locator(".headline")).to_contain_text("estimate")


def test_a_stored_record_opens_and_a_later_one_is_left_alone(tab, server, tmp_path, axe_source):
    backup = json.loads(BACKUP.read_text("utf-8"))
    later = backup["records"][1] | {"id": "c3", "name": "Later", "fields": {"version": 4}}
    (tmp_path / "later.json").write_text(json.dumps(backup | {"records": [later]}))
    tab.set_viewport_size({"width": 320, "height": 700})
    tab.goto(f"{server}#v=1&view=saved")
    for path, text in ((BACKUP, "2 records"), (tmp_path / "later.json", "1 record")):
        tab.get_by_label("Restore a backup").set_input_files(path)
        expect(tab.get_by_text(f"Restored {text}.")).to_be_visible()
    open_view(tab, "Record")
    expect(new_ratings(tab)).to_have_text("1620")
    choose(tab, "FIDE rapid")
    expect(new_ratings(tab)).to_have_text("1640")
    expect(
        tab.get_by_text("A target is for the main list, which is FIDE standard.")
    ).to_be_visible()

    press(tab, "Edit game 1")
    tab.evaluate("document.querySelectorAll('details').forEach((each) => (each.open = true))")
    tab.evaluate(axe_source)
    assert tab.evaluate("axe.run().then((report) => report.violations.map(({ id }) => id))") == []
    assert tab.evaluate("document.documentElement.scrollWidth") <= 320
    assert tab.locator("[type=month]").bounding_box()["width"] >= 160
    controls = tab.locator("main :is(button, select, summary, input:not(.unseen)):visible")
    assert min(controls.evaluate_all("all => all.map((each) => each.offsetHeight)")) >= 44

    choose(tab, "Elo")
    expect(tab.locator(".verdict:not(.stale) h2")).to_contain_text("Elo")

    tab.get_by_label("Record of").select_option(label="Bruno Birch")
    expect(new_ratings(tab)).to_have_text("1484")
    tab.get_by_label("Record of").select_option(label="Later")
    expect(tab.get_by_role("alert")).to_contain_text("newer version")
    expect(tab.get_by_label("Add a game")).to_have_count(0)


def test_importing_and_reporting_offline(tab, site_folder, tmp_path):
    with static_host(site_folder) as (address, _):
        tab.goto(address)
        expect(tab.locator("html")).to_have_attribute("data-offline", "kept")
    tab.context.set_offline(True)
    tab.reload()
    open_view(tab, "Record")
    fill(tab, rating=1712)
    (tmp_path / "bad.csv").write_text("opponent_rating,result\n1700,win\n1800,maybe\n")
    import_file(tab, tmp_path / "bad.csv")
    expect(tab.get_by_role("alert")).to_contain_text("bad.csv: line 3")
    for outcome in ("Added 12 games.", "No game is new or changed."):
        import_file(tab, EXAMPLES / "my-games.csv")
        expect(tab.get_by_text(outcome)).to_be_visible()
    (career,) = chessrate.career(EXAMPLES / "my-games.csv", system="fide", rating=1712).careers
    expect(new_ratings(tab)).to_have_text(str(career.rating))
    assert b"Winter Open" in download(tab, "HTML report")
    assert download(tab, "Excel").startswith(b"PK")


def test_an_import_asks_about_its_dates_and_about_a_result(tab, server):
    tab.goto(server + RECORD)
    fill(tab, rating=1600, opponent="Bruno Birch")
    tab.get_by_label("Date", exact=True).fill("2026-03-04")
    add_game(tab, 1700, "Win")
    log = "date,opponent,opponent_rating,result\n03/04/2026,Bruno Birch,1700,loss\n"
    import_file(tab, log_file(log))
    tab.get_by_label("Date order").select_option("month-first")
    press(tab, "Import again")
    tab.get_by_label("The record has win against Bruno Birch").select_option(label="Use the file's")
    press(tab, "Confirm")
    expect(game_rows(tab)).to_contain_text(["Loss Bruno Birch"])
    expect(live(tab)).to_have_text("1593")
    press(tab, "Undo")
    expect(live(tab)).to_have_text("1613")


def test_a_game_is_entered_once_for_several_ratings(tab, server):
    tab.set_viewport_size({"width": 320, "height": 700})
    tab.goto(server + RECORD)
    fill(tab, rating=1600)
    tab.get_by_label("Another rating of yours").select_option("ecf")
    fill(tab, rating_ecf=1850, opponent_rating=1600, opponent_ecf=1850)
    press(tab, "Win")
    fill(tab, opponent_ecf=1850)
    press(tab, "Win")
    import_file(tab, log_file(LICHESS.decode()))
    rows = tab.get_by_role("table", name="Your ratings").locator("tbody tr")
    expect(rows).to_contain_text(["16001610", "18501870", "blitz1599", "bullet1908"])
    choose(tab, "Lichess bullet")
    expect(new_ratings(tab)).to_have_text("1908")
    assert tab.evaluate("document.documentElement.scrollWidth") == 320


def test_an_unconfirmed_import_outlasts_a_reload(tab, server):
    tab.goto(server + RECORD)
    fill(tab, rating=1600, opponent="Bo Birch")
    tab.get_by_label("Date", exact=True).fill("2026-03-01")
    add_game(tab, 1700, "Win")
    import_file(tab, log_file("date,opponent,opponent_rating,result\n2026-03-01,Bo Birch,1700,0\n"))
    tab.locator(".question select").select_option("both")
    expect(tab.get_by_text("1 new game.")).to_be_visible()
    tab.reload()
    expect(tab.locator(".question select")).to_have_value("both")
    press(tab, "Confirm")
    expect(game_rows(tab)).to_have_count(2)
    tab.reload()
    expect(live(tab)).to_have_text("1606")
    expect(tab.get_by_role("button", name="Confirm")).to_have_count(0)
