import re
from datetime import date

import pytest
from pytest import approx

from chessrate import InputError, elo, fide, rate
from tests.samples import EXAMPLES, FOLDER, everyone, named, notes_of, text_of
from tests.samples.builders import dbf_report, workbook, zipped

TRF = FOLDER / "event.trf"


def test_fide_figures_from_the_tables():
    result = rate(TRF)
    # 2100 expects 0.85 and 0.70. The junior, with K 40, expects 0.85, 0.70 and 0.30.
    assert [named(result, name).change for name in ("Alder", "Brühl")] == [-1, -34]
    assert [game.reason for game in named(result, "Alder").games] == [
        None,
        "unrated opponent",
        None,
    ]
    assert [(p.place, p.number) for p in everyone(result)] == [
        (1, 1),
        (2, 4),
        (3, 2),
        (4, 3),
        (5, 5),
    ]


def test_a_players_result_is_that_of_the_one_player_command():
    assert named(rate(TRF), "Cedar").change == fide(1800, "L2100 W1950").change
    alder = named(rate(TRF, system="elo", k=24, start=1400), "Alder")
    assert alder.change == elo(2100, "W1800 W1400 D1950", k=24).change


def test_options_overrule_the_file_and_the_note_says_which():
    assert "as of 2026-03-14 (from the file)" in notes_of(rate(TRF))
    event = rate(TRF, kind="rapid", date="2025-01-01").events[0]
    assert (event.kind, event.date) == ("rapid", date(2025, 1, 1))
    assert "as rapid (as given)" in " ".join(event.notes)


def test_k_goes_by_age_at_the_event_and_not_today():
    old = text_of("event.trf").replace("2026/", "2019/").replace("2011/00", "2001/00")
    assert named(rate(old.encode()), "Brühl").k == 40


@pytest.mark.parametrize(
    "players",
    [
        b"number,k\n3,10\n",
        b"ID;K\n900000003.0;10\n",
        "Our players\nName\tK\ncy  CEDAR\t10\n".encode("utf-16"),
        workbook([["name", "k"], ["Cedar, Cy", 10]]),
        [{"number": 3, "k": 10}],
    ],
)
def test_players_file(players):
    assert named(rate(TRF, players=players, k=40), "Cedar").k == 10


@pytest.mark.parametrize(
    ("players", "message"),
    [
        (b"name,k\nNobody,10\n", "line 2: Nobody in the tournament has name Nobody"),
        (b"number,name,k\n1,Cy Cedar,10\n", "line 2: Nobody"),
        (b"number,k\n3,10\n3,20\n", "line 3: Cedar, Cy is also on line 2"),
        (b"number,k\n3,high\n", "line 2: K must be"),
        (b"name,k\nCedar, Cy,10\n", "line 2: The row has more cells"),
        (b"who,k\n3,10\n", "header with number, id or name"),
        ([{"number": 3, "kay": 10}], "'kay' is not a column"),
    ],
)
def test_faulty_players_file(players, message):
    with pytest.raises(InputError, match=message):
        rate(TRF, players=players)


def test_a_name_that_fits_two_people():
    twins = text_of("event.trf").replace("Dogwood, Di", "Cedar, Cy  ").encode()
    with pytest.raises(InputError, match="Several players"):
        rate(twins, players=b"name,k\nCy Cedar,10\n")
    with pytest.raises(InputError, match="fits several"):
        rate(twins, player="cedar")


def test_a_newcomer_stays_unrated_and_starts_where_told():
    report = FOLDER / "rating_report.txt"
    assert "Taken as adults" in notes_of(rate(report))
    # One loss to a far stronger player leaves a newcomer at the starting rating.
    elm = named(rate(report, players=[{"number": 5, "initial_rating": 800}]), "ELM")
    assert (elm.rating, elm.new_rating) == (None, 800)
    by_age = rate(report, players=[{"number": 5, "born": "2014-03-14"}], date="2026-03-14")
    assert named(by_age, "ELM").new_rating == 600


def test_the_official_figure_is_never_an_input():
    text = text_of("msa.txt")
    altered = re.sub(r"->\d{4}", "->1900", text)
    ours = [[p.new_rating_exact for p in everyone(rate(t.encode()))] for t in (text, altered)]
    assert ours[0] == ours[1]


def test_the_audit_points_to_a_floor():
    text = text_of("rating_report.txt").replace("1930*", "2000*")
    assert "A floor of 2000" in named(rate(text.encode()), "BRÜHL").audit.cause


def test_sections_chain_from_the_unrounded_result():
    result = rate(zipped(dbf_report("G/45;d5", sections=2)))
    assert [(e.section, e.kind) for e in result.events] == [
        (1, "regular"),
        (1, "quick"),
        (2, "regular"),
        (2, "quick"),
    ]
    first, second = result.events[0].players, result.events[2].players
    assert [player.rating for player in second] == [player.new_rating_exact for player in first]


def test_a_reentry_is_pooled():
    text = text_of("rating_report.txt").replace(
        "90000005    5 ELM, EVE ", "90000003    5 CEDAR, CY"
    )
    result = rate(text.encode())
    assert (len(everyone(result)), len(named(result, "CEDAR").games)) == (4, 3)


def test_a_pending_game_is_rated_with_the_whole_section():
    text = text_of("wintd.txt")
    pending = named(rate(text.encode(), player="alder"), "Alder").pending[0]
    finished = rate(text.replace("A4", "L4").replace("A1", "W1").encode())
    assert pending.loss.change == approx(named(finished, "Alder").change)


def test_two_digits_or_a_spreadsheets_number_for_a_birth():
    assert (
        named(rate(TRF, players=[{"number": 3, "born": 34484}]), "Cedar").inputs.born
        == "1994-05-30"
    )
    assert named(rate(TRF, players=[{"number": 3, "born": "14/05/67"}]), "Cedar").k == 20
    with pytest.raises(InputError, match="in the past"):
        rate(TRF, players=[{"number": 3, "born": 2167}])


@pytest.mark.parametrize(
    ("row", "cause"), [({"record": "all-wins"}, "needs prior_games"), ({"rating": 50}, "from 100")]
)
def test_what_us_chess_cannot_rate_from(row, cause):
    with pytest.raises(InputError, match=cause):
        rate(FOLDER / "wintd.txt", players=[{"number": 1} | row])


def test_match_rules_are_announced():
    text = text_of("msa.txt").replace("Type: S", "Type: M")
    assert "calls this a match" in notes_of(rate(text.encode()))


def test_an_event_approved_at_45_30():
    assert named(rate(TRF, time_control="45+30"), "Alder").change == 0
    assert named(rate(TRF, time_control="45+30", approved_fast=True), "Alder").change == -1


def test_a_report_says_what_was_corrected_by_hand(cli, tmp_path):
    (tmp_path / "players.csv").write_text("number,rating,k\n1,2312,\n2,2200,40\n")
    cli(
        "rate",
        EXAMPLES / "spring-open.trf",
        "--players",
        tmp_path / "players.csv",
        "-o",
        tmp_path / "report.html",
    )
    assert "the file says: Birch, Bruno (rating 2200, K 40)." in (
        tmp_path / "report.html"
    ).read_text("utf-8")
