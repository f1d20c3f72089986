"""Engine tests: pairs of games, the sequential test, and fits that are hard to solve."""

import random
from itertools import pairwise
from math import log10

import pytest

from chessrate import InputError, fit
from chessrate.replay.fitting import ratings
from chessrate.systems import match_statistics as statistics
from chessrate.systems.logistic import expected_score
from tests.club.organiser import Organiser
from tests.published import load
from tests.replay.helpers import table
from tests.samples import CORPUS, FAULTS, needs_corpus
from tests.test_accuracy_table import documented, tally

CASES = load("engine-matches.json")["cases"]
RESULTS = {0: "0-1", 0.5: "1/2-1/2", 1: "1-0"}
SCORES_OF_A_PAIR = [(0, 0), (0.5, 0), (1, 0), (1, 0.5), (1, 1)]


def pgn(*games):
    """Each is White, Black, White's score, the round and perhaps the position."""
    tags = '[Event "Made up"]\n[Round "{3}"]\n[White "{0}"]\n[Black "{1}"]\n[Result "{2}"]\n'
    return "\n".join(
        tags.format(white, black, RESULTS[score], number)
        + "".join(f'[FEN "{each}"]\n' for each in position)
        + f"\n{RESULTS[score]}\n"
        for white, black, score, number, *position in games
    ).encode()


def in_pairs(counts, first="New", second="Base"):
    scores = [
        each for each, count in zip(SCORES_OF_A_PAIR, counts, strict=True) for _ in range(count)
    ]
    random.Random(1).shuffle(scores)
    return [
        game
        for number, (as_white, as_black) in enumerate(scores, start=1)
        for game in ((first, second, as_white, number), (second, first, 1 - as_black, number))
    ]


def worked_out(case):
    counts = case.get("pairs") or case["losses_draws_wins"]
    met = statistics.counted(counts)
    elo, margin, likelihood = statistics.match_figures(met)
    nelo, nelo_margin = statistics.normalized_figures(met, len(counts) // 2)
    found = {"elo": elo, "margin": margin, "los": likelihood and 100 * likelihood}
    found |= {"nelo": nelo, "nelo_margin": nelo_margin}
    if test := case.get("sprt"):
        ratio = statistics.log_likelihood_ratio(counts, test["elo0"], test["elo1"], test["model"])
        lower, upper = statistics.sprt_bounds(test.get("alpha", 0.05), test.get("beta", 0.05))
        found |= {"llr": ratio, "lower": lower, "upper": upper}
    return {key: found[key] for key in case["published"]}


def test_published_outputs_are_reproduced():
    def agree(case, tolerance):
        return worked_out(case) == pytest.approx(case["published"], abs=tolerance)

    assert all(agree(case, 0.05) for case in CASES)
    to_the_digit = (agree(c, 0.05 if "one decimal" in c.get("note", "") else 0.005) for c in CASES)
    assert documented("Engine tests") == tally(to_the_digit)


def test_a_match_is_counted_in_pairs_however_its_games_finish():
    games = in_pairs([115, 1156, 2443, 1233, 141])
    chance = random.Random(2)
    # Sixteen games at a time, as fastchess plays them.
    order = sorted(range(1, len(games)), key=lambda at: at + 16 * chance.random())
    result = fit(pgn(games[0], *(games[at] for at in order)), sprt="-3,1", beta=0.1)
    match = result.match
    assert (match.first, match.pairs) == ("New", (115, 1156, 2443, 1233, 141))
    assert (
        match.difference,
        match.margin,
        100 * match.likelihood,
        match.sprt.llr,
    ) == pytest.approx((4.40, 3.91, 98.64, 2.90), abs=0.005)
    assert (match.sprt.model, match.sprt.verdict) == ("normalized", "H1")
    assert 2 * result.players[0].margin == pytest.approx(3.91, abs=0.02)


def test_the_test_is_for_the_first_engine_and_the_difference_is_the_leaders():
    match = fit(
        pgn(*in_pairs([235, 1384, 2521, 1341, 239])), sprt=(-5, 0), sprt_model="logistic"
    ).match
    assert (match.leader, match.first, match.sprt.verdict) == ("Base", "New", "continue")
    assert (match.difference, 100 * match.likelihood, match.sprt.llr) == pytest.approx(
        (1.06, 100 - 30.33, 1.69), abs=0.005
    )


def test_pairs_with_a_round_for_each_game_and_a_single_game_at_the_end():
    games = [(*game[:3], number) for number, game in enumerate(in_pairs([0, 1, 3, 2, 0]), start=1)]
    result = fit(pgn(*games, ("New", "Base", 1, 13)))
    assert result.match.pairs == (0, 1, 3, 2, 0)
    assert "leave out 1 single game" in result.notes[-1]


def test_games_from_different_positions_are_no_pair():
    games = [(*game, f"position {at}") for at, game in enumerate(in_pairs([1, 1, 1, 1, 1]))]
    assert fit(pgn(*games)).match.pairs is None


def test_with_no_spread_there_is_no_margin_or_likelihood(cli, tmp_path):
    (path := tmp_path / "match.pgn").write_bytes(pgn(*in_pairs([0, 0, 5, 0, 0])))
    assert (fit(path).match.margin, fit(path).match.likelihood) == (None, None)
    assert "no margin or likelihood" in " ".join(cli("fit", path).out.split())


@pytest.mark.parametrize(
    "options", [{"sprt": "5,0"}, {"sprt": "0,240"}, {"sprt": "3"}, {"alpha": 0.1}]
)
def test_a_test_that_cannot_be_run_is_refused(options):
    with pytest.raises(InputError) as raised:
        fit(pgn(*in_pairs([1, 1, 1, 1, 1])), **options)
    assert raised.value.field == "sprt"


def test_a_long_chain_of_versions():
    names = [f"v{number}" for number in range(400)]
    rows = [f"{new},{old},{result}" for old, new in pairwise(names) for result in (1, 1, 1, 0, 0)]
    result = fit(table(*rows), anchor="v0=0")
    assert result.players[0].rating == pytest.approx(399 * 400 * log10(1.5), abs=0.01)
    assert result.advantage is None


@pytest.mark.parametrize("seed", range(30))
def test_a_lopsided_pool_obeys_the_likelihoods_equations(seed):
    chance = random.Random(seed)
    size = chance.randint(3, 25)
    links = [(chance.randrange(player), player) for player in range(1, size)]
    links += [chance.sample(range(size), 2) for _ in range(chance.randrange(size))]
    games = []
    for link in links:
        first, second = chance.sample(link, 2)
        games += [(first, second, 1)] * chance.choice([1, 10, 400]) + [(first, second, 0.5)]
    players = fit(table(*(f"P{a}x,P{b}x,{score}" for a, b, score in games))).players
    rating = {int(player.name[1:-1]): player.rating for player in players}
    surplus = [0.0] * size
    for first, second, score in games:
        beyond = score - expected_score(rating[first], rating[second])
        surplus[first], surplus[second] = surplus[first] + beyond, surplus[second] - beyond
    assert surplus == pytest.approx([0] * size, abs=1e-6)


def test_a_fit_that_has_not_converged_gives_no_figure(monkeypatch):
    monkeypatch.setattr(ratings, "_MOST_STEPS", 2)
    with pytest.raises(InputError, match="do not settle"):
        fit(table(*["A,B,1"] * 50, "A,B,0"))


def test_each_anchor_holds_and_anchors_join_their_groups():
    players = fit(FAULTS / "three-engines.csv", anchor=["A=2750", "C=2700"]).players
    assert [(p.name, round(p.rating)) for p in players] == [("A", 2750), ("B", 2725), ("C", 2700)]
    apart = fit(table("A,B,0.5", "C,D,0.5"), anchor={"A": 100, "C": 300})
    assert [(round(p.rating), p.group) for p in apart.players] == [(300, 1)] * 2 + [(100, 1)] * 2


def test_whites_advantage_is_told_from_strength():
    # With White, A has odds of 6 to 1, and with Black 3 to 2: so A's are 3, and White's are 2.
    rows = ["A,B,1"] * 60 + ["A,B,0"] * 10 + ["B,A,0"] * 3 + ["B,A,1"] * 2
    assert fit(table(*rows)).advantage == pytest.approx(400 * log10(2))
    assert fit(table(*rows, header="player1,player2,result")).advantage is None


def test_each_players_place_percentage_and_likelihood():
    rows = ["A,B,1"] * 136 + ["A,B,0.5"] * 111 + ["A,B,0"] * 96
    first, second = fit(table(*rows)).players
    assert (first.place, second.place, second.likelihood) == (1, 2, None)
    assert (first.percentage, first.likelihood) == pytest.approx(
        (100 * 191.5 / 343, 0.996), abs=0.001
    )


@needs_corpus
def test_real_files():
    gauntlet = fit(CORPUS / "history" / "engine_gauntlet_2016.pgn")
    assert (round(gauntlet.advantage, 1), round(270 * gauntlet.draw_rate)) == (32.5, 87)
    assert fit(CORPUS / "pgn" / "cutechess_frc.pgn").match.pairs is None


def test_the_engine_under_test_can_be_named_whichever_game_finished_first():
    games = in_pairs([2, 40, 100, 90, 8])
    swapped = pgn(games[1], games[0], *games[2:])
    named = fit(swapped, sprt=(0, 10), engine="new")
    assert named.match == fit(pgn(*games), sprt=(0, 10)).match
    assert (named.match.first, named.match.pairs) == ("New", (2, 40, 100, 90, 8))
    assert named.players[0].likelihood == named.match.likelihood
    assert "The test is of Base" in " ".join(fit(swapped, sprt=(0, 10)).notes)


def started_at(hour, games):
    stamps = f'[Date "2026.12.01"]\n[GameStartTime "2026-12-01T{hour}:00:00 +0000"]\n[Round'
    return games.replace(b"[Round", stamps.encode())


def test_two_runs_of_one_day_are_not_the_same_games():
    games = pgn(*in_pairs([0, 1, 3, 1, 0]))
    assert fit([started_at(10, games), started_at(14, games)]).games == 20
    assert fit([started_at(10, games), started_at(10, games) + b"\n"]).games == 10


def test_the_page_fits_an_engine_test_from_its_file_and_not_as_a_club():
    summary = Organiser().offer(started_at(10, pgn(*in_pairs([0, 1, 3, 1, 0]))))
    assert "engine test" in summary["cannot_keep"]
