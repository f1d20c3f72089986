"""Sharing prizes, and reading their table."""

import random

import pytest

import chessrate
from chessrate import InputError
from chessrate.formats.files.source import from_bytes
from chessrate.formats.tables.prizes import read_prizes
from chessrate.model.prizes import Prize
from chessrate.tournament.prize_sharing import Claimant, share_out
from tests.standings.events import codes, trf

OPEN, UNDER = Prize(1, 0).category_key, Prize(1, 0, under=1800).category_key


def paid(field, open_prizes, under_prizes=(), share="equal"):
    """`field` is each player's points, best first, with a u for those under 1800."""
    prizes = [Prize(n, amount) for n, amount in enumerate(open_prizes, 1)]
    prizes += [Prize(n, amount, under=1800) for n, amount in enumerate(under_prizes, 1)]
    players = [
        Claimant(n, n, float(word.strip("u")), frozenset([OPEN, UNDER][: 1 + ("u" in word)]))
        for n, word in enumerate(field.split(), 1)
    ]
    awards = share_out(players, prizes, share)
    return [awards[p.number].cents / 100 if p.number in awards else 0 for p in players]


@pytest.mark.parametrize(
    ("share", "amounts"),
    [("equal", [60, 60, 60]), ("hort", [80, 60, 40]), ("tiebreak", [100, 60, 20])],
)
def test_each_way_of_sharing(share, amounts):
    assert paid("4 4 4 3", [100, 60, 20], share=share) == [*amounts, 0]


@pytest.mark.parametrize(
    ("field", "open_prizes", "under_prizes", "amounts"),
    [
        ("2 2 2", [20], [], [6.67, 6.67, 6.66]),
        ("4u 3 2u", [100, 60], [50], [100, 60, 50]),  # The lesser prize passes down.
        ("4 3u 2", [100, 40], [50], [100, 50, 40]),
        ("4u 3", [50], [50], [50, 0]),
        ("4 4u 3", [100, 20], [50], [75, 75, 20]),  # Each brings one prize to the pool.
        ("4 4u", [60], [100], [60, 100]),  # The category's prize pays more than a share.
        ("4 4 4u", [60, 30], [50], [45, 45, 50]),
        ("4 4u 4u", [100, 90], [400], [100, 245, 245]),  # No more than could be won alone.
    ],
)
def test_one_prize_each(field, open_prizes, under_prizes, amounts):
    assert paid(field, open_prizes, under_prizes) == amounts


@pytest.mark.parametrize("share", ["equal", "hort", "tiebreak"])
def test_any_prizes_add_up_and_go_only_to_those_who_qualify(share):
    for seed in range(300):
        rng = random.Random(seed)
        prizes = [
            Prize(place, cents / 100, f"Category {category}", under=category * 100 or None)
            for category in range(rng.randint(1, 5))
            for place, cents in enumerate(sorted(rng.sample(range(1, 50_000), 3))[::-1], 1)
        ]
        keys = list(dict.fromkeys(prize.category_key for prize in prizes))
        scores = sorted((rng.randint(0, 4), rng.randint(0, 2)) for _ in range(rng.randint(1, 30)))
        players = [
            Claimant(
                number,
                scores.index(score) + 1,
                -score[0],
                frozenset([keys[0], *(key for key in keys if rng.random() < 0.4)]),
            )
            for number, score in enumerate(scores)
        ]
        awards = share_out(players, prizes, share)
        given = {prize for award in awards.values() for prize in award.prizes}
        assert sum(a.cents for a in awards.values()) == sum(p.cents for p in given), seed
        assert len(given) <= len(awards), seed
        cents = {p.number: awards[p.number].cents if p.number in awards else 0 for p in players}
        for player in players:
            own = [prize for prize in prizes if prize.category_key in player.categories]
            assert cents[player.number] <= max(prize.cents for prize in own), seed
            assert player.number in awards or given.issuperset(own), seed
            for other in players[player.number :]:
                if other.categories == player.categories:
                    assert cents[other.number] <= cents[player.number] + 1, seed


def test_categories():
    event = trf(
        *("3w1 2b1", "4b1 1w0", "1b0 4w=", "2w0 3b="),
        header=["042 2026/04/01"],
        ratings=(2000, 1800, 1799, None),
    )
    players = [
        {"number": 2, "born": "2013-04-02"},
        {"number": 3, "born": "2013-04-01"},
        {"number": 4, "born": "2013", "sex": "w"},
    ]
    prizes = [
        {"place": 1, "amount": 100},
        {"place": 1, "amount": 30, "under": 1800},
        {"place": 1, "amount": 20, "max_age": 12, "category": "Junior"},
        {"place": 1, "amount": 10, "sex": "f"},
        {"place": 2, "amount": 5, "sex": "f"},
    ]
    result = chessrate.standings(event, players=players, prizes=prizes)
    assert {p.number: p.prize for p in result.players} == {1: 100, 2: 20, 3: 30, 4: 10}
    lists = {each.name: [p.number for p in each.players] for each in result.categories}
    assert lists == {"Under 1800": [3], "Junior": [2], "Women": [4]}
    assert (result.fund, result.unawarded) == (165, 5)
    assert {"category-unknown", "prizes-unawarded"} <= codes(result)


def read(text, notes=None):
    return read_prizes([from_bytes("p.csv", text.encode())], None, [] if notes is None else notes)


def test_a_table_as_people_write_it():
    text = "Place;Prize;Category;Under\n1st;€1.200,50;;\n1.;40 EUR;B;1600\n2;0;B;\nPaid in cash\n"
    assert read(text) == [Prize(1, 1200.5), Prize(1, 40, "B", 1600), Prize(2, 0, "B", 1600)]


def test_a_categorys_name_gives_its_limits():
    prizes = read("place,amount,category\n1,100,Open\n1,50,U1800\n1,20,Best woman\n")
    assert [prize.limits for prize in prizes] == [(), ("under 1800",), ("women",)]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("place,amount,category\n1,50,Junior\n", "line 2: 'Junior' may be for everyone"),
        ("place,amount,category\n1,50,U12\n", "line 2: 'U12' may be for everyone"),
        ("place,amount,Max rating\n1,50,1600\n", "line 1: .*'Max rating' may limit"),
    ],
)
def test_limits_that_are_not_known_are_asked_for(text, cause):
    with pytest.raises(InputError, match=cause):
        read(text)


def test_a_stored_category_with_no_limits_stands():
    rows = [{"place": 1, "amount": 50, "category": "Junior"}]
    assert read_prizes(rows, None, [], is_stored=True) == [Prize(1, 50, "Junior")]


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("1,50,", "listed twice"),
        ("2,,", "needs a place and an amount"),
        ("2,-5,", "sum of money"),
        ("2,1.200,", "two ways"),
        ("2-4,10,", "whole number"),
        ("1,10,mixed", "w, m or empty"),
    ],
)
def test_a_faulty_row(row, cause):
    with pytest.raises(InputError, match=f"p.csv: line 3: .*{cause}"):
        read(f"place,amount,sex\n1,100,\n{row}\n")
