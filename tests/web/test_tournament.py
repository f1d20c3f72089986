"""The Tournament view: its figures, and what happens to what is entered in it."""

import io
import json
import re

import openpyxl
import pytest
from playwright.sync_api import expect

from benchmarks.made_up import spread_of_ratings, swiss_trf
from tests.samples import EXAMPLES, FOLDER, text_of
from tests.samples.builders import workbook
from tests.web.driving import column, download, fill, open_view, upload

SPRING_OPEN = EXAMPLES / "spring-open.trf"
GAMES = "white,black,result\nAnn,Ben,1-0\nCy,Di,1-0\nAnn,Cy,0-1\n"
TOO_WIDE = """[...document.querySelectorAll(".scrolls")]
  .filter((each) => each.scrollWidth > each.clientWidth).map((each) => each.scrollWidth)"""
TOO_SMALL = """[...document.querySelectorAll("main :is(button, .button, summary, select, .check)")]
  .filter((each) => each.checkVisibility() && Math.min(each.offsetWidth, each.offsetHeight) < 44)
  .map((each) => each.textContent)"""


@pytest.fixture
def view(tab, server):
    tab.goto(f"{server}#v=1&view=tournament")
    return tab


def settled(page):
    expect(page.locator(".detail:not(.stale) .roster")).to_be_visible()


def open_options(page):
    page.get_by_text("System, date and other options").click()


def standings_of(ran):
    return [str(p["new_rating"] or "unrated") for p in ran.json["events"][0]["players"]]


def test_tournament(page, cli, tmp_path):
    example = EXAMPLES / "spring-open.trf"
    open_view(page, "Tournament")
    page.get_by_role("button", name="Try a made-up example").click()
    ratings, names = column(page, "Standings", "b"), column(page, "Standings", ".link")
    expect(ratings).to_have_text(standings_of(cli("rate", example, "--json")))

    page.get_by_label("K of Birch, Bruno").fill("x")
    expect(page.get_by_label("K of Birch, Bruno")).to_have_accessible_description(
        re.compile("K must")
    )
    page.get_by_label("K of Birch, Bruno").fill("40")
    page.get_by_label("Rating of Alder, Ada").fill("2000")
    (tmp_path / "players.csv").write_text("number,k,rating\n2,40,\n1,,2000\n")
    edited = ["rate", example, "--players", tmp_path / "players.csv"]
    expect(ratings).to_have_text(standings_of(cli(*edited, "--json", "-o", tmp_path / "r.csv")))

    assert download(page, "CSV") == (tmp_path / "r.csv").read_bytes()
    assert openpyxl.load_workbook(io.BytesIO(download(page, "Excel"))).active["E2"].value == 2000
    assert b"Birch, Bruno" in download(page, "HTML report")

    page.get_by_role("button", name="Name", exact=True).click()
    expect(names.last).to_have_text("Larch, Lena")
    page.get_by_label("Find a player").fill("elise")
    expect(names).to_have_text(["Elm, Élise"])
    names.click()
    expect(page.get_by_role("dialog").locator("tbody tr")).to_have_count(5)
    expect(page.get_by_role("dialog").get_by_text("The working")).to_be_visible()


def test_ways_to_give_a_file(page, cli, tmp_path):
    open_view(page, "Tournament")
    upload(page, FOLDER / "msa.txt")
    expect(column(page, "Standings", "b")).to_have_text(
        standings_of(cli("rate", FOLDER / "msa.txt", "--json"))
    )
    expect(page.get_by_text("of 5 agree with the official result")).to_be_visible()
    page.get_by_label("Section").select_option(index=1)
    expect(page.get_by_label("Rating of CY CEDAR")).to_have_value("909")

    markup = '<img src=x onerror="alert(1)"><b>Bold</b>'
    (tmp_path / "games.xlsx").write_bytes(
        workbook([["white", "black", "result"], [markup, "B", "1-0"]])
    )
    upload(page, tmp_path / "games.xlsx")
    expect(column(page, "Standings", ".link")).to_have_text([markup, "B"])
    expect(page.locator("main img")).to_have_count(0)

    page.get_by_text("Paste text instead").click()
    fill(page, pasted="Hello")
    page.get_by_role("button", name="Use this text in place of the file").click()
    expect(page.get_by_role("alert")).to_contain_text("not a kind of file that is known")
    fill(page, pasted=text_of("vega.txt"))
    expect(column(page, "Standings", ".link")).to_have_count(5)

    dropped = page.evaluate_handle(
        "() => { const data = new DataTransfer();"
        "data.items.add(new File(['white,black,result\\nC,D,0-1\\n'], 'x.csv')); return data; }"
    )
    page.locator(".drop").dispatch_event("drop", {"dataTransfer": dropped})
    expect(column(page, "Standings", ".link")).to_have_text(["D", "C"])


def test_a_trf_download_is_the_commands(page, cli, tmp_path):
    open_view(page, "Tournament")
    upload(page, FOLDER / "crosstable.csv")
    page.get_by_text("Details for the TRF").click()
    fill(page, city="Nowhere")
    cli("trf", FOLDER / "crosstable.csv", "--city", "Nowhere", "-o", tmp_path / "out.trf")
    assert download(page, "TRF") == (tmp_path / "out.trf").read_bytes()
    expect(page.get_by_role("group", name="About the TRF")).to_contain_text("The chief arbiter")


def test_a_second_file_starts_afresh(view, cli):
    upload(view, SPRING_OPEN)
    open_options(view)
    view.get_by_text("Details for the TRF").click()
    fill(view, k=10, date="2026-01-05", city="Elsewhere")
    view.get_by_label("Rating of Alder, Ada").fill("2000")
    view.get_by_label("Find a player").fill("alder")
    upload(view, SPRING_OPEN)
    expect(view.get_by_text("1 correction")).to_be_visible()

    upload(view, FOLDER / "event.trf")
    expected = standings_of(cli("rate", FOLDER / "event.trf", "--json"))
    expect(column(view, "Standings", "b")).to_have_text(expected)
    for name in ("k", "date", "city"):
        expect(view.locator(f"[name={name}]")).to_have_value("")
    assert b"Elsewhere" not in download(view, "TRF")


def test_a_second_club_starts_afresh(view):
    open_view(view, "Club")
    upload(view, EXAMPLES / "club-ladder.csv")
    fill(view, k=64)
    view.get_by_label("System").select_option("glicko2")
    upload(view, FOLDER / "games.csv")
    view.get_by_role("button", name="Start another club").click()
    expect(view.locator("[name=k]")).to_have_value("")


def test_a_keystroke_in_the_paste_box_loses_nothing(view):
    upload(view, SPRING_OPEN)
    view.get_by_label("Rating of Alder, Ada").fill("2000")
    view.get_by_text("Paste text instead").click()
    view.get_by_label("Pasted text").press("x")
    settled(view)
    expect(view.get_by_label("Rating of Alder, Ada")).to_have_value("2000")

    fill(view, pasted=GAMES)
    view.get_by_label("Rating of Cy").fill("1900")
    # A new first game gives every player another number.
    view.get_by_label("Pasted text").press("Control+Home")
    view.keyboard.press("End")
    view.keyboard.type("\nEd,Flo,1-0")
    expect(view.get_by_label("Rating of Flo")).to_have_value("1500")
    settled(view)
    expect(view.locator(".cell.edited")).to_have_accessible_name("Rating of Cy")

    fill(view, pasted=GAMES.replace("Ann", "Gus"))
    expect(view.get_by_label("Rating of Gus")).to_be_visible()
    expect(view.get_by_label("Rating of Cy")).to_have_value("1500")


@pytest.mark.parametrize(("clicks", "row"), [(1, 0), (2, 10)], ids=["falling", "rising"])
def test_typing_in_a_sorted_table(view, clicks, row):
    upload(view, SPRING_OPEN)
    view.get_by_role("button", name="Rating", exact=True).click(click_count=clicks)
    cell = view.get_by_label("Rating of Alder, Ada")
    name = column(view, "Standings", ".link").nth(row)
    cell.click()
    for digit in "1234":
        with view.expect_response("**/page/tournament-corrected"):
            view.keyboard.press(digit)
        settled(view)
        expect(cell).to_be_focused()
    expect(cell).to_have_value("1234")
    expect(name).to_have_text("Alder, Ada")
    view.get_by_label("Find a player").click()
    expect(name).not_to_have_text("Alder, Ada")


def test_a_first_digit_does_not_sort_its_row_off_the_page(view, tmp_path):
    (tmp_path / "large.trf").write_text(swiss_trf(spread_of_ratings(120), 3))
    upload(view, tmp_path / "large.trf")
    view.get_by_role("button", name="Rating", exact=True).click()
    column(view, "Standings", ".cell").first.click()
    with view.expect_response("**/page/tournament-corrected"):
        view.keyboard.press("2")
    settled(view)
    view.keyboard.type("450")
    expect(view.locator(".cell.edited")).to_have_value("2450")


def test_a_correction_stays_on_its_list(view):
    upload(view, FOLDER / "msa.txt")
    cell = view.get_by_label("Rating of CY CEDAR")
    cell.fill("1850")
    view.get_by_label("Section").select_option(index=1)
    expect(cell).to_have_value("909")
    open_options(view)
    view.locator("[name=kind]").first.select_option("quick")
    expect(view.get_by_label("Section")).to_have_count(0)
    settled(view)
    expect(cell).to_have_value("909")
    expect(view.get_by_text("1 correction, 1 not in use")).to_be_visible()
    cell.fill("950")
    view.locator("[name=kind]").first.select_option("regular")
    cell.blur()
    expect(cell).to_have_value("1850")


def test_an_error_is_beside_its_field(view, tmp_path):
    upload(view, SPRING_OPEN)
    view.get_by_text("Details for the TRF").click()
    fill(view, round_dates="soon")
    expect(view.get_by_label("Round dates")).to_have_accessible_description(re.compile("'soon'"))
    fill(view, round_dates="")

    open_options(view)
    cell = view.get_by_label("K of Birch, Bruno")
    cell.fill("40")
    (tmp_path / "players.csv").write_text("number,k\n1,x\n")
    view.get_by_label("Players file").set_input_files(tmp_path / "players.csv")
    expect(view.locator(".extra-file")).to_contain_text("players.csv: line 2")
    expect(view.get_by_role("alert")).to_have_count(1)
    (tmp_path / "players.csv").write_text("number,k\n1,10\n")
    view.get_by_label("Players file").set_input_files(tmp_path / "players.csv")
    cell.fill("x")
    expect(cell).to_have_accessible_description(re.compile("K must"))

    view.get_by_label("Find a player").fill("alder")
    expect(view.get_by_role("alert")).to_contain_text("Birch, Bruno: K x")
    view.locator(".refused").get_by_role("button").click()
    settled(view)

    view.get_by_label("System").select_option("elo")
    view.get_by_label("Floor of Alder, Ada").fill("3000")
    expect(view.locator(".refused")).to_contain_text("The floor of Alder, Ada")
    expect(view.get_by_role("alert")).to_have_count(1)


def test_what_a_trf_lacks_and_invents_is_kept_up_to_date(view):
    view.get_by_text("Paste text instead").click()
    fill(view, pasted=GAMES)
    open_options(view)
    view.get_by_label("System").select_option("fide")
    expect(view.locator(".title")).to_contain_text("no date given, so rated as of today")
    download(view, "TRF")
    about = view.get_by_role("group", name="About the TRF")
    for text in ("The city", "may not be the rounds that were played", "has no date"):
        expect(about).to_contain_text(text)
    expect(view.get_by_role("main")).not_to_contain_text(re.compile("--[a-z]|chessrate [a-z]"))
    view.get_by_text("Details for the TRF").click()
    fill(view, city="Nowhere", date="2026-03-14")
    expect(about).not_to_contain_text(re.compile("The city|has no date"))
    expect(about).to_contain_text("The chief arbiter")


def test_the_search_box_knows_both_spellings(view):
    view.get_by_text("Paste text instead").click()
    games = "Mueller, Jan;Müller, Eva;1-0\nMuller, Al;Weiß, Łukasz;1-0"
    fill(view, pasted=f"white;black;result\n{games}\n")
    for search, found in (
        ("Müller", ["Mueller, Jan", "Muller, Al", "Müller, Eva"]),
        ("mueller", ["Mueller, Jan", "Müller, Eva"]),
        ("lukasz weiss", ["Weiß, Łukasz"]),
    ):
        view.get_by_label("Find a player").fill(search)
        expect(column(view, "Standings", ".link")).to_have_text(found)


def test_downloads_are_named_after_the_event(view):
    def name_of(button):
        with view.expect_download() as started:
            view.get_by_role("button", name=button, exact=True).click()
        return started.value.suggested_filename

    upload(view, FOLDER / "msa.txt")
    assert name_of("CSV") == "MADE-UP-OPEN-ratings.csv"
    view.get_by_text("Details for the TRF").click()
    fill(view, name="Köln: Open 2026/27")
    assert name_of("TRF") == "Köln-Open-2026-27.trf"
    open_view(view, "Club")
    upload(view, EXAMPLES / "club-ladder.csv")
    assert name_of("Excel") == "club-ladder-leaderboard.xlsx"


def test_the_server_stores_and_removes_a_list(view):
    upload(view, SPRING_OPEN)
    view.get_by_text("FIDE's list", exact=True).click()
    chooser = view.get_by_label("Choose a list")
    content = (EXAMPLES / "standard_mar26frl.txt").read_bytes()
    chooser.set_input_files({"name": "x.txt", "mimeType": "text/plain", "buffer": content})
    expect(view.locator("[name=kind]").last).to_have_accessible_description(
        re.compile("Set “List”")
    )
    with view.expect_response("**/page/tournament"):
        chooser.set_input_files(EXAMPLES / "standard_mar26frl.txt")
    expect(view.get_by_text("2026-03, standard, 11 players")).to_be_visible()
    view.get_by_role("button", name="Remove 2026-03").click()
    expect(view.get_by_text("FIDE's list", exact=True)).to_be_visible()


def test_a_correction_on_a_phone(view):
    def fits():
        assert (
            view.get_by_role("main").evaluate("main => main.offsetLeft + main.scrollWidth") <= 320
        )
        assert view.evaluate(TOO_WIDE) == []
        assert view.evaluate(TOO_SMALL) == []

    view.set_viewport_size({"width": 320, "height": 640})
    upload(view, SPRING_OPEN)
    view.get_by_role("button", name="Alder, Ada").click()
    card = view.get_by_role("dialog")
    card.get_by_label("K of Alder, Ada").fill("x")
    expect(card.get_by_role("alert")).to_contain_text("K must")
    card.get_by_label("K of Alder, Ada").fill("40")
    expect(card.locator(".new strong")).to_have_text("2310")
    fits()
    card.get_by_role("button", name="Close").click()
    view.evaluate("document.querySelectorAll('details').forEach((each) => (each.open = true))")
    fits()
    open_view(view, "Club")
    upload(view, EXAMPLES / "club-ladder.csv")
    settled(view)
    fits()


def text_file(text):
    return {"name": "games.txt", "mimeType": "text/plain", "buffer": text.encode()}


def test_an_error_that_an_option_mends_shows_its_field(view):
    upload(view, text_file(GAMES + "Ben,Di,maybe\n"))
    skip = view.get_by_label("Skip bad rows")
    expect(skip).to_have_accessible_description(re.compile("line 5"))
    skip.check()
    expect(column(view, "Standings", "b")).to_have_count(4)


@pytest.mark.parametrize("ticked", ["yes", True])
def test_the_old_tick_for_both_sides_still_holds(tab, server, ticked):
    fields = {"pasted": "player,opponent,result\nAnn,Ben,win\nBen,Ann,loss\n", "both_sides": ticked}
    draft = {"id": "a", "view": "tournament", "name": "Match", "label": "", "fields": fields}
    records = [draft | {"updated": "2026-04-02T10:00:00.000Z"}]
    backup = json.dumps({"format": "chessrate backup", "version": 1, "records": records})
    tab.goto(f"{server}#v=1&view=saved")
    tab.get_by_label("Restore a backup").set_input_files(text_file(backup))
    expect(tab.get_by_text("Restored 1 record.")).to_be_visible()
    open_view(tab, "Tournament")
    expect(tab.get_by_label("Kept from both sides")).to_have_value("yes")
    expect(column(tab, "Standings", "b")).to_have_text(["1516", "1484"])


def test_a_playoff_is_told_from_its_match(view):
    tags = '[Event "Final"]\n[White "Ann"]\n[Black "Ben"]\n[WhiteElo "2100"]\n[BlackElo "2000"]\n'
    game = tags + '[Round "{}"]\n[TimeControl "{}"]\n[Result "1-0"]\n\n1. e4 1-0\n\n'
    upload(view, text_file(game.format(1, "5400+30") + game.format(2, "900+10")))
    open_options(view)
    view.locator("[name=system]").select_option("fide")
    expect(view.locator("[name=event] option")).to_have_text(
        ["1. FIDE standard: Final", "2. FIDE rapid: Final"]
    )
