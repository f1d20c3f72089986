"""What is typed means what was meant."""

import pytest

from chessrate import InputError, elo, fide, norm, uschess

SYSTEMS = pytest.mark.parametrize("system", [elo, fide, uschess])
THREE = [(1720, 1), (1905, 0.5), (2010, 0)]


def read(result):
    return [(game.opponent, game.score) for game in result.games]


@SYSTEMS
@pytest.mark.parametrize(
    "games",
    [
        "1720 1 1905 0.5 2010 0",
        "1720 1, 1905 0,5, 2010 0",
        "1720,1,1905,0,5,2010,0",
        "1720\t1\n1905\t½\n2010\t0",
        "1720 win 1905 1/2 2010 L",
        "1 1720 = 1905 0 2010",
        "W 1720 D 1905 L 2010",
        [1720, 1, 1905, 0.5, 2010, 0],
        "+1720 =1905 -2010",
        "+1720,=1905,\N{MINUS SIGN}2010",
        "1720+ 1905= 2010-",
        "W1,720,D1,905,L2,010",
        "W1.720 D1.905 L2.010",
        "W1 720 D1'905 L2\N{NO-BREAK SPACE}010",
        "1,720 1 1.905:0,5 2010:0",
        "W1720P12 1905p3 = L2010",
    ],
)
def test_ways_to_write_a_win_a_draw_and_a_loss(system, games):
    result = system(1850, games)
    assert (read(result), result.pending) == (THREE, ())


def test_a_comma_after_a_score_or_a_whole_rating_separates_games():
    assert read(uschess(900, "1700:1,850:0,W900,D950")) == [
        (1700, 1),
        (850, 0),
        (900, 1),
        (950, 0.5),
    ]


def test_a_rating_with_no_result_beside_it_is_still_to_play():
    result = fide(1850, "1720 1 1905")
    assert (read(result), [game.opponent for game in result.pending]) == ([(1720, 1)], [1905])


@SYSTEMS
@pytest.mark.parametrize(
    "games", ["1", "W1720 1", "1720 1 1", "1720 1 0 1905", "+1720-", "900,1,850,0", "W1500,5"]
)
def test_what_has_no_single_meaning_is_refused(system, games):
    with pytest.raises(InputError) as caught:
        system(1850, games)
    assert caught.value.field == "games"


@pytest.mark.parametrize("system", [fide, uschess])
@pytest.mark.parametrize("games", ["W1", "W99", "1720 2", [(18, 1)]])
def test_no_federations_opponent_is_under_100(system, games):
    with pytest.raises(InputError, match="from 100 to 4000"):
        system(1850, games)


@SYSTEMS
def test_points_may_group_ones_own_rating_and_the_target(system):
    result = system("1.850", "1900", target="2.000")
    assert (result.rating, result.outlook.target) == (1850, 2000)


@SYSTEMS
def test_a_bye_is_listed_and_not_rated(system):
    result = system(1850, "W1700 Bye")
    assert [(game.counted, game.reason) for game in result.games] == [(True, None), (False, "bye")]
    assert (result.score, result.change) == (1, system(1850, "W1700").change)
    assert "warning" not in [note.level for note in result.messages]
    assert system(1850, "bye").new_rating == 1850


def test_a_bye_is_no_unrated_opponent_in_the_performance():
    assert fide(1850, "D1700 bye", unrated_as=1400).performance == 1700


@pytest.mark.parametrize("rating", ["1500P6", "1500 (P6)", "1500/6"])
def test_ones_own_provisional_rating(rating):
    # The example of US Chess's paper.
    assert uschess(rating, "W1400 D1550 L1650").new_rating == 1511
    with pytest.raises(InputError, match="6 games, not 9"):
        uschess(rating, "W1400", prior_games=9)


def test_norms_take_the_same_spellings():
    assert norm("+2,400/GM/IND 2450/IM/FRA = -2500") == norm("W2400/GM/IND D2450/IM/FRA L2500")


@pytest.mark.parametrize("system", ["elo", "fide", "uschess"])
def test_a_loss_needs_no_quotes_on_the_command_line(cli, system):
    games = cli(system, 1850, "+1720", "--json", "=1905", "-2010").json["games"]
    assert [(game["opponent"], game["score"]) for game in games] == THREE


def test_a_flags_value_may_still_be_negative(cli):
    assert cli("uschess", 1500, "-1500", "--match", "--match-change-180-days", "-30").status == 0
    assert cli("norm", "-2400/GM/IND").status == 0
