import random
from fractions import Fraction
from itertools import combinations
from math import ceil, floor

import pytest

from chessrate import InputError, norm
from chessrate.systems.fide.tables import dp

FEDERATIONS = ["IND", "FRA", "ESP", "NOR", "POL"]
LEAST_AVERAGES = {
    "GM": [2380, 2434, 2475, 2520, 2557, 2600, 2643, 2680],
    "IM": [2230, 2284, 2325, 2370, 2407, 2450, 2493, 2530],
    "WGM": [2180, 2234, 2275, 2320, 2357, 2400, 2443, 2480],
    "WIM": [2030, 2084, 2125, 2170, 2207, 2250, 2293, 2330],
}


def games(results, ratings=2600, titles=(), federations=()):
    """Strong, titled and mixed opponents, except in what is given for the first of them."""
    ratings = [ratings] * len(results) if isinstance(ratings, int) else ratings
    titles, federations = [*titles, *["GM"] * 30], [*federations, *FEDERATIONS * 6]
    return [f"{r.strip()}{ratings[i]}/{titles[i]}/{federations[i]}" for i, r in enumerate(results)]


def scoring(score, rounds=9):
    return ("W" * int(score) + "D" * (score % 1 > 0)).ljust(rounds, "L")


def check(rounds, /, title="GM", **options):
    options = {"federation": "GER", "woman": True} | options
    return next(each for each in norm(rounds, **options).norms if each.title == title)


@pytest.mark.parametrize(
    ("title", "score", "average"),
    [(t, 7 - i / 2, average) for t, row in LEAST_AVERAGES.items() for i, average in enumerate(row)],
)
def test_least_averages(title, score, average):
    assert check(games(scoring(score), average), title).achieved is True
    assert check(games(scoring(score), average - 1), title).achieved is False


@pytest.mark.parametrize(
    ("rounds", "titled", "high", "own", "one", "score"),
    [
        (7, 4, 3, 4, 4, 2.5),
        (8, 4, 3, 4, 5, 3),
        (9, 5, 3, 5, 6, 3.5),
        (10, 5, 4, 6, 6, 3.5),
        (11, 6, 4, 6, 7, 4),
        (12, 6, 4, 7, 8, 4.5),
        (13, 7, 5, 7, 8, 5),
    ],
)
def test_each_boundary(rounds, titled, high, own, one, score):
    def made(results="D" * rounds, **details):
        # Draws in a round robin cannot be dropped, so only the whole set is tested.
        return check(
            games(results, 2800, **details), round_robin=True, championship="team"
        ).achieved

    for beyond, verdict in ((0, True), (1, False)):
        assert made(titles=["CM"] * (rounds - titled + beyond)) is verdict
        assert made(titles=["IM"] * (rounds - high + beyond)) is verdict
        assert made(federations=["GER"] * (own + beyond)) is verdict
        assert made(federations=["USA"] * (one + beyond)) is verdict
        assert made(("D" * (int(2 * score) - beyond)).ljust(rounds, "L")) is verdict


def test_two_other_federations_and_the_neutral_flag():
    assert check(games("D" * 9, federations=["GER"] * 4 + ["IND"] * 4 + ["FRA"])).achieved
    lacking = games("D" * 9, federations=["GER"] * 4 + ["IND"] * 4 + ["FID"])
    assert check(lacking).achieved is False
    assert check(lacking, waiver="zonal").achieved


@pytest.mark.parametrize(
    ("ratings", "average"),
    [
        ([1500, 2470], 2440),
        (["unr", 2470], 2440),
        ([2200, 2470], 2440),
        ([1500, 1570], 2340),
        (["unr"] * 2, 2321),
    ],
)
def test_only_the_lowest_opponent_is_raised(ratings, average):
    assert check(games("D" * 9, [*ratings, *[2470] * 7])).average == average


def test_the_average_rounds_halves_up():
    assert check(games("D" * 10, [2595, *[2600] * 9]), round_robin=True).achieved
    assert not check(games("D" * 10, [2594, *[2600] * 9]), round_robin=True).achieved


@pytest.mark.parametrize(
    ("played", "extra", "options", "achieved"),
    [
        (8, [], {}, False),
        (8, ["bye"], {}, True),
        (8, ["X"], {}, True),
        (8, ["absent"], {}, False),
        (8, ["bye", "absent"], {}, False),
        (7, ["bye", "bye"], {}, False),
        (8, [], {"championship": "world-cup"}, True),
        (7, [], {"championship": "world-cup"}, False),
        (7, ["absent"] * 2, {"championship": "team"}, True),
        (7, ["absent"] * 3, {"championship": "team"}, False),
        (6, ["absent"], {"championship": "team"}, False),
        (8, ["D2600/GM/NON"], {}, False),
    ],
)
def test_exceptions_to_nine_games(played, extra, options, achieved):
    assert check([*extra, *games("D" * played)], **options).achieved is achieved


def test_a_last_round_forfeit_may_be_scored_as_a_loss():
    assert check(["absent", *games("WDDDDDDD"), "X2600/GM/IND"]).achieved
    assert not check(["absent", *games("DDDDDDDD"), "X2600/GM/IND"]).achieved


def test_a_forfeit_supplies_no_title_and_no_tenth_game():
    assert not check(["absent", *games("WDDDDDDD", titles=["IM"] * 6), "X2600/GM/IND"]).achieved
    assert check([*games("W" * 9), "X2600/GM/IND"]).games_used == 9


def test_a_last_game_that_need_only_be_played():
    summary = check([*games("W" * 8), "?"]).summary
    assert summary == "needs only to play 1 more game: even a loss is enough"


def test_no_big_swiss_in_a_round_robin():
    with pytest.raises(InputError, match="not a big Swiss"):
        check(games("D" * 9), round_robin=True, waiver="big-swiss")


def test_counting_may_stop_in_a_swiss_only():
    late_losses = games("D" * 9 + "LL")
    assert (check(late_losses).dropped, check(late_losses).games_used) == ((10, 11), 9)
    assert not check(late_losses, round_robin=True).achieved
    assert not check(games("D" * 8 + "LD")).achieved


def test_a_double_round_robin_needs_six_players():
    assert check(games("D" * 5, titles=["IM"] * 3) * 2, double_round_robin=True).achieved
    assert not check(games("D" * 5, titles=["IM"] * 4) * 2, double_round_robin=True).achieved
    four = check(games("D" * 4) * 2, double_round_robin=True, championship="world-cup")
    assert [test.name for test in four.tests if not test.passed] == ["Players in the event"]


def test_unknown_details():
    bare = check(["D2600"] * 9, federation=None)
    assert (bare.achieved, len(bare.depends_on)) == (None, 3)
    assert check(["D2500"] * 9).achieved is False
    assert (
        check(games("D" * 9, titles=["?"] * 4, federations=["?"]), federation=None).achieved is True
    )
    assert check(games("D" * 9, titles=["?"] * 5)).depends_on == (
        "the opponent's title in rounds 1 to 5",
    )


def test_womens_norms_are_only_for_women():
    assert [each.title for each in norm("W2400").norms] == ["GM", "IM"]


def test_the_score_still_needed():
    # An average of 2475 takes 6 from 9.
    assert check(games("WWWDDD   ", 2475)).score_needed == 1.5
    assert check(games("WDD      ", 2475)).score_needed == 4
    assert check(games("DDDDDDD  ", 2475)).score_needed is None
    assert "or 0.5 from the next 1" in check(games("WWWDDDDD   ", 2475)).summary


def test_the_last_opponents_least_rating():
    verdict = check([*games("WWWDDDDD", 2470), "?"])
    # 6.5 and 6 take averages of 2434 and 2475: totals of 21902 and 22271. The floor gives 21960.
    assert (verdict.rating_for_win, verdict.rating_for_draw) == (1400, 22271 - 8 * 2470)


@pytest.mark.parametrize(
    "game", ["W2400/XM/GER", "W2400/GM/GERMANY", "W2400/GM/GER/1", "Z2400", "? W2400"]
)
def test_mistyped_games(game):
    with pytest.raises(InputError):
        norm(game)


def has_the_mix(rows):
    n, federations = len(rows), [row[3] for row in rows]
    return (
        sum(row[2] in ("GM", "IM", "FM") for row in rows) >= ceil(n / 2)
        and sum(row[2] in ("GM", "IM") for row in rows) >= max(3, ceil(n / 3))
        and len(set(federations) - {"GER"}) >= 2
        and federations.count("GER") <= 3 * n // 5
        and max(map(federations.count, federations)) <= 2 * n // 3
    )


def is_im_norm(rows):
    ratings, share = (
        sorted(row[1] for row in rows),
        Fraction(sum(row[0] for row in rows), 2 * len(rows)),
    )
    average = floor(Fraction(max(2050, ratings[0]) + sum(ratings[1:]), len(rows)) + Fraction(1, 2))
    performance = average + dp(floor(100 * share + Fraction(1, 2)))
    return (
        average >= 2230 and performance >= 2450 and share >= Fraction(35, 100) and has_the_mix(rows)
    )


def most_games_by_brute_force(rows, round_robin):
    sizes = [
        len(kept)
        for end in ([len(rows)] if round_robin else range(9, len(rows) + 1))
        for size in range(9, end + 1)
        for kept in combinations(range(end), size)
        if all(index in kept or rows[index][0] == 2 for index in range(end))
        and is_im_norm([rows[index] for index in kept])
    ]
    return max(sizes, default=None) if not round_robin or has_the_mix(rows) else None


def test_the_search_agrees_with_brute_force():
    chance, dropped = random.Random(6), 0
    for _ in range(400):
        rows = [
            (
                chance.choice([0, 1, 1, 2, 2, 2]),
                int(chance.triangular(1750, 2650, 2480)),
                chance.choice(["GM", "IM", "FM", "", ""]),
                chance.choice(["GER", "GER", "GER", "IND", "FRA", "ESP"]),
            )
            for _ in range(chance.randint(9, 13))
        ]
        round_robin = chance.random() < 0.3
        typed = [f"{'LDW'[h]}{r}/{t}/{f}" for h, r, t, f in rows]
        verdict = check(typed, "IM", round_robin=round_robin, rounds=len(rows))
        assert (verdict.games_used if verdict.achieved else None) == most_games_by_brute_force(
            rows, round_robin
        )
        dropped += bool(verdict.dropped)
    assert dropped > 20


@pytest.mark.parametrize(
    ("rounds", "options", "most"),
    [
        (["bye", *games("D" * 8)], {}, 9),
        (["absent", *games("WDDDDDDD"), "X2600/GM/IND"], {}, 10),
        (games("D" * 7), {"championship": "team"}, 9),
        (games("D" * 9), {"round_robin": True}, 9),
    ],
)
def test_a_norm_that_a_longer_event_would_undo(rounds, options, most):
    untold = check(rounds, **options)
    assert (untold.achieved, untold.assumed_rounds) == (True, len(rounds))
    assert untold.summary.endswith(f"if the event has no more than {most} rounds")
    told = check(rounds, rounds=most, **options)
    assert (told.achieved, told.assumed_rounds, "if the event" in told.summary) == (
        True,
        None,
        False,
    )
    assert check(rounds, rounds=most + 1, **options).achieved is False


def test_verdicts_that_do_not_turn_on_the_number_of_rounds():
    assert check(games("D" * 9)).summary == check(games("D" * 9), rounds=11).summary == "achieved"
    # Four more wins would still be under 35%.
    assert check(games("L" * 9)).assumed_rounds is None


def test_a_tenth_round_can_make_a_norm():
    nine = games("D" * 8 + " ", 2550)
    assert (
        check(nine, rounds=9).summary == "out of reach: even a perfect finish fails on performance"
    )
    assert check(nine).summary.endswith("unless the event has more than 9 rounds")
    # 6 from 10 is worth 72, so the average must be 2528: a total of 25275.
    assert check(nine, rounds=10).rating_for_win == 25275 - 9 * 2550


def test_games_already_paired_may_be_enough_before_the_end():
    assert check(games("D" * 8 + " "), rounds=11).summary == "needs 0.5 from the next 1 game"


def test_no_opponent_is_stronger_than_anyone_has_been():
    # 5 from 9 takes an average of 2557: a total of 23009.
    verdict = check([*games("D" * 8, 2504), "?"], rounds=9)
    assert verdict.rating_for_win == 23009 - 8 * 2504 == 2977
    assert verdict.summary.startswith("out of reach")


def test_more_rounds_than_the_event_has():
    with pytest.raises(InputError, match="10 rounds are given, but the event has 9"):
        check(games("D" * 10), rounds=9)
