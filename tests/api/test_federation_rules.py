"""The federations' rules for odd events. Figures are from FIDE's table 8.1.2 and Elo's formula."""

import pytest
from pytest import approx

from chessrate import InputError, career, fide, norm, rate
from chessrate.model.names import read_title
from tests.commands import check_trf, trf
from tests.samples import FAULTS, everyone, named, notes_of, text_of
from tests.samples.builders import dbf, zipped

PENALTY = (FAULTS / "penalty.trf").read_text("utf-8")
LEAGUE = FAULTS / "league.pgn"


def warnings(result):
    messages = result.events[0].messages if hasattr(result, "events") else result.messages
    return [note.code for note in messages if note.level == "warning"]


def changes(result):
    return {player.name.split(",")[0]: player.change for player in result.events[0].players}


def tally(result):
    scores = [game.score for player in result.events[0].players for game in player.games]
    return scores.count(1), scores.count(0.5) // 2


def game(white="A", black="B", result="1-0", elo=(1850, 1800), moves="1. e4 e5", **tags):
    tags = {"Event": "Open", "Date": "2026.03.07", "White": white, "Black": black} | tags
    tags |= {"Result": result, "WhiteElo": elo[0], "BlackElo": elo[1]}
    lines = "".join(f'[{name} "{text}"]\n' for name, text in tags.items() if text)
    return f"{lines}\n{moves} {result}\n\n".encode()


def test_fide_rates_each_sides_own_score_after_a_penalty():
    result = rate(PENALTY.encode())
    assert changes(result) == {"Alder": -1.4, "Birch": -8.6, "Cedar": -12.8, "Dogwood": -7.2}
    assert ("arbiter's penalty" in notes_of(result), warnings(result)) == (True, [])
    assert changes(rate(FAULTS / "penalty.pgn")) == {"Alder": -12.8, "Birch": 2.8}


def test_elo_rates_each_sides_own_score_after_a_penalty():
    expected = {"Alder": -2.29, "Birch": -13.71, "Cedar": -20.48, "Dogwood": -11.52}
    assert changes(rate(PENALTY.encode(), system="elo")) == approx(expected, abs=0.01)


def test_us_chess_rates_each_sides_own_score_after_a_penalty():
    players = everyone(rate(PENALTY.encode(), system="uschess"))
    assert [(player.score, player.change < 0) for player in players] == [
        (0.5, True),
        *[(0, True)] * 3,
    ]


@pytest.mark.parametrize("name", ["penalty.trf", "penalty.pgn"])
def test_a_penalty_is_written_and_accepted(name):
    written = trf(FAULTS / name).text.encode()
    assert changes(rate(written)) == changes(rate(FAULTS / name))
    assert [fault for fault in check_trf(written).faults if fault.line] == []


@pytest.mark.parametrize(("moves", "change"), [("1. e4 e5", -11.4), ("", 0)])
def test_0_0_is_played_only_with_moves(moves, change):
    assert named(rate(game(result="0-0", moves=moves), system="fide"), "A").change == change


def test_0_0_in_a_table_is_a_double_forfeit():
    assert set(changes(rate(b"White,Black,Result\nAda,Bruno,0-0\n")).values()) == {0}


@pytest.mark.parametrize("cells", [("4 w 1", "3 b 1"), ("4 w 1", "3 b =")])
def test_more_than_a_point_is_still_an_error(cells):
    with pytest.raises(InputError, match="Cedar"):
        rate(PENALTY.replace("4 w 0", cells[0]).replace("3 b 0", cells[1]).encode())


@pytest.mark.parametrize(
    ("file", "kind"),
    [
        (FAULTS / "clock-with-delay.pgn", "rapid"),
        (FAULTS / "clock-in-minutes.pgn", "blitz"),
        (game(TimeControl="90+30"), "standard"),
        (game(TimeControl="5400+30"), "standard"),
        (game(TimeControl="180+2"), "blitz"),
        (game(TimeControl="15+10"), "rapid"),
    ],
)
def test_the_clock_chooses_the_list(file, kind):
    result = rate(file, system="fide")
    assert (result.events[0].kind, warnings(result)) == (kind, [])


@pytest.mark.parametrize(
    "file",
    [
        game(TimeControl="leisurely"),
        game(TimeControl="60+0", Site="https://lichess.org/abc"),
        game(TimeControl="5+0.01"),
    ],
)
@pytest.mark.parametrize("system", ["fide", "uschess"])
def test_a_clock_that_cannot_be_used_is_a_warning_until_it_is_settled(file, system):
    assert warnings(rate(file, system=system)) == ["clock-not-used"]
    assert warnings(rate(file, system=system, kind="blitz")) == []
    assert warnings(rate(file, system=system, time_control="90+30")) == []
    assert warnings(rate(file, system="elo")) == []


@pytest.mark.parametrize("system", ["fide", "uschess"])
def test_a_playoff_goes_to_its_own_list(system):
    file = game(TimeControl="5400+30") + game("B", "A", TimeControl="300+2")
    events = rate(file, system=system).events
    assert [(event.kind, len(event.players[0].games)) for event in events] == [
        ("standard" if system == "fide" else "regular", 1),
        ("blitz", 1),
    ]
    assert len(rate(file, system=system, kind="blitz").events) == 1
    assert len(rate(file, system="elo").events) == 1


def test_fide_does_not_rate_unequal_clocks():
    file = game(TimeControl="300") + game(TimeControl="W300-B240", Round="2")
    winner = named(rate(file, system="fide"), "A")
    assert (winner.change, [each.reason for each in winner.games]) == (
        8.6,
        [None, "unequal clocks"],
    )
    assert named(rate(file, system="elo"), "A").score == 2


def test_a_long_event_is_rated_from_each_months_ratings():
    result = rate(LEAGUE)
    assert [each.change for each in named(result, "B").games] == [-4.8, 8.6, 7.4]
    assert changes(result) == {"A": -2.6, "B": 11.2, "C": -8.6}
    # Each month is rounded by itself: +5 and -7.
    assert named(result, "A").new_rating == 1998
    assert warnings(result) == []
    assert "earliest" not in notes_of(result)
    assert "earliest" in notes_of(rate(LEAGUE, system="elo"))


def test_a_long_events_working_runs_through_the_months():
    titles = [step.title for step in everyone(rate(LEAGUE, player="B"))[0].steps]
    assert (titles.count("Rounding"), "Game 3" in titles) == (3, True)


@pytest.mark.parametrize(("last_day", "change"), [("2026.04.05", 8.6), ("2026.04.06", 10)])
def test_thirty_days_are_not_long(last_day, change):
    file = game() + game(elo=(1900, 1900), Date=last_day)
    assert named(rate(file, system="fide"), "A").games[1].change == change


def test_the_players_table_and_a_long_event(cli, tmp_path):
    cli("rate", LEAGUE, "--write-players", tmp_path / "players.csv")
    assert changes(rate(LEAGUE, players=tmp_path / "players.csv")) == changes(rate(LEAGUE))
    corrected = rate(LEAGUE, players=[{"name": "B", "rating": 1900}])
    assert [each.opponent for each in named(corrected, "A").games] == [1900, 1900]


def test_a_long_event_without_each_months_ratings_gets_a_warning():
    assert warnings(rate(FAULTS / "long-event.trf", norms=True)) == ["long-event"]
    assert warnings(rate(game() + game(Date="2026.06.01"), system="fide")) == ["long-event"]
    assert warnings(rate(game() + game(Date="2026.06.01"), system="elo")) == []
    gap = rate(game() + game(elo=(1900, None), Date="2026.06.01"), system="fide")
    assert (warnings(gap), named(gap, "A").games[1].opponent) == (["month-not-known"], 1800)


def test_a_game_to_come_in_a_long_event():
    file = game() + game(elo=(1900, 1900), Date="2026.05.01")
    file += game(elo=(1900, 1900), Date="2026.05.08", result="*")
    (pending,) = everyone(rate(file, system="fide", player="A"))[0].pending
    assert (pending.opponent, pending.win.change) == (1900, 28.6)


def test_norms_in_a_long_event_go_by_the_ratings_at_each_game():
    tags = {"WhiteFed": "GER", "BlackTitle": "GM"}
    file = b"".join(game(f"G{n}", "X", elo=(2200, 2000), Date="2025.01.05") for n in range(9))
    for n, flag in enumerate(["FRA", "IND", "ESP"] * 3):
        day = f"2025.{n + 2:02}.05"
        file += game("A", f"G{n}", "1/2-1/2", (2300, 2460), Date=day, BlackFed=flag, **tags)
    (verdict,) = named(rate(file, system="fide", norms=True), "A").norms
    assert (verdict.title, verdict.average, verdict.achieved) == ("IM", 2460, True)


@pytest.mark.parametrize("other", ["2026-02-01", "2025-10-20"])
def test_events_that_can_share_a_list(other):
    result = fide(1700, "W1700", k=20, date="2026-01-10", events=[f"date={other} W1700"])
    assert (result.new_rating, warnings(result)) == (1720, [])


def test_events_that_cannot_share_a_list():
    options = {"date": "2026-01-10", "events": ["date=2026-09-07 W1800"]}
    with pytest.raises(InputError, match=r"2026-01-10 and on 2026-09-07 .* chessrate.career"):
        fide(1700, "W1750", k=20, **options)
    assert len(fide(None, "W1750", **options).games) == 2


@pytest.mark.parametrize(
    ("day", "after"),
    [
        ("2024-01-29", 1613),
        ("2024-01-30", 1768),  # On the list of March: 1613 + 0.4 x 387.
        ("2024-02-10", 1768),
        ("2024-02-28", 1773),  # On the list of April: 1600 + 0.4 x 400, and then 13.
        ("2024-03-01", 1613),
    ],
)
def test_every_command_applies_the_rise_of_march_2024(day, after):
    file = game(elo=(1600, 1700), Date=day.replace("-", "."))
    log = [{"date": day, "opponent_rating": 1700, "result": "W"}]
    (followed,) = career(log, system="fide", rating=1600, k=20, date="2024-05-01").careers
    assert [
        fide(1600, "W1700", k=20, date=day).new_rating,
        fide(1600, "1700", k=20, date=day).outlook.finishes[-1].new_rating,
        named(rate(file, system="fide"), "A").new_rating,
        next(period.new_rating for period in followed.periods if period.games),
    ] == [after] * 4


def test_a_long_event_has_the_rise_once():
    file = game(elo=(1600, 1600), Date="2023.12.09") + game(
        black="C", elo=(1766, 1766), Date="2024.04.06"
    )
    # 1610 rises by 156, between the two wins.
    assert named(rate(file, system="fide"), "A").new_rating == 1776


def test_titles_as_papi_writes_them():
    first = everyone(rate(FAULTS / "titles-gf-mf.trf", norms=True))[0]
    assert [(n.achieved, n.performance) for n in first.norms if n.title == "IM"] == [(True, 2555)]


@pytest.mark.parametrize(
    ("text", "title"),
    [
        *zip(["gf", "mf", "ff", "cf"], ["WGM", "WIM", "WFM", "WCM"], strict=True),
        *zip(["MF", "MI", "GMF", "гм"], ["FM", "IM", "WGM", "GM"], strict=True),
        *zip(["W GM", "WGM/IM", "NM", "GM Ada"], ["WGM", "IM", "", ""], strict=True),
    ],
)
def test_other_spellings_of_titles(text, title):
    assert read_title(text) == title


def test_a_rating_that_fide_cannot_have_published_is_not_used_in_its_event():
    def event(**ids):
        pairs = (("B", 1850, "900000002"), ("C", 1299, "900000003"))
        return b"".join(
            game(black=name, elo=(1850, rating), **(ids and ids | {"BlackFideId": fide_id}))
            for name, rating, fide_id in pairs
        )

    with_ids = event(WhiteFideId="900000001")
    assert named(rate(with_ids, system="fide"), "A").change == 10
    overruled = rate(with_ids, system="fide", players=[{"name": "C", "rating": 1299}])
    assert named(overruled, "A").change == named(rate(event(), system="fide"), "A").change == 11.6


def test_a_time_control_that_cannot_be_used_is_asked_about_if_it_changes_a_figure():
    clock = {"TimeControl": "see rule 4b"}
    assert named(rate(game(elo=(1850, 1850), **clock), system="fide"), "A").new_rating == 1860
    # Rapid leaves out a gap of 600 with a player above 2600.
    upset = game(elo=(2000, 2700), **clock)
    with pytest.raises(InputError, match="2018 if the event is standard, and on 2000 if it is rap"):
        rate(upset, system="fide")
    assert named(rate(upset, system="fide", kind="rapid"), "A").new_rating == 2000


@pytest.mark.parametrize(("flag", "achieved"), [("FID", None), ("NON", None), ("RUS", True)])
def test_a_big_swiss_counts_guests_with_a_flag(flag, achieved):
    file = (FAULTS / "big-swiss-fid.trf").read_text("utf-8").replace(" FID ", f" {flag} ")
    result = rate(file.encode(), norms=True)
    first = next(player for player in everyone(result) if player.number == 1)
    assert {each.title: each.achieved for each in first.norms}["IM"] is achieved
    assert ("a flag of their own" in notes_of(result)) is (achieved is None)
    assert "turns on the host" not in notes_of(result)


def test_norms_cannot_be_checked_without_ratings():
    notes = notes_of(rate(FAULTS / "no-ratings.csv", system="fide", norms=True))
    assert ("Norms cannot be checked" in notes, "Nobody made" in notes) == (True, False)


def test_an_opponent_with_two_titles_counts_for_a_womens_norm(store):
    store((FAULTS / "list-long-titles.txt").read_bytes())
    games = [f"{'W' if n < 4 else 'D'}90000{n}" for n in range(9)]
    verdicts = norm(games, woman=True, federation="GER", date="2026-03-14").norms
    assert (verdicts[-1].title, verdicts[-1].achieved) == ("WIM", True)


@pytest.mark.parametrize(
    ("name", "games"), [("dbf-quad-with-forfeit", (4, 1)), ("dbf-double-games", (4, 0))]
)
def test_swisssys_reports(name, games):
    result = rate(FAULTS / name)
    assert (tally(result), warnings(result)) == (games, [])


@pytest.mark.parametrize(
    ("cells", "scores"), [(("N2W", "R1B"), [1, 0.5]), (("S2W", "S1B"), [0, 0])]
)
def test_one_sided_results_are_rated_as_given(cells, scores):
    players = [
        {"D_SEC_NUM": "1", "D_PAIR_NUM": str(n), "D_NAME": f"P{n}", "D_RATING": "1500"}
        | {"D_RND01": cell}
        for n, cell in enumerate(cells, start=1)
    ]
    files = {
        "THEXPORT.DBF": dbf([{"H_NAME": "Open", "H_BEG_DATE": "20260314"}]),
        "TSEXPORT.DBF": dbf([{"S_SEC_NUM": "1", "S_TIMECTL": "G/90;d5"}]),
        "TDEXPORT.DBF": dbf(players),
    }
    result = rate(zipped(files))
    assert [each.score for player in everyone(result) for each in player.games] == scores
    assert "rated as given" in notes_of(result)


def test_national_records_come_with_record_172():
    lines = trf(FAULTS / "dbf-double-games").text.splitlines()
    assert "172 USA NRO" in lines


def test_a_missing_coded_time_control_is_noted():
    def is_noted(text):
        return any("Record 222" in note for note in check_trf(text.encode()).notes)

    assert (is_noted(PENALTY), is_noted(PENALTY.replace("042", "222 5400+30\n042"))) == (
        True,
        False,
    )


def test_points_that_were_not_filled_in_come_from_the_results():
    result = rate(FAULTS / "points-unfilled.trf")
    assert [(player.place, player.points) for player in everyone(result)] == [(1, 1), (2, 0)]
    assert warnings(result) == ["stale-points"]
    assert " 1.0    1     2 w 1" in trf(FAULTS / "points-unfilled.trf").text


def test_a_newcomers_start_skips_a_quick_list_on_which_the_file_rates_them():
    def quick(**more):
        row = {"number": 2, "rating": "unrated", "quick_rating": "unrated", **more}
        events = rate(text_of("wintd.txt").encode(), kind="dual", players=[row]).events
        return next(player for player in events[1].players if player.number == 2)

    assert quick(initial_rating=900).inputs.initial_rating == 1300
    assert quick(quick_initial_rating=900).inputs.initial_rating == 900
