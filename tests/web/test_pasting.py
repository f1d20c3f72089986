"""Text as a browser puts it on the clipboard, pasted with the keyboard."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.samples import CORPUS
from tests.web.driving import column, open_view

HERE = Path(__file__).parent
# Real pages may not be published, so they are read only where they have been put.
REAL = CORPUS.parent / "faults" / "real"


def paste(page, server, view):
    page.goto(server)
    open_view(page, view)
    page.get_by_text("Paste text instead").click()
    page.get_by_label("Pasted text").press("ControlOrMeta+v")


def copy_all(page, markup):
    page.set_content(markup)
    page.keyboard.press("ControlOrMeta+a")
    page.keyboard.press("ControlOrMeta+c")


def copy_text(page, text):
    page.set_content("<textarea></textarea>")
    page.locator("textarea").fill(text)
    page.keyboard.press("ControlOrMeta+a")
    page.keyboard.press("ControlOrMeta+c")


def test_a_table_copied_from_a_page(tab, server):
    copy_all(tab, (HERE / "clipboard" / "crosstable.html").read_text("utf-8"))
    paste(tab, server, "Tournament")
    captured = (HERE / "clipboard" / "crosstable.txt").read_text("utf-8")
    expect(tab.get_by_label("Pasted text")).to_have_value(captured)
    names = ["Alder, Ann", "Müller, Ben", "Cedar, Cy", "Dogwood, Di"]
    expect(column(tab, "Standings", ".link")).to_have_text(names)


def test_a_later_copy_of_a_table_keeps_its_corrections(tab, server):
    games = "white,black,result\nAnn,Bob,1-0\nCy,Di,0-1\nAnn,Cy,1-0\n"
    copy_text(tab, games)
    paste(tab, server, "Tournament")
    tab.get_by_label("Rating of Ann").fill("1777")
    other = tab.context.new_page()
    copy_text(other, f"{games}Bob,Di,1-0\n")
    tab.get_by_label("Pasted text").press("ControlOrMeta+a")
    tab.get_by_label("Pasted text").press("ControlOrMeta+v")
    expect(tab.get_by_text("keeping your corrections")).to_be_visible()
    expect(tab.get_by_label("Rating of Ann")).to_have_value("1777")


def test_a_clubs_games_copied_from_a_page(tab, server):
    rows = [("White", "Black", "Result"), ("Ann&nbsp;Alder", "<a href=b>Ben Birch</a>", "0 - 1")]
    copy_all(tab, "<table>" + "".join(f"<tr><td>{'<td>'.join(row)}" for row in rows) + "</table>")
    paste(tab, server, "Club")
    expect(column(tab, "Leaderboard", ".link")).to_have_text(["Ben Birch", "Ann Alder"])


@pytest.mark.parametrize("part", ["page", "table"])
def test_text_copied_from_chess_results(tab, server, cli, part):
    path = REAL / f"chess-results-pasted-{part}.txt"
    if not path.exists():
        pytest.skip("The real clipboard text is not here")
    copy_text(tab, path.read_text("utf-8"))
    paste(tab, server, "Tournament")
    ran = cli("rate", path, "--json")
    assert ran.status == 0
    names = [player["name"] for player in ran.json["events"][0]["players"]]
    expect(column(tab, "Standings", ".link")).to_have_text(names[:100])
