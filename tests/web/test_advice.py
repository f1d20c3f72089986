"""Advice on the page names what is on the screen."""

import random
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

import chessrate
from chessrate import InputError
from chessrate.api.requests import find_command
from chessrate.model.notes import on_command_line, worded
from chessrate.web import views
from chessrate.web.assets import PAGE
from chessrate.web.fields import wording_for
from tests.samples import text_of
from tests.web.driving import new_ratings


def on_the_page(command, remedy, system="uschess"):
    return worded("", remedy, wording_for(find_command(command).options, system)).strip()


@pytest.mark.parametrize(
    ("command", "mention", "typed", "shown"),
    [
        ("rate", "{players: born}", "born in --players", "“Born” on a player's card"),
        (
            "rate",
            "{players: floor peak}",
            "floor or peak in --players",
            "“Floor” on a player's card, or peak as a column of a “Players file”",
        ),
        ("career", "{rating: rapid}", "--rating, written like rapid:1720", "“First rapid rating”"),
        (
            "career",
            "{files: list}",
            "list as a column of the log",
            "“Month of its list”, under a game's “Edit”",
        ),
    ],
)
def test_a_part_of_an_option_in_each_way_in(command, mention, typed, shown):
    assert worded("", mention, on_command_line).strip() == typed
    assert on_the_page(command, mention) == shown


def test_a_cell_is_named_only_under_a_system_that_has_it():
    assert on_the_page("rate", "{players: born}", "fide") == "“Born” on a player's card"
    assert on_the_page("rate", "{players: born}", "elo") == "born as a column of a “Players file”"


def test_every_column_of_a_log_that_is_advised_is_a_field_of_a_game():
    sources = (path.read_text("utf-8") for path in Path(chessrate.__file__).parent.rglob("*.py"))
    mentions = {each for source in sources for each in re.findall(r"\{files: [a-z_ ]+\}", source)}
    labels = re.findall(r"“(.+?)”", on_the_page("career", " ".join(mentions)))
    form = (PAGE / "views/record/games.js").read_text("utf-8")
    assert labels
    assert [label for label in labels if f'"{label}"' not in form and label != "Edit"] == []


def test_a_tournaments_note_points_to_the_cell():
    request = {"files": {"name": "event.trf", "content": text_of("event.trf")}, "system": "fide"}
    notes = " ".join(views.VIEWS["tournament"](request)["events"][0]["notes"])
    assert "Give “K” on a player's card." in notes


def test_an_encoding_is_advised_only_for_text():
    photograph = b"\xff\xd8\xff\xe0\0\x10JFIF\0" + random.Random(1).randbytes(50_000)
    table = "white,black,result\nИван,Ann,1-0\n".encode("utf-16-le")
    for content, is_advised in ((photograph, False), (table, True)):
        with pytest.raises(InputError, match="not a text file") as caught:
            chessrate.rate(content)
        assert ("encoding" in str(caught.value)) == is_advised


def test_opponents_are_named_in_their_rows(tab, server):
    """Three wins at K 37.85 gain 56.8, and without a repeat, a bonus of all of that above 20."""
    tab.goto(f"{server}#v=1&view=event&system=uschess&rating=1600&games=W1600+W1600+W1600")
    expect(tab.get_by_text("give their names, in the games' rows")).to_be_visible()
    expect(new_ratings(tab)).to_have_text("1694")
    for game in (1, 3):
        tab.get_by_label(f"Name in game {game}").fill("Lee, Ann")
    expect(new_ratings(tab)).to_have_text("1657")
