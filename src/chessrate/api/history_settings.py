"""The settings of each system for a long record, checked."""

import re
from collections.abc import Callable, Mapping
from typing import Any

from chessrate.api.elo import elo_k
from chessrate.model import checks
from chessrate.model.errors import InputError
from chessrate.model.words import figure
from chessrate.replay.glicko import PERIODS, GlickoSettings
from chessrate.systems.elo import K_TIERS, League
from chessrate.systems.glicko2 import LICHESS_GAIN_MULTIPLIERS


def refuse_unused(system: str, options: Mapping[str, object]) -> None:
    for name, value in options.items():
        if value is not None and value is not False:
            raise InputError(
                f"--{name.replace('_', '-')} does not apply to {system}: drop it.", name
            )


def league_of(options: Mapping[str, object], start: float) -> League:
    league = League(start=start, regress_to=start)
    if options["k"] == "tiers":
        league = league._replace(
            k=K_TIERS["established"], k_new=K_TIERS["new"], k_top=K_TIERS["master"]
        )
    readers: dict[str, Callable[[object, str], float]] = {
        "k": lambda value, field: league.k if value == "tiers" else elo_k(value, field),
        "k_new": elo_k,
        "new_games": checks.whole,
        "k_top": elo_k,
        "regress": _share,
    }
    given: dict[str, Any] = {
        name: readers.get(name, checks.rating)(value, name)
        for name, value in options.items()
        if value is not None
    }
    league = league._replace(**given)
    if league.floor and league.floor > start:
        raise checks.refusal(
            "floor", f"at most the starting rating of {figure(start)}", league.floor
        )
    for name, needed in (
        ("new_games", "k_new"),
        ("top_rating", "k_top"),
        ("regress_to", "regress"),
    ):
        if name in given and not getattr(league, needed):
            raise InputError(f"That needs --{needed.replace('_', '-')} too.", name)
    return league


def _share(value: object, field: str) -> float:
    fraction = re.fullmatch(r"(\d{1,3})/([1-9]\d{0,2})", str(value))
    return checks.number(int(fraction[1]) / int(fraction[2]) if fraction else value, field, 0, 1)


def glicko_settings(period: object, tau: object, speed: object) -> GlickoSettings:
    settings = GlickoSettings(
        None if period is None else checks.choice(period, "period", PERIODS),
        None if tau is None else checks.number(tau, "tau", 0.1, 2),
    )
    if speed is None:
        return settings
    if settings.period not in (None, "game"):
        raise InputError("--speed is for Lichess's way: give --period game.", "speed")
    multiplier = LICHESS_GAIN_MULTIPLIERS[checks.choice(speed, "speed", LICHESS_GAIN_MULTIPLIERS)]
    return settings._replace(period="game", gain_multiplier=multiplier)
