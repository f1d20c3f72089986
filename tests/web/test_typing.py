"""Ratings as people type them in Game and Event, and where the answer appears."""

import pytest
from playwright.sync_api import expect

from chessrate.web import views
from chessrate.web.game_rows import rows_in_text
from tests.web.driving import fill, game_rows, new_ratings, paste

PHONE = {"width": 390, "height": 700}


@pytest.mark.parametrize("written", ["1.700", "1,700", "1700P12"])
def test_an_opponent_is_read_alike_in_a_row_and_in_a_paste(written):
    pasted = rows_in_text({"text": f"W{written}"})["rows"]
    for rows in (pasted, [{"result": "W", "opponent": written}]):
        answer = views.event({"system": "fide", "rating": "1,600", "rows": rows})
        assert answer["result"]["change"] == 12.8


def test_grouped_ratings_are_added_by_key_and_by_paste(tab, server):
    tab.goto(f"{server}#v=1&view=event&rating=1600")
    field = tab.get_by_label("Add a game")
    field.press_sequentially("1,700w")
    paste(tab, field, "1.650")
    field.press("d")
    expect(new_ratings(tab)).to_have_text("1614")
    expect(game_rows(tab)).to_have_count(2)


def test_a_provisional_rating_in_one_game(tab, server):
    """Six games at 1200 and a win against 1200 give 1200 + 400 / 7."""
    tab.goto(f"{server}#v=1&view=game&system=uschess&rating=1200P6&opponent=1200&result=win")
    expect(new_ratings(tab).first).to_have_text("1257")
    expect(tab.locator("main")).not_to_contain_text("0%")
    fill(tab, rating=1200, opponent="1200P6")
    expect(new_ratings(tab).last).to_have_text("1143")


@pytest.mark.parametrize(
    ("link", "label"),
    [
        ("game&system=fide&rating=1600", "Opponent's rating"),
        ("event&system=fide&games=W1700", "Your rating"),
        ("event&system=elo&games=W1700", "Your rating"),
        ("event&system=uschess&rating=1700&games=W1700", "Floor"),
        ("event&system=fide&rating=1600&games=W1700", "Opponent in game 1"),
    ],
)
def test_a_rating_is_left_in_peace_while_it_is_typed(tab, server, link, label):
    tab.set_viewport_size(PHONE)
    tab.goto(f"{server}#v=1&view={link}")
    field, settled = tab.get_by_label(label, exact=True), tab.locator(".verdict[aria-busy=false]")
    tab.wait_for_load_state("networkidle")
    field.click()
    field.select_text()
    place = field.bounding_box()
    for digit in "1650":
        with tab.expect_response("**/page/*"):
            field.press(digit)
        settled.wait_for()
        assert tab.locator(".fault, .warnings").count() == 0
        assert field.bounding_box() == place


def test_a_rating_that_is_left_half_typed_is_a_mistake(tab, server):
    tab.goto(f"{server}#v=1&view=event&games=W1700")
    fill(tab, rating=16)
    tab.keyboard.press("Tab")
    expect(tab.get_by_role("alert")).to_contain_text("'16'")
    fill(tab, rating=160)
    tab.keyboard.press("Enter")
    expect(tab.get_by_role("list", name="Warnings")).to_contain_text("160")


def test_the_answer_to_a_target_is_in_sight(tab, server):
    tab.set_viewport_size(PHONE)
    tab.goto(f"{server}#v=1&view=event&rating=1600&games={'D1600+' * 7}1600+1600")
    tab.locator("[name=target]").click()
    tab.keyboard.type("1610")
    expect(tab.get_by_text("To reach 1610 you need 1½ from 2 games.")).to_be_in_viewport(ratio=1)
