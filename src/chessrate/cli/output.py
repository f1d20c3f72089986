"""The options that every calculating command shares, and where its answer goes."""

import os
import sys
from collections.abc import Callable, Mapping, Sequence
from typing import Any, TypeVar

import click

from chessrate.model.errors import InputError
from chessrate.model.results import Serializable
from chessrate.model.words import series
from chessrate.reports.document import Document
from chessrate.reports.export import FORMATS, export, render_json
from chessrate.reports.text import render_text

Function = TypeVar("Function", bound=Callable[..., object])


json_option = click.option("--json", "as_json", is_flag=True, help="Print the result as JSON.")
output_option = click.option(
    "-o", "--output", metavar="FILE", help="Write .csv, .xlsx, .html or .json."
)
target_option = click.option(
    "--target", metavar="RATING", help="Find the least score that reaches this."
)
_explain_option = click.option(
    "--explain", is_flag=True, help="Show the working, clause by clause."
)


def output_options(function: Function) -> Function:
    return _explain_option(json_option(output_option(function)))


def given(options: Mapping[str, object]) -> dict[str, Any]:
    """The options that the user typed, so that the api's own defaults fill in the rest."""
    return {name: value for name, value in options.items() if value is not None}


def deliver(
    result: Serializable,
    document: Document,
    *,
    as_json: bool,
    output: str | None = None,
    inputs: Sequence[str] = (),
) -> None:
    if output is not None:
        save(output, export(result, document, format_of(output)), inputs)
    if as_json:
        sys.stdout.write(render_json(result, indent=2 if sys.stdout.isatty() else None))
    else:
        show(document)


def show(document: Document) -> None:
    on_terminal = sys.stdout.isatty()
    columns = os.get_terminal_size().columns if on_terminal else 0
    colour = on_terminal and not os.environ.get("NO_COLOR")
    click.echo(render_text(document, width=min(columns or 100, 100), colour=colour), nl=False)


def format_of(path: str, formats: Sequence[str] = FORMATS) -> str:
    extension = path.rpartition(".")[2].lower()
    if extension not in formats:
        endings = series([f".{name}" for name in formats], "or")
        raise InputError(f"Cannot tell what to write to {path}: end its name with {endings}.")
    return extension


def save(path: str, content: bytes, inputs: Sequence[str]) -> None:
    from chessrate.reports.saving import write_atomically

    write_atomically(path, content, inputs)
    click.echo(f"Wrote {path}", err=True)
