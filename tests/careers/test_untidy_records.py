"""Nothing in a record is dropped, doubled or misplaced without a word."""

import re
from datetime import date

import pytest

from chessrate import InputError, career, elo, rate, uschess
from chessrate.reports.career import career_document
from chessrate.reports.text import render_text
from tests.careers.helpers import HEADER, codes, lists_of, log, main_career
from tests.samples import CORPUS, FOLDER, named, needs_corpus, text_of

NAMED = "date,event,opponent,opponent_rating,colour,result"
SYSTEMS = ["fide", "uschess", "elo"]


def test_an_event_in_progress_on_the_date_keeps_its_own_list():
    games = log("2026-02-26,A,1800,1", "2026-03-04,A,1800,1")
    found = main_career(games, rating=1800, date="2026-03-02")
    assert (found.rating, found.live_rating, found.next_rating) == (1800, 1810, 1810)


def test_a_long_event_with_no_days_for_its_games_lands_after_its_end():
    games = log("A,2026-01-10,2026-04-10,1800,1", header="event,start,end,opponent_rating,result")
    lists = lists_of(main_career(games, rating=1800))
    assert (lists["2026-04"], lists["2026-05"]) == (1800, 1810)


def test_the_next_list_is_next_months_though_the_first_game_is_later():
    assert main_career(log("2027-02-10,A,1800,"), rating=1800).next_list == date(2026, 11, 1)


@pytest.mark.parametrize("system", SYSTEMS)
def test_an_old_game_with_no_result_is_named_and_holds_nothing_back(system):
    games = log("2026-03-07,A,1800,1", "2026-03-07,A,1800,")
    assert main_career(games, system, rating=1800).rating > 1800
    assert "no-result" in codes(games, system, rating=1800)


@pytest.mark.parametrize("system", SYSTEMS)
def test_games_beyond_the_outlook_are_mentioned(system):
    soon, later = "2026-10-17,A,1800,", "2026-12-12,B,1800,"
    assert "beyond-the-outlook" in codes(log(soon, later), system, rating=1800)
    assert not {"beyond-the-outlook", "no-result"} & codes(log(soon), system, rating=1800)


@pytest.mark.parametrize("system", SYSTEMS)
def test_an_earlier_published_figure_is_the_start(system):
    found = main_career(log("2026-03-07,A,1700,0.5"), system, published={"2026-01": 1700})
    assert (found.first_rating, found.rating) == (1700, 1700)


@pytest.mark.parametrize("system", ["fide", "uschess"])
@pytest.mark.parametrize("figure", ["2199-01=1700", "blitz:2026-04=1500", "2025-01=1700"])
def test_a_published_figure_that_fits_nowhere_is_a_warning(system, figure):
    result = career(log("2026-03-07,A,1800,0.5"), system=system, rating=1800, published=[figure])
    assert result.careers[0].rating == 1800
    assert "published-not-used" in {note.code for note in result.messages}


def test_each_supplement_after_one_event_is_shown():
    published = {"2026-04": 1800, "2026-06": 1850}
    found = main_career(log("2026-03-07,A,1800,0.5"), "uschess", rating=1800, published=published)
    assert {each.list: each.published for each in found.periods} == published
    assert [each.cause is None for each in found.periods] == [True, False]


@pytest.mark.parametrize("system", SYSTEMS)
@pytest.mark.parametrize("row", ["9999-12-30,A,1800,,", "2026-03-07,A,1800,1,2025-04"])
def test_an_impossible_date_or_list_names_its_row(system, row):
    with pytest.raises(InputError, match="line 2"):
        main_career(log(row, header=f"{HEADER},list"), system)


def test_two_ratings_for_one_list_are_refused():
    with pytest.raises(InputError, match="two ratings"):
        main_career(log("2026-03-07,A,1800,1"), rating=[1700, 1800])


@pytest.mark.parametrize(
    "names", [("City Open", "City Open Blitz"), ("State Open U1600", "State Open U1800")]
)
def test_a_side_event_or_another_section_is_no_other_spelling(names):
    games = log(f"2026-03-07,{names[0]},1800,1", f"2026-03-08,{names[1]},1800,1")
    assert len(main_career(games, "elo").periods) == 2


@pytest.mark.parametrize(
    ("row", "games"),
    [
        ('"Alder, A.",1810,W,1', 1),
        ("Annabel Aldor,1810,W,1", 1),
        ("Annabel Alder,1800,B,1", 2),
    ],
)
def test_one_game_in_two_files(row, games):
    rows = ("Annabel Alder,1800,W,1", row)
    files = [log(f"2026-03-07,A,{each}", header=NAMED) for each in rows]
    assert (main_career(files).games, "repeated-games" in codes(files)) == (games, games == 1)


def test_a_row_that_is_there_twice_is_mentioned():
    assert "twin-games" in codes(log(*["2026-03-07,A,Ann,1800,W,1"] * 2, header=NAMED))


def test_a_coachs_players_are_kept_apart_where_opponents_have_no_names():
    games = log("Ann,1500,1", "Cy,1500,0", header="player,opponent_rating,result")
    assert main_career(games, "elo", player="Cy").rating == elo(1500, "L1500").new_rating


def test_the_owners_id_is_not_taken_for_the_opponents():
    header = "date,player,fide_id,opponent,opponent_rating,result"
    found = main_career(log("2026-03-07,Ann,1234567,Bo,,1", header=header), rating=1800)
    assert found.log[0].reason == "unrated opponent"


def test_a_crosstable_gives_the_first_rating():
    file = FOLDER / "msa.txt"
    found = main_career(file, "uschess", player="Cedar")
    assert found.first_rating == named(rate(file), "CEDAR").rating


@needs_corpus
def test_undated_crosstables_are_matched_with_a_log_as_it_was_typed():
    files = [CORPUS / "logs/otb_lichess_study_uschess.pgn", *CORPUS.glob("uschess/standings_2026*")]
    assert main_career(files, "uschess", player="Gentile").games == 63


def test_a_regular_rating_in_a_crosstable_does_not_replace_a_known_quick_one():
    text = re.sub(r"(?m)^122 .*", "122 G/45;d5", text_of("event.trf"))
    quick = career(text.encode(), system="uschess", player="Cedar", rating="quick:1400").careers[1]
    assert (quick.first_rating, quick.is_estimate) == (1400, True)


def test_a_reentry_gives_what_rate_gives():
    text = text_of("msa.txt").replace("EVE ELM ", "CY CEDAR").replace("90000005", "90000003")
    expected = rate(text.encode(), player="90000003").events[0].players[0]
    found = main_career(text.encode(), "uschess", player="Cedar")
    assert (found.games, found.live_rating) == (3, pytest.approx(expected.new_rating_exact))


def test_namesakes_in_a_crosstable_are_asked_about():
    text = text_of("msa.txt").replace("EVE ELM ", "CY CEDAR")
    with pytest.raises(InputError, match=r"USA 90000003.*USA 90000005"):
        main_career(text.encode(), "uschess", player="Cedar")
    assert not main_career(text.encode(), "uschess", player="90000005").is_estimate


def test_an_old_opponent_does_not_date_a_crosstable():
    earlier = log("2020-03-07,A,Ann Alder,2100,B,0", header=NAMED)
    found = main_career([earlier, FOLDER / "rating_report.txt"], "uschess", player="Cedar")
    assert [game.reason for game in found.log] == [None, "no date", "no date"]


def test_an_events_change_and_its_years_include_the_bonus():
    found = main_career(
        log(*(f"2026-03-07,A,{1700 + n},1" for n in range(4))), "uschess", rating=1500
    )
    change = uschess(1500, [(1700 + n, 1) for n in range(4)], date="2026-03-07").change
    assert [found.by_event[0].change, found.by_year[0].change] == pytest.approx([change] * 2)


def test_a_long_table_is_cut_in_a_terminal_and_is_once_in_a_report(cli, tmp_path):
    games = log(*(f"{year}-03-07,E{year},1800,0.5" for year in range(2001, 2021)))
    text = render_text(career_document(career(games, rating=1800)))
    assert ("E2001" in text, "The last 12 of 20 rows" in text) == (False, True)
    (tmp_path / "log.csv").write_bytes(games)
    cli("career", tmp_path / "log.csv", "-o", tmp_path / "r.html")
    page = (tmp_path / "r.html").read_text("utf-8")
    assert (page.count('aria-label="Lists"'), "The last 12" in page) == (1, False)


@pytest.mark.parametrize("system", ["uschess", "elo"])
def test_a_peak_is_not_in_a_month_to_come(system):
    found = main_career(log("2026-03-28,A,1800,1"), system, rating=1800, date="2026-03-30")
    assert (found.peak > 1800, found.peak_list) == (True, "2026-03")
