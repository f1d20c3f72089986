from math import log

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pytest import approx

from chessrate import InputError, history
from tests.replay.helpers import notes, ratings, table
from tests.samples import EXAMPLES

SIDES = st.permutations(range(4)).map(lambda order: order[:2])


@given(
    st.lists(st.tuples(SIDES, st.sampled_from([0.0, 0.5, 1.0])), min_size=1),
    st.integers(1, 99),
    st.integers(0, 99),
)
def test_following_the_games_changes_no_figure(games, k, advantage):
    rows = table(*(f"{'ABCD'[a]},{'ABCD'[b]},{score}" for (a, b), score in games))
    plain, followed = (
        history(rows, k=k, advantage=advantage, on_game=on_game).players
        for on_game in (None, [].append)
    )
    watched = history(rows, k=k, advantage=advantage, player=plain[0].name).players[0]
    assert plain == followed
    assert (watched.rating, watched.peak, watched.wins) == (
        plain[0].rating,
        plain[0].peak,
        plain[0].wins,
    )


def test_each_game_has_its_line_and_under_glicko_both_deviations():
    rows = table(
        "2026-02-01,A,B,1-0",
        "2026-01-01,C,bye,1-0",
        "2026-01-01,A,C,0-1",
        header="date,white,black,result",
    )
    rated = []
    history(rows, system="glicko2", period="day", on_game=rated.append)
    assert [(game.line, game.deviation2) for game in rated] == [(4, 350), (2, 350)]
    assert rated[1].deviation1 < 350


def test_the_record_of_a_player():
    a = history(table("A,B,1-0", "C,A,1/2-1/2", "A,D,0-1"), player="a").players[0]
    assert (a.games, a.wins, a.draws, a.losses, a.peak) == (3, 1, 1, 1, 1516)
    assert [(point.opponent, point.score) for point in a.course] == [("B", 1), ("C", 0.5), ("D", 0)]
    assert a.recent_change == approx(a.rating - 1500)


def test_tiers_go_by_games_and_then_by_rating():
    initial = table("A,2400,29", "B,2400,30", "C,2399,30", "D,2399,30", header="name,rating,games")
    after = ratings(table("A,B,1-0", "C,D,1-0"), initial=initial, k="tiers")
    assert after == {"A": 2416, "B": 2392, "C": 2411, "D": 2387}


def test_floor():
    assert ratings(table("A,B,1-0"), floor=1490) == {"A": 1516, "B": 1490}


def test_advantage_except_on_neutral_ground():
    games = table(
        "A,B,1,1,FALSE", "C,D,1,1,TRUE", header="home_team,away_team,home_score,away_score,neutral"
    )
    after = ratings(games, advantage=400)
    assert (after["A"], after["C"]) == (approx(1500 + 32 * (0.5 - 10 / 11)), 1500)


def test_margin_and_regression():
    games = table("1,A,B,7,0", "3,A,C,2,2", header="season,team1,team2,score1,score2")
    assert ratings(games, margin=True)["B"] == approx(1500 - 16 * log(8))
    assert ratings(games, regress=1)["A"] == 1500


@pytest.mark.parametrize(
    "options", [{"margin": True}, {"regress": 0.3}, {"tau": 0.5}, {"regress_to": 1505}]
)
def test_options_that_cannot_apply(options):
    with pytest.raises(InputError):
        history(table("A,B,1-0"), **options)


def test_teams_are_rated_from_their_mean():
    after = ratings(
        table("Ann+Bob,Cy + Di,1-0", "C++,Engine 2+,1-0"), initial=b"Ann,1700\nBob,1300\n"
    )
    assert after == {
        "Ann": 1716,
        "Bob": 1316,
        "Cy": 1484,
        "Di": 1484,
        "C++": 1516,
        "Engine 2+": 1484,
    }


def test_one_player_however_spelt():
    games = table("Ann Ash,B,1-0", " ann  ASH ,C,1-0", "Annie,D,1-0", "Ash Ann,E,1-0")
    assert history(games, alias=["annie=Ann Ash"]).players[0].games == 3
    assert history(games, aliases=b"alias,name\nAnnie,Ann Ash\n").players[0].games == 3
    assert "may be one player: Ann Ash and Ash Ann" in notes(games)


def test_which_k():
    # One game between equals is foretold at 50%, whatever K is.
    trial = history(table("A,B,1-0"), compare_k=True).k_trials[0]
    assert (trial.log_loss, trial.brier) == approx((log(2), 0.25))
    assert history(table(*["A,B,1-0"] * 40), compare_k=True).best_k == 128
    assert history(table(*["A,B,1-0", "A,B,0-1"] * 20), compare_k=True).best_k == 4


@pytest.mark.parametrize("extension", ["csv", "xlsx"])
@pytest.mark.parametrize(
    "options", [["--k", "20", "--k-new", "40", "--new-games", "10"], ["--system", "glicko2"]]
)
def test_an_export_is_next_seasons_start(cli, tmp_path, extension, options):
    header, *rows = (
        (EXAMPLES / "club-ladder.csv").read_text("utf-8").replace("Ada Alder", "=Ada").splitlines()
    )
    seasons = {
        "all": rows,
        "first": [r for r in rows if r < "2026-04"],
        "second": [r for r in rows if r > "2026-04"],
    }
    for name, games in seasons.items():
        (tmp_path / name).write_bytes(table(*games, header=header))
    export = tmp_path / f"list.{extension}"
    cli("history", tmp_path / "first", "-o", export, *options)
    runs = [
        cli("history", tmp_path / "all", "--json", *options),
        cli("history", tmp_path / "second", "--initial", export, "--json", *options),
    ]
    whole, resumed = ({p["name"]: p["rating"] for p in run.json["players"]} for run in runs)
    assert resumed == approx(whole, abs=0.001)


def test_the_html_report_has_charts_and_keeps_names_as_text(cli, tmp_path):
    (tmp_path / "games.csv").write_bytes(table("<b>A</b>,B,1-0", "B,C,1-0"))
    cli("history", tmp_path / "games.csv", "-o", tmp_path / "report.html")
    page = (tmp_path / "report.html").read_text("utf-8")
    assert (page.count("<figure>"), "<b>A" in page) == (4, False)


def test_starting_ratings_as_people_save_them():
    initial = "Last season\nName;Rating\nA;1.650\nB;1650,0\nAverage rating;1650\n".encode("utf-16")
    assert ratings(table("A,B,1-0"), initial=initial) == {"A": 1666, "B": 1634}


def test_a_reset_of_a_lichess_rating_is_noted():
    assert "reset to 1500" in notes(table("A,B,1-0"), system="glicko2", start=100)
