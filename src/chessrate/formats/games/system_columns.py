"""Columns that speak for one system alone, such as `opponent_ecf` and `fide_rated`."""

import re
from collections.abc import Iterable, Mapping, Sequence

from chessrate.formats.games import marks
from chessrate.formats.games.roles import (
    FIRST_SIDE,
    LOG_ROLES,
    SECOND_SIDE,
    TERMS,
    names_of,
    rating_headings,
)
from chessrate.formats.tables.grid import Row, find_columns, label
from chessrate.model.game_record import ANY_SYSTEM

_BLANKS = ("", "-", "\N{EN DASH}", "n/a")
_ID = re.compile(r"\d{6,}[A-Za-z]?")


def role_in(system: str, role: str) -> str:
    return f"{role}:{system}"


def systems_in(columns: Mapping[str, int], of: str = "") -> list[str]:
    """Those that have a column, or one whose role starts so, from left to right."""
    roles = [role for role in columns if ":" in role and role.startswith(of)]
    roles.sort(key=columns.__getitem__)
    return list(dict.fromkeys(role.partition(":")[2] for role in roles))


def with_system_columns(
    columns: Mapping[str, int],
    header: Row,
    body: Sequence[Row],
    systems: Iterable[str],
    chosen: str | None,
) -> dict[str, int]:
    """The `chosen` system's columns become the table's own."""
    labels, found = list(map(label, header.cells)), dict(columns)
    is_log = "player1" not in columns
    # Any rating at all may be headed Elo.
    for system in sorted((each for each in systems if each != "elo"), key="fide".__eq__):
        names = names_of(system)
        words = [name + end for name in names for end in ("", "rating", "grade", "elo")]
        # Beside a national rating, though, it is FIDE's.
        if system == "fide" and chosen != "elo" and systems_in(found, "rating"):
            words.append("elo")
        bare = [word for word in words if is_log and labels.count(word) == 1]
        bare = [word for word in bare if labels.index(word) != columns.get("rating1")]
        headings = {
            "rating1": rating_headings(FIRST_SIDE, words),
            "rating2": (*rating_headings(SECOND_SIDE, words), *bare),
            "rated": [name + end for name in names for end in ("rated", "graded")],
            **{role: rating_headings(LOG_ROLES[role][0], names) for role in TERMS},
        }
        own = {
            role: at
            for role, at in find_columns(header, headings).items()
            if not role.startswith("rating") or _holds_ratings(at, columns.get(role), body)
        }
        found |= {role_in(system, role): at for role, at in own.items()}
        if system == chosen:
            found |= own
    ratings = [at for role, at in found.items() if role.startswith("rating2:")]
    return {"rating2": min(ratings)} | found if ratings else found


def _holds_ratings(at: int, usual: int | None, body: Sequence[Row]) -> bool:
    """A column headed FIDE may say who rates the game, or have IDs beside a column of ratings."""
    texts = [text for row in body if (text := row.cell(at))]
    has_other = usual != at and any(row.cell(usual) and row.cell(at) for row in body)
    are_marks = all(text.isalpha() and marks.says_yes(text) is not None for text in texts)
    return not (texts and (are_marks or (has_other and all(map(_ID.fullmatch, texts)))))


def rating_role(columns: Mapping[str, int], system: str, side: str) -> str | None:
    """A system with no column of its own takes the one that is no other system's."""
    role = f"rating{side}"
    if role_in(system, role) in columns:
        return role_in(system, role)
    others = [at for name, at in columns.items() if name.startswith(f"{role}:")]
    return role if role in columns and columns[role] not in others else None


class SystemMarks:
    """Which systems rate a row's game."""

    def __init__(self, columns: Mapping[str, int], sample: Sequence[Row]) -> None:
        systems = systems_in(columns)
        if systems and rating_role(columns, ANY_SYSTEM, "2"):
            systems.append(ANY_SYSTEM)
        self.roles = {
            system: (rating_role(columns, system, "1"), rating_role(columns, system, "2"))
            for system in systems
        }
        """By system, where each side's rating is."""
        ticks = {
            system: {row.cell(columns.get(role_in(system, "rated"))).lower() for row in sample}
            for system in systems
        }
        self._ticked = {s for s, texts in ticks.items() if set() < texts - {""} <= marks.TICKS}

    def is_rated(self, system: str, cells: Mapping[str, str]) -> bool | None:
        """None where the row gives the opponent's rating only under other systems."""
        if text := cells.get(role_in(system, "rated")):
            return marks.read_rated(text)
        if system in self._ticked:
            return False
        texts = {each: cells.get(role or "", "") for each, (_, role) in self.roles.items()}
        given = {each for each, rating in texts.items() if rating.lower() not in _BLANKS}
        said = (marks.says_rated(cells.get(role_in(each, "rated"), "")) for each in self.roles)
        return True if system in given or not (given or any(said)) else None
