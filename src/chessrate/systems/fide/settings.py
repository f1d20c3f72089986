"""The options of a whole event under FIDE's rules."""

from typing import NamedTuple


class EventSettings(NamedTuple):
    kind: str | None = None
    k: int | None = None
    approved_fast: bool = False
    norms: bool = False
    federation: str | None = None
    """The host."""
