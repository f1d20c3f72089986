import re

import pytest

from benchmarks.made_up import spread_of_ratings, swiss_trf
from chessrate import norm, rate, tournament_new, tournament_pair, tournament_result
from chessrate.model import tournament as model
from chessrate.model.tournament import Cell, Listing, Player
from chessrate.systems.fide.norms.event import is_big_swiss
from chessrate.systems.uschess.norms import highest_norm
from tests.samples import CORPUS, everyone, needs_corpus, notes_of

OPEN = swiss_trf(spread_of_ratings(120, 2000, 2650), rounds=11).encode()


def test_rate_finds_exactly_the_norms_that_the_norm_command_does():
    result = rate(OPEN, norms=True)
    players = {player.number: player for player in everyone(result)}
    expected = set()
    for player in players.values():
        opponents = [players[game.opponent_number] for game in player.games]
        games = [
            f"{other.rating}:{game.score}/{other.title or ''}/{other.federation}"
            for game, other in zip(player.games, opponents, strict=True)
        ]
        verdicts = norm(games, federation=player.federation, waiver="big-swiss").norms
        expected |= {
            (player.number, v.title)
            for v in verdicts
            if v.achieved and player.title not in ("GM", v.title)
        }
    listed = [(player.number, verdict) for player in players.values() for verdict in player.norms]
    assert (
        {(number, verdict.title) for number, verdict in listed if verdict.achieved}
        == expected
        != set()
    )
    assert any(verdict.achieved is False for _, verdict in listed)
    assert "This is a big Swiss" in notes_of(result)


def test_norms_stay_open_while_rounds_are_to_be_paired():
    after_eight = swiss_trf(spread_of_ratings(120, 2000, 2650), rounds=8) + "XXR 11\n"
    verdicts = [
        each for player in everyone(rate(after_eight.encode(), norms=True)) for each in player.norms
    ]
    assert {each.summary for each in verdicts} == {
        f"{state}, with 3 rounds to be paired" for state in ("on course", "still open")
    }


def test_no_norms_in_rapid():
    assert "No norms" in notes_of(rate(OPEN, norms=True, kind="rapid"))


def field(guests=20, titled=10, federations=("IND", "FRA", "ESP"), first_player=(model.WIN,) * 3):
    return [
        Player(
            n,
            "",
            "",
            Listing(2300),
            [
                Cell(r + 1, None, None, each)
                for r, each in enumerate((model.WIN,) * 3 if n else first_player)
            ],
            title="IM" if n < titled else "FM",
            federation=federations[n % len(federations)] if n < guests else "GER",
        )
        for n in range(30)
    ]


@pytest.mark.parametrize(
    ("players", "host", "is_big"),
    [
        (field(), "GER", True),
        (field(guests=19), "GER", False),
        (field(titled=9), "GER", False),
        (field(federations=("IND", "FRA", "FID")), "GER", None),
        (field(federations=("IND", "FRA")), "GER", False),
        (field(first_player=(model.WIN, model.PAIRING_BYE, model.WIN)), "GER", True),
        (field(first_player=(model.WIN, model.HALF_BYE, model.WIN)), "GER", False),
        (field(), None, None),
    ],
)
def test_big_swiss(players, host, is_big):
    assert is_big_swiss(players, host) is is_big


@pytest.mark.parametrize(
    ("opponents", "score", "level"),
    [
        ([1600] * 4, 3.5, 1600),
        ([1600] * 4, 3, 1400),
        ([1600] * 3, 3, None),
        ([2800] * 4, 1.5, 2400),
        ([1000] * 4, 4, None),
    ],
)
def test_uschess_norm_levels(opponents, score, level):
    found = highest_norm(opponents, score)
    assert (found and found.level) == level


@needs_corpus
def test_the_marks_in_an_official_crosstable():
    path = CORPUS / "uschess" / "msa_crosstable.html"
    official = dict(re.findall(r"(\d{8}) / R:[^|]*\|(?:N:(\w))?", path.read_text()))
    ours = {p.id: p.uschess_norm.mark if p.uschess_norm else "" for p in everyone(rate(path))}
    assert ours == official
    assert set(official.values()) != {""}


def test_a_round_robins_norm_chance_goes_by_the_opponents_who_are_left():
    ratings = [2350, 2540, 2510, 2450, 2440, 2400, 2390, 2560, 2380, 2330]
    federations = ["ENG", "FRA", "ESP", "POL", "NED", "ENG", "ITA", "GER", "ENG", "NOR"]
    entries = [
        {
            "name": f"P{rating}",
            "rating": rating,
            "federation": code,
            "title": "GM" * bool(at) or None,
        }
        for at, (rating, code) in enumerate(zip(ratings, federations, strict=True))
    ]
    state = tournament_new(entries, round_robin=True, federation="ENG")
    for _ in range(6):
        state = tournament_result(tournament_pair(state), [f"{n}=1/2-1/2" for n in range(1, 6)])
    own = next(p for p in everyone(rate(state.text.encode(), norms=True)) if p.rating == 2350)
    met = [game.opponent for game in own.games]
    flags = dict(zip(ratings, federations, strict=True))
    games = [f"D{each}/GM/{flags[each]}" for each in met]
    games += [f"{each}/GM/{flags[each]}" for each in ratings[1:] if each not in met]
    typed = norm(games, rounds=9, federation="ENG", rating=2350, round_robin=True)
    chances = [{each.title: each.chance for each in found.norms}["IM"] for found in (own, typed)]
    assert 0 < chances[0] == pytest.approx(chances[1])
