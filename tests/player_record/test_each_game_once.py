"""Whatever is entered, saved, imported, corrected, merged or undone, in whatever order, the usual
answers give the figures of the true games, entered once."""

import random
from copy import deepcopy
from datetime import date, timedelta

import pytest

import chessrate
from tests.club.organiser import UNDATED, Organiser, sheet
from tests.player_record.keeper import Keeper, log
from tests.replay.helpers import ratings

RESULTS = ["win", "draw", "loss"]
NAMES = ["Alder", "Birch", "Cedar", "Dogwood", "Elm", "Fir", "Ginkgo", "Hazel", "Ivy", "Juniper"]
NICKNAMES = {"Robert Birch": "Bob", "Margaret Elm": "Peggy"}
MEMBERS = ["Ann Alder", "Cyrus Cedar", "Diana Dale", "Felix Fir", *NICKNAMES]


def steps(chance, world, actions, length):
    """Undo restores the stored fields, and with them what the user takes to be true."""
    earlier = []
    for _ in range(length):
        if earlier and chance.random() < 0.15:
            world = earlier.pop()
        else:
            earlier.append(deepcopy(world))
            chance.choice(actions)(world, chance)
        yield world


class Season:
    """Three weekends. Sources agree on results, and are loose about days and names."""

    def __init__(self, chance, system):
        self.record, self.other = (Keeper(system=system, rating="1800") for _ in range(2))
        strengths = iter(chance.sample(range(1500, 2400, 60), 12))
        self.events = [
            [
                {
                    "date": str(date(2026, month, 6 + number // 2)),
                    "event": f"Open {month}",
                    "opponent": name,
                    "opponent_rating": str(next(strengths)),
                    "result": chance.choice(RESULTS),
                }
                for number, name in enumerate(chance.sample(NAMES, 4))
            ]
            for month in (2, 3, 4)
        ]
        self.known, self.saved = {}, {}

    def learn(self, games):
        self.known = {game["opponent_rating"]: dict(game) for game in games} | self.known

    def enter(self, chance):
        games = chance.choice(self.events)
        if (game := chance.choice(games))["opponent_rating"] not in self.known:
            slips = [{}, {"date": games[0]["date"]}, {"opponent": ""}]
            self.record.enter(**game | chance.choice(slips))
            self.learn([game])

    def save(self, chance):
        games = self.events[at := chance.randrange(3)]
        saved, rounds = self.saved.get(at, (None, 0))
        rounds = max(rounds, chance.randint(1, 4))
        rows = [
            {"result": game["result"][0].upper(), "opponent": game["opponent_rating"]}
            for game in games[:rounds]
        ]
        true = {"event": games[0]["event"], "start": games[0]["date"], "end": games[-1]["date"]}
        former = None
        if not saved and chance.random() < 0.3:
            saved, former = self.other.save(true | {"rows": rows}), self.other
        elif saved:
            slip = chance.choice([{"event": "Opne"}, {"start": "2026-09-01", "end": "2026-09-02"}])
            saved = self.record.save(true | slip | {"rows": rows}, saved)
        self.saved[at] = self.record.save(true | {"rows": rows}, saved, former), rounds
        self.learn(games[:rounds])

    def drop(self, chance):
        games = [game for each in chance.sample(self.events, chance.randint(1, 2)) for game in each]
        self.record.drop(log(*games))
        self.learn(games)

    def correct(self, chance):
        if self.known:
            game = self.known[chance.choice(sorted(self.known))]
            game["result"] = chance.choice(RESULTS)
            self.record.correct(int(game["opponent_rating"]), result=game["result"])


@pytest.mark.parametrize("seed", range(35))
def test_a_record(seed):
    chance, system = random.Random(seed), "uschess" if seed % 2 else "fide"
    actions = [Season.enter, Season.enter, Season.save, Season.save, Season.drop, Season.correct]
    for season in steps(chance, Season(chance, system), actions, 14):
        assert (len(season.record.games), season.other.games) == (len(season.known), {})
        if season.known:
            true = log(*season.known.values())["content"].encode()
            careers = chessrate.career(true, system=system, rating=1800, date="2026-12-01").careers
            assert season.record.live() == pytest.approx({c.kind: c.live_rating for c in careers})


class Ladder:
    """One game a week, so that their order is never in doubt."""

    def __init__(self, chance):
        self.club, self.known = Organiser(), {}
        for name in MEMBERS:
            self.club.edit(None, name=name)
        pairs = chance.sample([(a, b) for a in MEMBERS for b in MEMBERS if a < b], 10)
        self.games = [
            (date(2026, 1, 8) + timedelta(weeks=week), *pair, chance.choice(["1-0", "0-1"]))
            for week, pair in enumerate(pairs)
        ]

    def enter(self, chance):
        day, *rest = game = chance.choice(self.games)
        if day not in self.known:
            self.club.play(",".join([str(day + timedelta(chance.randint(-1, 1))), *rest]))
            self.known[day] = game

    def drop(self, chance):
        games = self.games[: chance.randint(1, 10)]
        self.club.drop(sheet(*(",".join(map(str, game)) for game in games)))
        self.known = {game[0]: game for game in games} | self.known

    def entered(self):
        by_hand = {
            (g["white"], g["black"], g["result"])
            for _, g in self.club.kept("game")
            if "seen" not in g
        }
        key = self.club.key
        return [
            g
            for g in self.games
            if g == self.known.get(g[0]) and (key(g[1]), key(g[2]), g[3]) in by_hand
        ]

    def drop_a_slip(self, chance):
        for day, white, black, result in self.entered()[:1]:
            row = f"{white}e,{black},{result}"
            self.club.drop(chance.choice([sheet(f"{day},{row}"), sheet(row, header=UNDATED)]))

    def drop_a_nickname_and_merge(self, _):
        names = {each["name"] for _, each in self.club.kept("member")}
        for game in self.entered():
            for name in (n for n in game[1:3] if NICKNAMES.get(n, n) not in names):
                self.club.drop(sheet(",".join(map(str, game)).replace(name, NICKNAMES[name])))
                self.club.merge(NICKNAMES[name], name)
                return

    def correct(self, chance):
        rows = [row.split(",") for row in self.club.rows()]
        if rows:
            number = chance.randrange(len(rows))
            (game,) = (g for g in self.known.values() if list(g[1:3]) == rows[number][1:3])
            if "seen" in self.club.kept("game")[number][1]:
                self.club.correct(number, result="1/2-1/2")
                self.known[game[0]] = (*game[:3], "1/2-1/2")


@pytest.mark.parametrize("seed", range(55))
def test_a_club(seed):
    chance = random.Random(seed)
    actions = [Ladder.enter] * 3 + [Ladder.drop, Ladder.correct]
    actions += [Ladder.drop_a_slip, Ladder.drop_a_nickname_and_merge]
    for ladder in steps(chance, Ladder(chance), actions, 14):
        assert len(ladder.club.rows()) == len(ladder.known)
        if ladder.known:
            true = sheet(*(",".join(map(str, game)) for game in sorted(ladder.known.values())))
            assert ladder.club.ratings() == pytest.approx(ratings(true))
