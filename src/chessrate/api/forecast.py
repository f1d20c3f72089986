"""`chessrate forecast`."""

import datetime
from collections.abc import Mapping, Sequence

from chessrate.api.command import Command
from chessrate.api.files import FILES, File, Files, local_sources
from chessrate.api.one_section import ONE_SECTION, PRIZES, chosen_section
from chessrate.api.rate import Players
from chessrate.api.reading import in_either_date_order
from chessrate.model import limits
from chessrate.model.forecast_results import ForecastResult
from chessrate.model.options import SWITCH, TEXT, Option, Values, one_of, settings_of, whole_between
from chessrate.tournament.forecast.event import ForecastSettings, forecast_of


def forecast_command() -> Command[ForecastResult]:
    options = [
        FILES,
        Option(
            "rounds",
            "Rounds in the event",
            whole_between(1, limits.ROUNDS),
            "How many rounds it has in all. Default: the file's.",
            on_page="usual",
        ),
        Option(
            "after",
            "After round",
            whole_between(0, limits.ROUNDS, "ROUND"),
            "Forecast as of this round, seeing nothing that came later.",
            on_page="usual",
        ),
        Option(
            "player",
            "Player",
            TEXT._replace(metavar="WHO"),
            "Show what their next game would do. A name or a number.",
            "any name",
            "usual",
        ),
        Option("places", "Top places", whole_between(1, limits.PLAYERS), "Default: 3.", "3"),
        PRIZES,
        Option("by_round", "By round", SWITCH, "Show how the chances moved.", on_page=None),
        Option(
            "seed", "Seed", whole_between(0, 2**32), "Another set of simulations.", on_page=None
        ),
        Option(
            "speed",
            "Speed",
            one_of(["standard", "rapid", "blitz"]),
            "standard, rapid or blitz. Default: by the file.",
            "By the file",
        ),
        *ONE_SECTION,
    ]
    return Command(options, in_either_date_order(_run, lambda result: result.players))


def _run(given: Values) -> ForecastResult:
    chosen = chosen_section(given)
    settings = settings_of(ForecastSettings, given)
    settings = settings._replace(prizes=chosen.prizes, round_robin=chosen.round_robin)
    return forecast_of(chosen.tournament, given.get("speed") or chosen.kind, settings)


def forecast(
    files: Files,
    *,
    rounds: int | str | None = None,
    after: int | str | None = None,
    player: int | str | None = None,
    places: int | str | None = None,
    prizes: File | Sequence[File | Mapping[str, object]] | None = None,
    by_round: bool = False,
    seed: int | str | None = None,
    speed: str | None = None,
    round_robin: bool = False,
    swiss: bool = False,
    section: int | str | None = None,
    system: str | None = None,
    date: str | datetime.date | None = None,
    players: Players | None = None,
    encoding: str | None = None,
    columns: str | None = None,
    both_sides: bool | None = None,
    repeats: bool | None = None,
    date_order: str | None = None,
    alias: Sequence[str] = (),
    aliases: File | None = None,
    skip_bad_rows: bool = False,
) -> ForecastResult:
    """Everyone's estimated chance of first place, of the top `places` and of a prize.

    `after` hides all that came after that round. `player` adds what their next game would do.
    The same input and `seed` give the same figures.
    """
    return forecast_command().answer(locals(), local_sources)
