"""What is asked of a career, and each system's share of it."""

import datetime
from collections.abc import Iterator, Mapping, Sequence
from types import MappingProxyType
from typing import NamedTuple, cast

from chessrate.model.errors import InputError, about_field
from chessrate.model.notes import Note, assumption, warning
from chessrate.model.options import TARGET, Values, distinct
from chessrate.model.words import series
from chessrate.systems import all_systems, find_system, system_names
from chessrate.systems.base import System

_OF_THE_PERSON = ("born",)
"""Any other setting, such as a peak, is about one rating."""


class CareerSettings(NamedTuple):
    system: Sequence[str] = ()
    """Rating systems, and sites."""
    rating: Sequence[tuple[str, object]] = ()
    """Each as written, after its system and its list, either of which may be left out."""
    published: Sequence[tuple[str, datetime.date, float]] = ()
    """A system and a list likewise, a month and a rating."""
    kind: str | None = None
    date: datetime.date | None = None
    target: float | None = None
    explain: bool = False
    system_options: Values = MappingProxyType({})
    """Those given that only some systems have, which the system that applies checks."""
    options_by_system: Mapping[str, Values] = MappingProxyType({})
    """Those that are known to be one system's."""

    @property
    def systems_mentioned(self) -> list[str]:
        prefixes = [each[0] for each in self.rating] + [each[0] for each in self.published]
        named = [*(_split(prefix)[0] for prefix in prefixes), *self.options_by_system]
        return list(dict.fromkeys(filter(None, named)))


def _split(prefix: str) -> tuple[str, str]:
    """The system and the list."""
    first, _, rest = prefix.partition(":")
    return (first, rest.strip()) if first in system_names() else ("", prefix)


def share_of(settings: CareerSettings, system: System, systems: Sequence[System]) -> CareerSettings:
    """The settings as they would be given for this system alone."""

    def is_own(prefix: str) -> bool:
        return (_split(prefix)[0] or _unnamed(settings, systems)) == system.name

    with about_field("rating"):
        ratings = [(_split(prefix)[1], each) for prefix, each in settings.rating if is_own(prefix)]
    with about_field("published"):
        figures = [
            (_split(p)[1], month, each) for p, month, each in settings.published if is_own(p)
        ]
    options = {
        name: value
        for name, value in settings.system_options.items()
        if system in _having(name, systems)[: None if name in _OF_THE_PERSON else 1]
    }
    own = dict(settings.options_by_system.get(system.name, {}))
    target = cast("float | None", TARGET.read(own.pop("target", None)))
    return settings._replace(
        rating=ratings,
        published=figures,
        target=target or (settings.target if system is systems[0] else None),
        system_options=options | own,
    )


def _unnamed(settings: CareerSettings, systems: Sequence[System]) -> str:
    """The system of a figure that names none."""
    named = {_split(prefix)[0] for prefix, _ in settings.rating}
    left = [system for system in systems if system.name not in named] or systems
    if len(left) > 1:
        titles = series([f"{system.title}'s" for system in left], "or")
        raise InputError(f"The figure may be {titles}: put its system first, like {left[0].name}:.")
    return left[0].name


def _having(name: str, systems: Sequence[System]) -> list[System]:
    return [each for each in systems if any(name == option.name for option in each.career_options)]


def on_settings(settings: CareerSettings, systems: Sequence[System]) -> Iterator[Note]:
    """On those that no system uses, or that several could."""
    rules = f"under {series([each.title for each in systems], 'or')} rules"
    where = rules if systems else "on a site's own ratings"
    labels = {
        option.name: option.label
        for option in distinct(option for each in all_systems() for option in each.career_options)
        if option.name in settings.system_options
    }
    for name, label in labels.items():
        having = _having(name, systems)
        if not having:
            text = f"The setting '{label}' has no effect {where}."
            yield warning("unused-option", text, f"Drop {{{name}}}.")
        elif len(having) > 1 and name not in _OF_THE_PERSON and not settings.options_by_system:
            text = f"The setting '{label}' is taken for {having[0].title} alone."
            yield assumption("option-for-one", text, f"Put another system first in {{{name}}}.")
    for system in systems:
        known = ["target", *(option.name for option in system.career_options)]
        for name in settings.options_by_system.get(system.name, {}).keys() - known:
            text = f"{system.title} has no setting '{name}'."
            yield warning("unused-option", text, f"Drop it from {{{name}}}.")
    if not systems and (settings.rating or settings.published or settings.target):
        text = f"A first, published or target rating has no effect {where}."
        yield warning("unused-option", text, "{system} rates the games afresh.")
    for system in map(find_system, settings.systems_mentioned):
        if system not in systems:
            text = f"The {system.title} figures are not used, as that system is not followed."
            yield warning("unused-option", text, "Add it to {system}.")
