"""The Club view. What a file adds to a club is tested through the routes, in tests/club."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

import chessrate
from tests.club.organiser import Organiser, sheet
from tests.club.test_members import NAMESAKES, RATED, WITH_IDS
from tests.samples import EXAMPLES
from tests.web.driving import choose, column, download, fill, open_view, upload

CLUB = "#v=1&view=club"
STORED = Path(__file__).parents[1] / "stored" / "club-1"


def press(within, name):
    within.get_by_role("button", name=name, exact=True).click()


def drop(page, content, name="games.csv"):
    upload(page, {"name": name, "mimeType": "text/plain", "buffer": content})


def play(page, white, result, black):
    form = page.get_by_role("group", name="Add a game")
    form.get_by_label("White").select_option(label=white)
    form.get_by_label("Black").select_option(label=black)
    press(form, result)


def expect_list(page, ratings):
    choose(page, "List")
    expect(column(page, "Leaderboard", ".link")).to_have_text(list(ratings))
    expect(column(page, "Leaderboard", "b")).to_have_text(list(map(str, ratings.values())))


def restore(page, server, backup, name):
    page.goto(f"{server}#v=1&view=saved")
    file = {"name": "backup.json", "mimeType": "text/plain", "buffer": json.dumps(backup).encode()}
    page.get_by_label("Restore a backup").set_input_files(file)
    press(page.get_by_role("listitem", name=name, exact=True), "Open")


def stored_with(view, fields):
    backup = json.loads((STORED / "backup.json").read_text("utf-8"))
    backup["records"].append(
        backup["records"][0] | {"id": "other", "view": view, "name": "Other", "fields": fields}
    )
    return backup


def test_a_club_night_from_nothing_to_a_workbook(tab, server):
    tab.goto(server + CLUB)
    tab.get_by_text("Or start by adding the members").click()
    for name in ("Ann", "<i>Bob", "Cy"):
        fill(tab, name=name)
        tab.keyboard.press("Enter")
        expect(tab.get_by_role("group", name="New member")).to_contain_text(f"Added {name}.")
    fill(tab, k=20)
    tab.get_by_label("Played on").fill("0026-01-08")
    play(tab, "Ann", "1–0", "<i>Bob")
    expect(tab.get_by_text("Give the year in four digits.")).to_be_visible()
    tab.get_by_label("Played on").fill("2026-01-08")
    press(tab, "1–0")
    play(tab, "Ann", "0–1", "Cy")
    expect(tab.get_by_text("2 games on 2026-01-08")).to_be_visible()
    press(tab, "Undo")
    expect_list(tab, {"Ann": 1510, "<i>Bob": 1490})

    choose(tab, "Games")
    press(tab, "Edit Ann 1–0 <i>Bob")
    tab.get_by_label("Result").select_option("0-1")
    press(tab, "Save")
    choose(tab, "Members")
    press(tab, "Edit Ann")
    tab.get_by_label("The same person as").select_option(label="Cy")
    press(tab, "Save")
    expect(tab.get_by_role("group", name="Last change")).to_contain_text("Merged Ann into Cy.")
    expect_list(tab, {"<i>Bob": 1510, "Cy": 1490})
    tab.reload()
    expect_list(tab, {"<i>Bob": 1510, "Cy": 1490})

    choose(tab, "Publish")
    assert b"<h1>My club</h1>" in download(tab, "Page to publish")
    book = download(tab, "Club workbook")
    assert [each.rating for each in chessrate.history(book).players] == [1510, 1490]
    press(tab, "New")
    drop(tab, book, "club.xlsx")
    expect_list(tab, {"<i>Bob": 1510, "Cy": 1490})
    tab.get_by_text("Fitted ratings").click()
    expect(tab.locator(".fitted")).to_contain_text("<i>Bob won every game")


def test_the_second_month_of_a_stored_club(tab, server):
    event = (EXAMPLES / "spring-open.trf").read_text("utf-8")
    backup = stored_with("run", {"version": 1, "sections": [{"id": "a", "text": event}]})
    restore(tab, server, backup, "Made-up club")
    before = {"Ann Alder": 1610, "Bob Birch": 1590, "Cy Cedar": 1500}
    expect_list(tab, before)
    drop(tab, (STORED / "games.csv").read_bytes() + b"2026-02-05,Cyrus,Eve,1-0\n")
    summary = tab.get_by_role("region", name="What the file would change")
    expect(summary.get_by_role("status")).to_contain_text("1 new game. 3 games in all, 2 known")
    summary.get_by_label("Who is Cyrus?").select_option(label="Cy Cedar")
    expect_list(tab, before)
    tab.reload()
    press(summary, "Confirm")
    expect_list(tab, before | {"Cy Cedar": 1510, "Eve": 1490})

    choose(tab, "Games")
    press(tab, "Edit Cy Cedar 1–0 Eve")
    press(tab, "Delete")
    drop(tab, sheet("2026-02-05,Cyrus,Eve,1-0"))
    expect(summary).to_contain_text("Deleted here, and left out: 1")
    tab.get_by_label("Add an event from").select_option(label="Other")
    expect(summary).to_contain_text(f"{chessrate.history(event.encode()).games} new games")


def test_how_a_file_is_read_is_settled_first_and_an_import_can_be_undone(tab, server):
    both = (STORED.parents[1] / "faults" / "club-both-sides.csv").read_bytes()
    summary = tab.get_by_role("region", name="What the file would change")
    tab.goto(server + CLUB)
    drop(tab, both)
    expect(summary).to_contain_text("listed twice")
    tab.get_by_text("How to read the file").click()
    tab.get_by_label("Kept from both sides").select_option("yes")
    expect(summary).to_contain_text("2 new games")
    press(summary, "Confirm")

    drop(tab, sheet("2026-02-05,Eve,Fay,1-0"))
    expect(summary).to_contain_text("kept from an earlier file")
    tab.get_by_label("Kept from both sides").select_option("")
    press(summary, "Confirm")
    expect(column(tab, "Leaderboard", ".link")).to_have_count(5)
    drop(tab, both + b"2026-02-12,Gil,Eve,win\n")
    expect(tab.get_by_label("Kept from both sides")).to_have_value("yes")
    press(summary, "Confirm")
    expect(column(tab, "Leaderboard", ".link")).to_have_count(6)
    press(tab, "Undo")
    expect(column(tab, "Leaderboard", ".link")).to_have_count(5)


def test_a_file_that_was_saved_before_clubs_were_kept_can_become_one(tab, server):
    files = [{"name": "old.csv", "content": sheet("2026-01-08,Ann,Rob,1-0").decode()}]
    fields = {"files": files, "k": "20", "compare_k": "yes", "alias": "Rob=Bob"}
    restore(tab, server, stored_with("club", fields), "Other")
    expect(column(tab, "Leaderboard", "b")).to_have_text(["1510", "1490"])
    press(tab, "Keep as a club")
    expect_list(tab, {"Ann": 1510, "Bob": 1490})
    open_view(tab, "Saved")
    expect(tab.get_by_role("listitem", name="old", exact=True)).to_contain_text("2 members, 1 game")


def test_a_file_too_large_to_keep_is_rated(tab, server):
    tab.goto(server + CLUB)
    drop(tab, sheet(*["2026-01-08,Ann,Bob,1/2-1/2"] * 20_001))
    expect(tab.locator(".not-kept")).to_contain_text("up to 20,000 games")
    expect(tab.get_by_role("heading", name="Leaderboard after 20,001 games")).to_be_visible()


def test_a_club_from_a_later_page_is_left_alone(tab, server):
    restore(tab, server, stored_with("club", {"version": 3}), "Other")
    expect(tab.get_by_role("alert")).to_contain_text("newer version")
    expect(tab.get_by_label("Choose files")).to_have_count(0)


def test_ones_own_file_is_not_added_to_the_example(tab, server):
    tab.goto(f"{server}#v=1&view=club")
    tab.get_by_role("button", name="Try a made-up example").click()
    expect(tab.get_by_text("Leaderboard after 68 games")).to_be_visible()
    expect(tab.get_by_text("This is a made-up example.")).to_be_visible()
    upload(tab, EXAMPLES / "club-june.csv")
    expect(tab.get_by_text("Leaderboard after 4 games")).to_be_visible()


@pytest.mark.parametrize(("stored", "shown", "rating"), [(None, "", 1516), (True, "yes", 1816)])
def test_an_older_club_shows_whether_it_uses_its_files_ratings(tab, server, stored, shown, rating):
    fields = Organiser(RATED).fields | {"version": 1, "file_ratings": stored}
    restore(tab, server, stored_with("club", fields), "Other")
    expect_list(tab, {"Ann": rating, "Bob": rating - 32})
    setting = tab.get_by_label("Use the file's ratings")
    expect(setting).to_have_value(shown)
    setting.select_option(label="No" if stored else "Yes")
    expect_list(tab, {"Ann": 1516, "Bob": 1484} if stored else {"Ann": 1816, "Bob": 1784})


def test_a_readers_questions_are_answered_in_the_summary(tab, server):
    summary = tab.get_by_role("region", name="What the file would change")
    rows = (f"0{day}/02/2026{row[10:]}" for day, row in enumerate(NAMESAKES, 3))
    tab.goto(server + CLUB)
    drop(tab, sheet(*rows, header=WITH_IDS))
    expect(summary.get_by_label("Date order")).to_have_attribute("aria-invalid", "true")
    summary.get_by_label("Date order").select_option("day-first")
    expect(summary).to_contain_text("has no ID here")
    summary.get_by_label("Aliases").fill("Bob=Bob (ID 1003)")
    expect(summary.get_by_label("Files repeat games")).to_be_visible()
    press(summary, "Confirm")
    expect(tab.get_by_text("Leaderboard after 3 games")).to_be_visible()
