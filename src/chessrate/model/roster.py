"""Who is who in a long record of games."""

from collections.abc import Mapping

from chessrate.model import limits
from chessrate.model.errors import InputError
from chessrate.model.names import name_key, tidy


class Roster:
    """Gives each side an index. Names that differ only in case or spacing share one."""

    def __init__(self, aliases: Mapping[str, str]) -> None:
        self.names: list[str] = []
        self.teams: dict[int, tuple[int, ...]] = {}
        """The members of each side that is a team."""
        self._aliases = {name_key(alias): tidy(name) for alias, name in aliases.items()}
        self._indexes: dict[object, int] = {}

    def player(self, name: str) -> int:
        key = name_key(name)
        for _ in self._aliases:  # An alias may lead to another, but not for ever.
            if key not in self._aliases or name == self._aliases[key]:
                break
            name = self._aliases[key]
            key = name_key(name)
        return self._index(key, name)

    def side(self, text: str) -> int:
        """A player, or a team written `Ann+Bob`."""
        names = text.split("+")
        if len(names) == 1 or not all(map(str.strip, names)) or name_key(text) in self._indexes:
            return self.player(text)
        members = tuple(sorted({self.player(name) for name in names}))
        index = self._index(members, "+".join(self.names[member] for member in members))
        self.teams[index] = members
        return index

    def members(self, side: int) -> tuple[int, ...]:
        return self.teams.get(side) or (side,)

    def _index(self, key: object, name: str) -> int:
        index = self._indexes.setdefault(key, len(self.names))
        if index == len(self.names):
            if index >= limits.HISTORY_PLAYERS:
                raise InputError(f"Over the limit of {limits.HISTORY_PLAYERS:,} players and teams.")
            self.names.append(tidy(name))
        return index
