"""The settings that several steps share."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from chessrate.formats.files.source import Source
from chessrate.formats.trf.writer import EventDetails
from chessrate.model.options import Values, settings_of
from chessrate.tournament.corrections import Tables


class EventFile(NamedTuple):
    """The TRF that a step reads, and what becomes of it."""

    event: Sequence[Source] = ()
    encoding: str | None = None
    dry_run: bool = False
    publish: str | None = None
    """Only the command line gives a folder, and only it ever uses one."""
    file_names: Sequence[str] = ()
    """The command line's too: one for each of `event`."""


class EventSettings(NamedTuple):
    """Those of `new` and `set`. None leaves one as it is."""

    details: EventDetails = EventDetails()
    system: str | None = None
    pairing: str | None = None
    rounds: int | None = None
    section: str | None = None
    tiebreaks: Sequence[str] | None = None
    prizes: Tables | None = None
    share: str | None = None
    clubs_apart: bool | str | None = None
    points: tuple[float, float, float] | None = None
    bye_points: float | None = None
    top: int | None = None
    live_forecast: bool | None = None
    publish: str | None = None
    encoding: str | None = None
    emptied: Collection[str] = ()
    """The names of those that are to be removed."""


def event_settings(given: Values) -> EventSettings:
    return settings_of(EventSettings, given)._replace(details=settings_of(EventDetails, given))


class NewEvent(NamedTuple):
    entries: Tables = ()
    round_robin: bool = False
    double_round_robin: bool = False
    accelerate: bool = False
    quads: bool = False
    first_colour: str | None = None
    rating_column: str | None = None
    id_column: str | None = None
    file_names: Sequence[str] = ()
    """Only the command line gives one."""
