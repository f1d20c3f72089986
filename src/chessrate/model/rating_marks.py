"""What players write after a rating, to say how much lies behind it."""

import re

Marks = dict[str, int | str]
"""By the name of the option that says the same: `index`, `category` or `prior_games`."""

_MARKED = re.compile(
    r"(?P<figure>\d{3,4}|[1-3][.,]\d{3}) ?"
    r"(?:[-\N{EN DASH}] ?0*(?P<index>[1-9]\d{0,2})"
    r"|(?P<category>[AHKP])|[P/](?P<prior_games>\d{1,3}))",
    re.IGNORECASE | re.ASCII,
)


def split_marks(text: str) -> tuple[str, Marks]:
    """A DWZ's `1887-44`, the ECF's `1850K`, or a provisional `1200P12`."""
    if not (match := _MARKED.fullmatch(text.strip())):
        return text, {}
    parts = {name: part for name, part in match.groupdict().items() if part}
    figure = parts.pop("figure")
    return figure, {name: int(p) if p.isdigit() else p.lower() for name, p in parts.items()}
