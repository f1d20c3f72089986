"""What the commands that read files have in common."""

import sys
from collections.abc import Sequence
from pathlib import Path

import click

from chessrate.api.files import File

file_arguments = click.argument(
    "files", nargs=-1, required=True, metavar="FILE...", type=click.Path(readable=False)
)
encoding_option = click.option(
    "--encoding", metavar="NAME", help="For text that is neither Unicode nor Western: cp1251."
)
players_option = click.option(
    "--players", metavar="FILE", help="A CSV or xlsx table of what the file lacks."
)
columns_option = click.option(
    "--columns", metavar="ROLES", help="For a list of games: date,white,black,result."
)


def opened(names: Sequence[str]) -> list[File]:
    """Paths stay paths. Standard input and pipes can be read only once, so they go as streams."""
    return [_file(name) for name in names]


def _file(name: str) -> File:
    if name == "-":
        return sys.stdin.buffer
    return Path(name).open("rb") if Path(name).is_fifo() else name
