"""Elo, updated after every game."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

from chessrate.formats.people.saved_state import SavedState, read_state, write_state
from chessrate.model import checks, options
from chessrate.model.errors import InputError
from chessrate.model.history_results import KTrial
from chessrate.model.notes import Note
from chessrate.model.options import RATING, SWITCH, Option, ValueType
from chessrate.model.pool import Batch
from chessrate.model.results import Step
from chessrate.model.words import figure
from chessrate.replay.elo_loop import Table
from chessrate.replay.ledger import Ledger, Method
from chessrate.replay.settings import EloSettings
from chessrate.systems.elo import (
    FLOOR,
    K_FACTOR,
    K_TIERS,
    USUAL_K,
    League,
    check_k,
)

_FIVETHIRTYEIGHT = "FiveThirtyEight's NFL ratings"


class EloEngine:
    def __init__(self, ledger: Ledger, settings: EloSettings, *, is_trial: bool = False) -> None:
        """In a trial of K, it scores its own predictions."""
        self.ledger, self._settings, self._is_trial = ledger, settings, is_trial
        self.league = league_of(settings, ledger.start)
        self._seasons: dict[int, str] = {}
        """That of each player's latest game, where it is known."""
        for player, row in ledger.initial.items():
            season = read_state(row.saved_state).season
            if season is not None or (settings.regress and not ledger.starting_list.version):
                self._seasons[player] = season or ""
        self._log_loss = self._brier = 0.0

    def play(self, batch: Batch) -> None:
        league, ledger = self.league, self.ledger
        ledger.add_new_players()
        if league.margin and batch.margin is None:
            raise InputError(
                "A margin needs both sides' scores, in columns such as score1 and score2.", "margin"
            )
        if league.regress and batch.season is None:
            raise InputError("Regression needs a season column.", "regress")
        is_watched = batch.season or ledger.people.teams or ledger.histories or ledger.on_game
        table = Table(ledger, league)
        table.play(batch, _Watcher(self, batch) if is_watched else None, self._is_trial)
        ledger.games += 0 if is_watched else len(batch.score)
        self._log_loss += table.log_loss
        self._brier += table.brier

    def finish(self) -> None:
        self.ledger.add_new_players()

    def details(self, player: int) -> dict[str, Any]:
        season = self._seasons.get(player)
        return {} if season is None else {"saved_state": write_state(SavedState(season))}

    def notes(self) -> Iterator[Note]:
        if self._settings.k is None:
            yield USUAL_K._replace(remedy="{k} sets it, and {compare_k} suggests one.")

    def steps(self) -> Iterator[Step]:
        return _working(self.league)

    def trial(self) -> KTrial:
        games = self.ledger.games or 1
        return KTrial(self.league.k, self._log_loss / games, self._brier / games)

    def start_season(self, players: Sequence[int], season: str) -> None:
        for player in players:
            earlier = self._seasons.get(player)
            self._seasons[player] = season or earlier or ""
            if not (self.league.regress and season):
                continue
            if earlier is None and self.ledger.career_games(player):
                raise InputError(
                    f"The starting list does not say whether {self.ledger.people.names[player]} "
                    f"last played in the season {season}, or before it and so is to be regressed.",
                    "initial",
                    remedy="Give the games that it covers too, or add a season column to it.",
                )
            if earlier and earlier != season:
                self.ledger.ratings[player] = self.league.regressed(self.ledger.ratings[player])


class _Watcher:
    """A team stands at its members' mean, and each member moves by their own K."""

    def __init__(self, engine: EloEngine, batch: Batch) -> None:
        self._engine, self._ledger, self._batch = engine, engine.ledger, batch

    def before(self, game: int) -> None:
        batch, ledger = self._batch, self._ledger
        ledger.games += 1
        for side in batch.first[game], batch.second[game]:
            if batch.season:
                self._engine.start_season(ledger.people.members(side), batch.season[game])
            ledger.ratings[side] = self._mean(side)

    def enter(
        self, table: Table, game: int, expected: float, surprises: tuple[float, float]
    ) -> None:
        batch, ledger = self._batch, self._ledger
        sides = batch.first[game], batch.second[game]
        ratings = ledger.ratings[sides[0]], ledger.ratings[sides[1]]
        for at, score in enumerate((batch.score[game], batch.second_score(game))):
            for player in ledger.people.members(sides[at]):
                before = ledger.ratings[player]
                table.enter(player, score, surprises[at])
                ledger.follow(player, sides[1 - at], score, batch.when[game], before)
        ledger.report(batch, game, ratings, expected, self._mean(sides[0]) - ratings[0])

    def _mean(self, side: int) -> float:
        members = self._ledger.people.members(side)
        return sum([self._ledger.ratings[player] for player in members]) / len(members)


def league_of(given: EloSettings, start: float) -> League:
    settings = {name: value for name, value in given._asdict().items() if value is not None}
    if settings.get("k") == "tiers":
        tiers = {"k_new": K_TIERS["new"], "k_top": K_TIERS["master"]}
        settings = tiers | settings | {"k": K_TIERS["established"]}
    league = League(start=start, regress_to=start)._replace(**settings)
    if league.floor and league.floor > start:
        most = f"at most the starting rating of {figure(start)}"
        raise checks.refusal("The floor", most, league.floor, "floor")
    for name, needed in ("new_games", "k_new"), ("top_rating", "k_top"), ("regress_to", "regress"):
        if name in settings and not getattr(league, needed):
            raise InputError("That does nothing alone.", name, remedy=f"Give {{{needed}}} too.")
    return league


def _working(league: League) -> Iterator[Step]:
    tiers = [f"K is {figure(league.k)}"]
    if league.k_new:
        tiers.append(f"{figure(league.k_new)} in a player's first {league.new_games} games")
    if league.k_top:
        tiers.append(f"{figure(league.k_top)} from a rating of {figure(league.top_rating)}")
    yield Step(
        "Each game",
        f"A newcomer starts at {figure(league.start)}. After every game, in order, each rating "
        f"moves by K x (score - expected score), with no rounding. {'; '.join(tiers)}.",
        "Elo's formula",
    )
    if league.advantage:
        text = f"The first side is expected to play {figure(league.advantage)} points stronger."
        yield Step("Advantage", f"{text} A neutral game has none.", _FIVETHIRTYEIGHT)
    if league.margin:
        text = "K is multiplied by ln(margin + 1) x 2.2 / (2.2 + the winner's lead / 1000)."
        yield Step("Margin", text, _FIVETHIRTYEIGHT)
    if league.regress:
        text = f"A rating moves {league.regress:.1%} of the way to {figure(league.regress_to)}."
        yield Step("New season", text, _FIVETHIRTYEIGHT)
    if league.floor:
        yield Step("Floor", f"No rating falls below {figure(league.floor)}.", "As given")


def _share(value: object, what: str) -> float:
    fraction = re.fullmatch(r"(\d{1,3})/([1-9]\d{0,2})", str(value))
    return checks.number(int(fraction[1]) / int(fraction[2]) if fraction else value, what, 0, 1)


_K_OR_TIERS = K_FACTOR._replace(check=lambda k, what: k if k == "tiers" else check_k(k, what))
METHOD = Method(
    "Elo",
    (
        Option(
            "k",
            "K",
            _K_OR_TIERS,
            "Elo's K: 32, another number, or tiers for 32, 24 and 16.",
            "32",
            "usual",
        ),
        Option("compare_k", "Compare K", SWITCH, "Find the K that predicts best.", "", "usual"),
        FLOOR,
        Option("k_new", "K for first games", K_FACTOR, "K for a player's first games."),
        Option(
            "new_games",
            "Number of first games",
            options.COUNT,
            "How many games count as a player's first: 30.",
            "30",
        ),
        Option("k_top", "K at the top", K_FACTOR, "K for the strongest players."),
        Option(
            "top_rating",
            "Top rating",
            RATING,
            "The rating from which the top K applies: 2400.",
            "2400",
        ),
        Option(
            "regress",
            "Regress",
            ValueType(_share, "F"),
            "The share by which each season pulls ratings in: 1/3.",
        ),
        Option(
            "regress_to",
            "Regress to",
            RATING,
            "What each season pulls ratings towards. Default: the start.",
        ),
        Option("margin", "Margin", SWITCH, "Wide wins count for more. Needs both scores."),
    ),
    lambda ledger, settings: EloEngine(ledger, settings.elo),
)
