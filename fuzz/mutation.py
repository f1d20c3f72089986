"""A sample of every format, and ways to damage one."""

import random
import re
from importlib import import_module
from pathlib import Path

ROOT = Path(__file__).parent.parent
_AWKWARD = [
    *[
        "0",
        "1",
        "-1",
        "00",
        "9999",
        "99999999999",
        "1e99",
        "0.0001",
        "²",
        "٣",
        "½",
        "ß",
        "İ",
        "?",
        "*",
        "+",
        "-",
        '"',
        "{",
        "}",
        "[",
        "]",
        "|",
        ";",
        ",",
        "=",
        "/",
        "null",
        "BYE",
    ],
    *("", " ", "\t", "\n", "9" * 5000, "0001-01-01", "9999-12-31", "29/02/24", "+" * 9),
]


def seeds() -> list[bytes]:
    builders, lists = import_module("tests.samples.builders"), import_module("tests.lists.made_up")
    folders = (
        "tests/samples",
        "examples",
        "tests/faults",
        "tests/stored/*/exports",
        "tests/stored/event-*",
    )
    samples = sorted(path for folder in folders for path in ROOT.glob(f"{folder}/*.*"))
    return [
        *(path.read_bytes() for path in samples if path.suffix not in (".py", ".md")),
        *builders.dbf_report().values(),
        builders.zipped(builders.dbf_report()),
        lists.TEXT.encode(),
        lists.XML.encode(),
        b"name,rating,rd,born,k,prior_games\nAnn Alder,1500,90,2011,20,4\n",
        b"date,time,season,team1,team2,score1,score2\n3/14/26,10:00,1,A+B,C,2,1\n",
    ]


def mutated(data: bytes, chance: random.Random) -> bytes:
    """With a word replaced, a line dropped or repeated, or the end cut off."""
    way = chance.random()
    if way < 0.1:
        return data[: chance.randrange(len(data) + 1)]
    parts = data.splitlines(keepends=True) if way < 0.3 else re.split(rb"(\w+)", data)
    if parts:
        at = chance.randrange(len(parts))
        word = chance.choice(_AWKWARD).encode()
        # Padding keeps the columns of a fixed-width format in place.
        choices = (
            [b"", parts[at] * 2]
            if way < 0.3
            else [word, word.rjust(len(parts[at])), chance.choice(parts)]
        )
        parts[at] = chance.choice(choices)
    return b"".join(parts)
