"""Players' IDs, and the codes of the federations that issue them and keep rating lists."""

import re

from chessrate.model.numbers import read_number

FIDE = "FIDE"
USA, ENG, GER, CAN = "USA", "ENG", "GER", "CAN"
"""A national federation goes by its code in a TRF."""
UNNAMED = ""
"""For a national ID, where the file does not say whose it is."""


def read_fide_id(text: str) -> int | None:
    number = read_number(text)
    return number if isinstance(number, int) and 0 < number < 10**11 else None


def read_member_id(text: str) -> str | None:
    """A US Chess ID. Directors type a run of one digit for a player who has none yet."""
    text = text.strip()
    return text if re.fullmatch(r"\d{8}", text) and len(set(text)) > 1 else None


def ids_of(federation: str, value: int | str | None) -> dict[str, str]:
    """As `Player.ids` holds it. Empty if there is none."""
    return {federation: str(value)} if value else {}
