"""FIDE's playing titles."""

TITLES = ("GM", "IM", "FM", "CM", "WGM", "WIM", "WFM", "WCM")
_OLD_CODES = dict(zip(("G", "M", "F", "C", "WG", "WM", "WF", "WC"), TITLES, strict=True))


def read_title(text: str) -> str:
    """One of TITLES, or the empty string for anything else, such as an online or national title."""
    code = text.strip().upper()
    return code if code in TITLES else _OLD_CODES.get(code, "")
