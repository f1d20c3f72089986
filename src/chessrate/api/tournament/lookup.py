"""Finding the player whom a user means."""

from collections.abc import Sequence

from chessrate.model.errors import InputError
from chessrate.model.names import loose_key, name_key, name_words
from chessrate.model.tournament import Player
from chessrate.model.words import first_few, quoted


def ids_of(player: Player) -> set[str]:
    return {str(each).lstrip("0") for each in (player.fide_id, player.national_id) if each}


def find_player(players: Sequence[Player], who: str) -> Player | None:
    """By number, by ID, by name in any order, or by the beginnings of a name's words."""
    words, digits = name_words(who), who.strip().lstrip("0")

    def starts_alike(player: Player) -> bool:
        own = name_words(player.name)
        return bool(words) and all(any(w.startswith(word) for w in own) for word in words)

    for matches in (
        lambda player: str(player.number) == digits,
        lambda player: digits in ids_of(player),
        lambda player: name_key(player.name) == name_key(who),
        lambda player: loose_key(player.name) == loose_key(who),
        lambda player: not digits.isdecimal() and starts_alike(player),
    ):
        found = list(filter(matches, players))
        if len(found) > 1:
            names = first_few(
                [
                    f"{player.number} {player.name}" if player.number > 0 else player.name
                    for player in found
                ],
                5,
            )
            raise InputError(
                f"{quoted(who)} fits several players ({names}): be more exact.", "player"
            )
        if found:
            return found[0]
    return None
