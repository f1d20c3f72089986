import random
from itertools import pairwise
from math import log10

import pytest

from chessrate import InputError, fit, history, rate
from chessrate.replay.fitting import margins
from chessrate.systems.logistic import expected_score
from tests.replay.helpers import table
from tests.samples import CORPUS, EXAMPLES, FAULTS, needs_corpus, warnings_of

LADDER = EXAMPLES / "club-ladder.csv"


def match(wins, draws, losses):
    return table(*["A,B,1-0"] * wins, *["A,B,1/2-1/2"] * draws, *["A,B,0-1"] * losses)


@pytest.mark.parametrize(
    ("results", "leader", "figures"),
    [
        ((136, 111, 96), "A", (40.70, 30.43, 99.60)),
        ((76, 123, 89), "B", (15.69, 30.46, 100 - 15.53)),
    ],
)
def test_a_match_as_fastchess_gives_it(results, leader, figures):
    result = fit(match(*results))
    found = result.match
    assert (found.difference, found.margin, 100 * found.likelihood) == pytest.approx(
        figures, abs=0.01
    )
    first, second = result.players
    assert (found.leader, first.rating - second.rating) == (
        leader,
        pytest.approx(figures[0], abs=0.01),
    )
    anchored = fit(match(*results), anchor=f"{second.name}=0").players
    assert [each.margin for each in anchored] == pytest.approx([figures[1], 0], abs=0.2)
    assert first.margin == pytest.approx(anchored[0].margin / 2)


def test_a_match_with_one_winner_has_no_difference():
    result = fit(match(3, 0, 0))
    assert (result.match.difference, result.match.likelihood) == (None, None)
    assert [(each.name, each.rating) for each in result.players] == [("A", None), ("B", None)]


@pytest.mark.parametrize("read", [rate, history])
def test_a_long_match_points_here(read):
    assert "long-match" in warnings_of(read(FAULTS / "engine-match.pgn"))
    assert round(fit(FAULTS / "engine-match.pgn").match.difference) == 17


def test_everyone_is_expected_to_score_what_they_did_in_any_order():
    header, *rows = LADDER.read_text("utf-8").splitlines()
    result = fit(LADDER, mean=0)
    ratings = {each.name: each.rating for each in result.players}
    games = [row.split(",")[1:3] for row in rows]
    for player in result.players:
        opponents = (game[game[0] == player.name] for game in games if player.name in game)
        assert sum(
            expected_score(player.rating, ratings[each]) for each in opponents
        ) == pytest.approx(player.score)
    assert (sum(ratings.values()), warnings_of(result)) == (pytest.approx(0, abs=1e-6), set())
    random.Random(1).shuffle(rows)
    assert {
        p.name: p.rating for p in fit(table(*rows, header=header), mean=0).players
    } == pytest.approx(ratings)


@needs_corpus
def test_a_gauntlet():
    players = fit(CORPUS / "history" / "engine_gauntlet_2016.pgn", anchor="RedQueen=0").players
    finite = [each for each in players if not each.bound and "RedQueen" not in each.name]
    assert [p.rating for p in finite] == pytest.approx(
        [400 * log10(p.score / (p.games - p.score)) for p in finite], abs=1e-3
    )
    assert len(finite) > 5


def test_perfect_scores_are_set_aside_again_and_again():
    result = fit(table("Top,Next,1-0", "Next,A,1-0", "A,B,1/2-1/2", "Low,B,0-1"))
    found = [(each.name, each.bound, round(each.rating)) for each in result.players]
    assert sorted(found) == [
        ("A", None, 1500),
        ("B", None, 1500),
        ("Low", "at most", 1500),
        ("Next", "at least", 1500),
        ("Top", "at least", 1500),
    ]
    with pytest.raises(InputError, match="no finite rating"):
        fit(table("Top,A,1-0", "A,B,1/2-1/2"), anchor="Top=2000")


@pytest.mark.parametrize("link", [[], ["A,C,1-0"]], ids=["never met", "one way"])
def test_groups_that_cannot_share_a_scale_are_named(link):
    result = fit(table("A,B,1/2-1/2", "C,D,1/2-1/2", *link))
    assert ("(A; B)" in result.notes[0], "(C; D)" in result.notes[0]) == (True, True)
    assert len({each.group for each in result.players}) == 2


@pytest.mark.parametrize("most_exact", [300, 0])
def test_the_margins_hold_the_true_rating_nineteen_times_in_twenty(monkeypatch, most_exact):
    monkeypatch.setattr(margins, "MOST_FOR_EXACT_MARGINS", most_exact)
    chance, held = random.Random(3), []
    true = {f"P{n}": 20 * n - 190 for n in range(20)}
    for _ in range(15):
        rows = []
        for _ in range(1000):
            a, b = chance.sample(sorted(true), 2)
            # Two tosses make draws common.
            wins = sum(chance.random() < expected_score(true[a], true[b]) for _ in range(2))
            rows.append(f"{a},{b},{wins / 2}")
        held += [
            abs(p.rating - true[p.name]) <= p.margin for p in fit(table(*rows), mean=0).players
        ]
    assert 0.91 < sum(held) / len(held) < 0.99


def test_the_command(cli):
    assert "The likelihood of superiority is" in cli("fit", FAULTS / "engine-match.pgn").out


def games_of(first, second, wins, draws, losses):
    results = [1] * wins + [0.5] * draws + [0] * losses
    return [{"white": first, "black": second, "result": each} for each in results]


def test_a_margin_is_not_narrowed_by_other_pairs_draws():
    games = games_of("Weak", "Base", 40, 20, 40) + games_of("Dev", "Base", 250, 4500, 250)
    weak = next(each for each in fit(games, anchor="Base=0").players if each.name == "Weak")
    # By the formula for a match of two: the variance is 0.2 over 100 games.
    assert weak.margin == pytest.approx(61.5, rel=0.06)


def test_engines_names():
    assert fit(games_of("SF+NNUE", "SF", 3, 4, 2)).games == 9
    versions = games_of("Maia (1100)", "Lc0", 1, 1, 8) + games_of("Maia (1900)", "Lc0", 4, 2, 4)
    assert fit(versions).messages[0].code == "bracketed-names"


def test_a_chain_of_wins_is_listed_in_its_order():
    names = ["Zed", "Yan", "Abe", "Bo"]
    games = [game for a, b in pairwise(names) for game in games_of(a, b, 1, 0, 0)]
    assert [each.name for each in fit(games).players] == names


def test_history_warns_of_a_gauntlet_and_not_of_a_clubs_rivals():
    match = games_of("New", "Base", 30, 45, 25)
    gauntlet = history(match + games_of("New", "Third", 30, 45, 25))
    club = history(match + games_of("New", "Third", 9, 40, 9) + games_of("Base", "Third", 9, 40, 9))
    assert ["long-match" in [n.code for n in r.messages] for r in (gauntlet, club)] == [True, False]


@pytest.mark.parametrize("sides", [("New", "Base", 50, 50, 0), ("Base", "New", 0, 50, 50)])
def test_history_gives_a_long_matchs_fitted_difference(sides):
    # 75% is 400 x log10(3) points. The third player's games are just a fifth of each side's.
    others = games_of("New", "Third", 0, 25, 0) + games_of("Third", "Base", 0, 25, 0)
    result = history(games_of(*sides) + others)
    (match,) = result.matches
    assert (match.leader, match.opponent, match.games) == ("New", "Base", 100)
    assert round(match.difference, 2) == 190.85
    assert match.margin == pytest.approx(fit(games_of(*sides)).match.margin)
    assert "New 191 points above Base" in " ".join(result.notes)
