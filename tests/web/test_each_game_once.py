"""Saving, importing, merging and undoing in the browser, with nothing doubled or lost."""

from pathlib import Path

from playwright.sync_api import expect

from tests.club.organiser import sheet
from tests.player_record.test_importing import pgn
from tests.web.driving import add_game, choose, column, download, fill, game_rows, open_view, upload
from tests.web.test_club import CLUB, drop, expect_list, play
from tests.web.test_record import RECORD, import_file, live, press

TESTS = Path(__file__).parents[1]


def start_event(tab, server, *games, owner="Ada"):
    tab.goto(f"{server}#v=1&view=event")
    fill(tab, rating=1600)
    for opponent, result in games:
        add_game(tab, opponent, result)
    press(tab, "Save to a record")
    fill(tab, owner=owner, event="Open", start="2026-01-16", end="2026-01-18")
    save(tab, f"Added {len(games)} game")


def save(tab, outcome):
    press(tab, "Save the games")
    expect(tab.get_by_role("group", name="Save to a record")).to_contain_text(outcome)


def undo_after_a_reload(tab, text):
    expect(tab.get_by_role("group", name="Last change")).to_contain_text(text)
    tab.reload()
    press(tab, "Undo")


def test_an_event_is_updated_and_the_next_one_is_another(tab, server):
    start_event(tab, server, (1600, "Win"), (1601, "Draw"))
    fill(tab, event="Winter Open", start="2026-01-15")
    tab.get_by_label("Result in game 2").select_option("Win")
    open_view(tab, "Record")
    open_view(tab, "Event")
    expect(tab.get_by_label("Event's name")).to_have_value("Winter Open")
    save(tab, "Changed 2 games.")
    press(tab, "Start the next tournament")
    expect(game_rows(tab)).to_have_count(0)
    add_game(tab, 1602, "Loss")
    fill(tab, event="League", start="2026-01-20", end="2026-01-20")
    save(tab, "Added 1 game.")
    press(tab, "Open the record")
    expect(live(tab)).to_have_text("1610")
    press(tab, "Edit Winter Open")
    press(tab, "Delete the event")
    expect(game_rows(tab)).to_have_count(1)
    undo_after_a_reload(tab, "Deleted Winter Open")
    expect(game_rows(tab)).to_have_count(3)


def test_an_event_that_went_to_the_wrong_pupil_is_moved(tab, server):
    start_event(tab, server, (1600, "Win"))
    tab.get_by_label("Record", exact=True).select_option(label="A new record")
    fill(tab, owner="Zoe")
    save(tab, "Moved Open from Ada.")
    press(tab, "Open the record")
    expect(live(tab)).to_have_text("1610")
    tab.get_by_label("Record of").select_option(label="Ada")
    expect(game_rows(tab)).to_have_count(0)
    undo_after_a_reload(tab, "Saved an event to Zoe.")
    press(tab, "Edit Open")
    tab.get_by_label("Move to").select_option(label="Zoe")
    expect(game_rows(tab)).to_have_count(0)
    open_view(tab, "Event")
    expect(tab.get_by_text("Saving here moves the event out of Zoe.")).to_be_visible()
    tab.get_by_label("Record", exact=True).select_option(label="Zoe")
    save(tab, "No game is new or changed.")


def test_a_file_is_reviewed_against_games_that_were_entered(tab, server):
    tab.goto(server + RECORD)
    fill(tab, rating=1800)
    tab.get_by_label("Date", exact=True).fill("2026-01-17")
    for rating in (1700, 1750, 2100):
        add_game(tab, rating, "Win")
    file = {"name": "games.pgn", "mimeType": "text/plain", "buffer": pgn()["content"].encode()}
    import_file(tab, file)
    review = tab.get_by_role("region", name="What would change")
    expect(review.get_by_role("status")).to_contain_text("1 new game. 3 games in all, 2 known")
    expect(review.get_by_role("list", name="like none of these")).to_contain_text("2100")
    expect(game_rows(tab)).to_have_count(3)
    press(review, "Confirm")
    expect(tab.get_by_text("Added 1 game and changed 2 games.")).to_be_visible()
    press(tab, "Edit game 4")
    tab.get_by_role("listitem", name="Game 4").get_by_label("Result").select_option("Draw")
    press(tab, "Save")
    import_file(tab, file)
    expect(tab.get_by_text("Corrected here, and left as corrected: 1")).to_be_visible()
    undo_after_a_reload(tab, "Changed game 4.")
    undo_after_a_reload(tab, "Undone: Changed game 4.")
    expect(game_rows(tab)).to_have_count(3)


def test_the_records_forms_keep_what_is_typed_and_a_list_stays_with_its_event(tab, server):
    tab.goto(server + RECORD)
    fill(tab, rating=1600, event="Quickplay")
    tab.get_by_label("Rated as").select_option("rapid")
    add_game(tab, 1700, "Win")
    expect(tab.get_by_label("Rated as")).to_have_value("rapid")
    fill(tab, event="League", opponent="Bruno", figure=1612)
    expect(tab.get_by_label("Rated as")).to_have_value("")
    press(tab, "Edit game 1")
    tab.get_by_label("Round").fill("4")
    tab.reload()
    expect(tab.get_by_label("Round")).to_have_value("4")
    expect(tab.get_by_label("Published rating")).to_have_value("1612")
    expect(tab.locator("[name=opponent]").first).to_have_value("Bruno")


def test_a_merge_is_saved_counts_a_game_once_and_is_undone(tab, server):
    tab.goto(server + CLUB)
    drop(tab, sheet("2026-01-08,Ann,Bob,1/2-1/2"))
    tab.get_by_label("Played on").fill("2026-01-15")
    play(tab, "Ann", "1–0", "Bob")
    drop(tab, sheet("2026-01-16,Ann,Robert,1-0"))
    press(tab, "Confirm")
    choose(tab, "Members")
    press(tab, "Edit Robert")
    tab.get_by_label("The same person as").select_option(label="Bob")
    tab.reload()
    choose(tab, "Members")
    press(tab, "Save")
    press(tab.get_by_role("region", name="What would change"), "Confirm")
    expect_list(tab, {"Ann": 1516, "Bob": 1484})
    undo_after_a_reload(tab, "Deleted 1 game. Merged Robert into Bob.")
    expect(tab.get_by_text("Leaderboard after 3 games")).to_be_visible()


def test_a_workbook_hands_over_how_the_sheet_is_read(tab, server):
    both = (TESTS / "faults" / "club-both-sides.csv").read_bytes()
    tab.goto(server + CLUB)
    drop(tab, both)
    tab.get_by_text("How to read the file").click()
    tab.get_by_label("Kept from both sides").select_option("yes")
    expect(tab.get_by_text("2 new games")).to_be_visible()
    press(tab, "Confirm")
    choose(tab, "Publish")
    book = download(tab, "Club workbook")
    press(tab, "New")
    drop(tab, book, "club.xlsx")
    expect(tab.get_by_text("Leaderboard after 2 games")).to_be_visible()
    drop(tab, both)
    expect(tab.get_by_text("No new games.")).to_be_visible()


def test_a_backup_that_is_dropped_on_a_club_is_restored(tab, server):
    tab.goto(server + CLUB)
    upload(tab, TESTS / "stored" / "club-1" / "backup.json")
    expect(tab.get_by_text("backup.json is a backup. What it holds is restored")).to_be_visible()
    tab.get_by_label("Club", exact=True).select_option(index=1)
    expect(column(tab, "Leaderboard", ".link")).to_have_count(3)


def test_a_chosen_members_chart_comes_into_sight(tab, server):
    tab.set_viewport_size({"width": 390, "height": 700})
    tab.goto(server + CLUB)
    press(tab, "Try a made-up example")
    last = column(tab, "Leaderboard", ".link").last
    name = last.inner_text()
    last.click()
    expect(tab.get_by_role("heading", name=f"{name} over time")).to_be_in_viewport()
