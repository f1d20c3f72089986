"""Event and Norm, in which each game is a row."""

import re

import pytest
from playwright.sync_api import expect

from tests.web.driving import (
    add_game,
    choose,
    column,
    fill,
    game_rows,
    new_ratings,
    open_view,
    paste,
)

# 5.5 points against an average of 2422, with every title and federation that an IM norm needs.
EIGHT = (
    "W2210//GER W2315/FM/FRA D2540/GM/IND W2405/IM/ESP "
    "L2580/GM/UKR W2350/FM/GER D2470/IM/POL D2505/GM/NOR"
)


@pytest.fixture
def event(tab, server):
    tab.goto(f"{server}#v=1&view=event")
    fill(tab, rating=1600)
    return tab


@pytest.fixture
def norm(tab, server):
    tab.goto(f"{server}#v=1&view=norm")
    return tab


def click(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def test_ones_own_games_are_the_only_ones(page):
    open_view(page, "Event")
    fill(page, rating=1600)
    for opponent, result in ((1700, "Win"), (1650, "Draw"), (1800, "Loss")):
        add_game(page, opponent, result)
    expect(new_ratings(page)).to_have_text("1609")
    expect(column(page, "Games", ".change")).to_have_text(["+12.8", "+1.4", "−4.8"])
    expect(page.get_by_role("img", name="ending at +9.4")).to_be_visible()


def test_a_row_is_edited_given_its_result_and_removed(event):
    add_game(event, 1700, "Win")
    add_game(event, 1650, "To play")
    expect(new_ratings(event)).to_have_text("1613")
    event.get_by_label("Result in game 2").select_option("Draw")
    expect(new_ratings(event)).to_have_text("1614")

    opponent = event.get_by_label("Opponent in game 2")
    for slip in ("", "1", "17", "16 5"):
        opponent.fill(slip)
        opponent.blur()
        expect(opponent).to_have_accessible_description(
            re.compile(f"{slip}.*rating|rating.*{slip}")
        )
    opponent.fill("1600")
    expect(new_ratings(event)).to_have_text("1613")
    click(event, "Remove game 1")
    expect(new_ratings(event)).to_have_text("1600")
    click(event, "Undo")
    expect(new_ratings(event)).to_have_text("1613")


def test_a_removed_row_comes_back_after_a_reload_and_later_games_stay(tab, server):
    tab.goto(f"{server}#v=1&view=event&rating=1600&games=W1700+D1650")
    click(tab, "Remove game 1")
    add_game(tab, 1800, "Loss")
    expect(new_ratings(tab)).to_have_text("1597")
    expect(tab.get_by_role("group", name="Last change")).to_contain_text("Removed game 1.")
    tab.reload()
    click(tab, "Undo")
    expect(column(tab, "Games", ".change")).to_have_text(["+12.8", "+1.4", "−4.8"])


def test_a_game_to_play_that_is_entered_again_counts_once(event):
    add_game(event, 1700, "To play")
    add_game(event, 1650, "To play")
    add_game(event, 1700, "Win")
    paste(event, event.get_by_label("Or paste games"), "D1650")
    expect(new_ratings(event)).to_have_text("1614")
    expect(game_rows(event)).to_have_count(2)


@pytest.mark.parametrize("field", ["Or paste games", "Add a game"])
@pytest.mark.parametrize("text", ["W1700,D1650,L1800", "1700\t1\r\n1650\t½\r\n1800\t0\r\n"])
def test_a_paste_fills_rows_and_undo_takes_it_back(event, field, text):
    paste(event, event.get_by_label(field), text)
    expect(game_rows(event)).to_have_count(3)
    expect(new_ratings(event)).to_have_text("1609")
    click(event, "Undo")
    expect(game_rows(event)).to_have_count(0)
    expect(event.get_by_label("Or paste games")).to_have_value("")


def test_text_that_is_not_games_stays_to_be_corrected(event):
    box = event.get_by_label("Or paste games")
    paste(event, box, "W1700 Q1650")
    expect(box).to_have_accessible_description(re.compile("'Q1650' is not a game"))
    expect(box).to_have_value("W1700 Q1650")


def test_each_system_has_its_own_settings(event):
    add_game(event, 1600, "Win")
    event.get_by_text("More options").click()
    fill(event, prior_games=6)
    expect(new_ratings(event)).to_have_text("1620")
    choose(event, "US Chess")
    expect(event.locator("[name=prior_games]")).to_have_value("")
    choose(event, "FIDE")
    expect(event.locator("[name=prior_games]")).to_have_value("6")


def test_the_us_chess_rows_add_up(tab, server):
    tab.goto(
        f"{server}#v=1&view=event&system=uschess&rating=1300&games=W1500+W1600+W1700+W1400+bye"
    )
    table = tab.get_by_role("table", name="Games")
    expect(table.get_by_role("rowheader")).to_have_text(["Bonus", "Total"])
    *parts, total = map(float, table.locator(".change").all_inner_texts())
    assert sum(parts) == pytest.approx(total, abs=0.25)
    expect(table.get_by_role("cell", name="Bye", exact=True)).to_be_visible()


def test_a_norm_is_not_helped_by_an_examples_federation(norm):
    paste(norm, norm.get_by_label("Or paste games"), "D2500/GM/IND " * 5 + "D2500/GM/FRA " * 4)
    expect(new_ratings(norm)).to_have_text(["No", "Depends"])
    fill(norm, federation="IND")
    expect(new_ratings(norm)).to_have_text(["No", "No"])


def test_a_norm_with_a_fault_does_not_ask_for_the_rounds_again(norm):
    fill(norm, federation="Germany", games=EIGHT)
    expect(norm.get_by_role("alert")).to_contain_text("three letters")
    expect(norm.locator(".verdict")).to_have_text("Your norms will be here.")


def test_a_norm_after_eight_rounds_says_what_the_ninth_needs(norm):
    fill(norm, federation="GER", games=EIGHT.rpartition(" ")[0])
    expect(new_ratings(norm)).to_have_text(["Not yet", "Not yet"])
    fill(norm, games=EIGHT)
    expect(new_ratings(norm)).to_have_text(["In reach", "In reach"])
    expect(norm.locator(".from").first).to_contain_text("Needs a win against")
    expect(norm.locator(".from").last).to_contain_text("even a loss is enough")

    add_game(norm, 2430, "To play")
    expect(norm.locator(".from").last).to_contain_text("even a loss is enough")
    expect(norm.get_by_text("✓")).to_have_count(0)
    expect(column(norm, "IM norm", "td:nth-child(3)").first).to_have_text("8")


@pytest.mark.parametrize(
    ("button", "verdict"),
    [("Full-point bye", "Yes"), ("Forfeit win", "Yes"), ("Other bye or forfeit loss", "No")],
)
def test_a_norm_with_a_round_that_was_not_played(norm, button, verdict):
    fill(norm, federation="GER", rounds=9)
    click(norm, button)
    paste(norm, norm.get_by_label("Or paste games"), EIGHT)
    expect(game_rows(norm)).to_have_count(9)
    expect(new_ratings(norm).last).to_have_text(verdict)


def test_a_norm_waits_for_the_number_of_rounds_and_a_result_fills_the_unknown_row(norm):
    fill(norm, federation="GER", games=f"bye {EIGHT}")
    expect(new_ratings(norm).last).to_have_text("Depends")
    fill(norm, rounds=10, games=f"bye {EIGHT} ?")
    expect(new_ratings(norm).last).to_have_text("In reach")
    add_game(norm, 2430, "Draw")
    expect(new_ratings(norm).last).to_have_text("Yes")
    expect(game_rows(norm)).to_have_count(10)
