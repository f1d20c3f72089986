"""Who is ranked, by what, and who may win. The events are made up."""

import pytest

import chessrate
from tests.samples import FAULTS
from tests.standings.events import codes, trf


def names(file, **options):
    return [
        player.name.split(",")[0]
        for player in chessrate.standings(FAULTS / file, **options).players
    ]


def won(file, **options):
    players = chessrate.standings(file, **options).players
    return {player.number: player.prize_names for player in players if player.prize_names}


@pytest.mark.parametrize("points", [(), (2, 1, 0), (3, 2, 1)])
def test_a_rest_scores_nothing_whatever_the_points_column_says(points):
    result = chessrate.standings(trf("U 2w1 3b1", "3w1 1b0 U", "2b0 U 1w0", points=points))
    assert [player.points for player in result.players] == [2, 1, 0]


def test_the_games_of_someone_who_left_a_round_robin_early_count_for_nobody():
    players = chessrate.standings(FAULTS / "left-after-two.trf").players
    assert [(p.number, p.points, p.withdrawn) for p in (players[0], players[-1])] == [
        (1, 3.5, False),
        (6, 0, True),
    ]
    assert (
        len(chessrate.rate(FAULTS / "left-after-two.trf", player=6).events[0].players[0].games) == 2
    )
    assert chessrate.standings(FAULTS / "left-after-two.trf", after=1).players[0].points == 1


def test_two_games_of_a_quad_stand_and_us_chess_adds_nothing_for_a_forfeit():
    result = chessrate.standings(FAULTS / "quad-forfeit.trf")
    assert [(p.name, p.points, p.tiebreaks[0]) for p in result.players[:2]] == [
        ("Dee", 2, 2),
        ("Bob", 2, 1),
    ]


def test_a_round_robin_is_printed_as_a_grid(cli):
    rows = [
        line.split() for line in cli("standings", FAULTS / "left-after-two.trf").out.splitlines()
    ]
    assert ["1", "Ashby,", "Nora", "x", "½", "1", "1", "1", "(0)", "3.5"] in rows


def test_a_tiebreak_may_be_reversed_or_come_before_points():
    assert names("reverse-rating.trf")[:2] == ["Calder", "Brandt"]
    assert names("wins-first.trf")[2:4] == ["Brandt", "Ekberg"]


def test_an_unknown_code_in_a_file_costs_only_itself():
    result = chessrate.standings(trf("2w1", "1b0", header=["202 WIN,XYZ,STD,BH/C1/F"]))
    assert result.tiebreaks == ("WIN", "STD", "BH/C1/F")
    assert "tiebreaks-not-used" in codes(result, "warning")


def test_a_trophy_is_given_apart_from_cash_and_only_to_the_eligible():
    assert won(FAULTS / "trophy.trf", prizes=FAULTS / "trophy-prizes.csv")[1] == (
        "1st Open",
        "1st Best woman trophy",
    )
    winners = won(FAULTS / "one-woman.trf", prizes=FAULTS / "one-woman-prizes.csv")
    assert [n for n, own in winners.items() if any("woman" in name for name in own)] == [8]


def test_each_takes_one_trophy_and_the_other_passes_down():
    prizes = b"place,category,amount\n1,Open,100 + trophy\n1,Best woman,trophy\n"
    assert won(FAULTS / "trophy.trf", prizes=prizes) == {
        1: ("1st Open", "1st Open trophy"),
        8: ("1st Best woman trophy",),
    }


def test_a_trophy_that_no_tiebreak_decides_is_left_open():
    options = {"prizes": [{"place": 1, "amount": 0}], "tiebreaks": "WIN"}
    assert won(trf("2w=", "1b="), **options) == dict.fromkeys((1, 2), ("1st trophy (level)",))


def test_under_us_chess_someone_who_withdrew_wins_nothing_unless_allowed():
    assert 9 not in won(FAULTS / "withdrawn.trf")
    assert won(FAULTS / "withdrawn.trf", pay_withdrawn=True)[9] == ("1st",)


@pytest.mark.parametrize("limits", [(2100, 1900), (1900, 2100)])
def test_of_equal_prizes_the_higher_class_goes_first(limits):
    prizes = [{"place": 1, "amount": 100, "under": under} for under in limits]
    event = trf("2w1", "1b0", "4w=", "3b=", ratings=(1800, 1850, 2000, 2200))
    assert won(event, prizes=prizes) == {1: ("1st Under 2100",), 2: ("1st Under 1900",)}
