"""A prize, as an event announces it."""

from typing import NamedTuple

from chessrate.model.words import ordinal


class Prize(NamedTuple):
    """Plain JSON values. Prizes that differ only in place and amount are one category's."""

    place: int
    amount: float
    category: str | None = None
    under: int | None = None
    """A rating, which is itself too high."""
    max_age: int | None = None
    """On the event's first day."""
    sex: str | None = None
    """`m` or `w`."""
    min_rating: int | None = None
    """With `under`, it makes a class."""
    trophy: bool | None = None
    """One is given as well as the amount."""
    team: bool | None = None
    """It is for a team, and not a player."""
    grade: str | None = None
    """At school: `3`, or a range such as `K-3`."""

    @property
    def has_trophy(self) -> bool:
        return bool(self.trophy) or not self.amount

    @property
    def cents(self) -> int:
        return round(100 * self.amount)

    @property
    def limits(self) -> tuple[str, ...]:
        """Who may win it, in words. Empty if anyone may."""
        words = (
            {"w": "women", "m": "men"}.get(self.sex or ""),
            self.min_rating and f"rated from {self.min_rating}",
            self.under and f"under {self.under}",
            self.max_age and f"aged up to {self.max_age}",
            self.grade and f"grade {self.grade}",
        )
        return tuple(each for each in words if each)

    @property
    def category_name(self) -> str:
        words = ", ".join(self.limits)
        return self.category or words[:1].upper() + words[1:]

    @property
    def category_key(self) -> tuple[object, ...]:
        return ((self.category or "").casefold(), bool(self.team), *self.limits)

    @property
    def label(self) -> str:
        return f"{ordinal(self.place)} {self.category_name}".strip()

    @property
    def trophy_label(self) -> str:
        return self.label if "troph" in self.label.lower() else f"{self.label} trophy"
