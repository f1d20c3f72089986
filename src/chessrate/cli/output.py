"""Where an answer goes: the terminal, standard output as JSON, and files."""

import os
import signal
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

import click

from chessrate.cli.parameters import Function
from chessrate.model.errors import InputError
from chessrate.model.results import Serializable
from chessrate.model.words import series
from chessrate.reports.document import Document
from chessrate.reports.export import FORMATS, export, render_json
from chessrate.reports.text import render_text

json_option = click.option("--json", "as_json", is_flag=True, help="Print the result as JSON.")
output_option = click.option(
    "-o",
    "--output",
    "outputs",
    metavar="FILE",
    multiple=True,
    help="Write .csv, .xlsx, .html or .json. It may be repeated.",
)
_explain_option = click.option("--explain", is_flag=True, help="Show the working, and every note.")


def output_options(function: Function) -> Function:
    return _explain_option(json_option(output_option(function)))


def deliver(
    result: Serializable, document: Document, *, as_json: bool, outputs: Sequence[str] = ()
) -> None:
    for output, format_name in [(each, format_of(each)) for each in outputs]:
        save(output, export(result, document, format_name))
    if as_json:
        sys.stdout.write(render_json(result, indent=2 if sys.stdout.isatty() else None))
    else:
        _show(document)


def _show(document: Document) -> None:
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


def save(path: str, content: bytes) -> None:
    # At the top, these would add a tenth to the time of one game, which seldom writes a file.
    from pathlib import Path

    from chessrate.formats.files.saving import write_atomically

    write_atomically(Path(path), content)
    click.echo(f"Wrote {path}", err=True)


@contextmanager
def cleaning_up_if_killed() -> Iterator[None]:
    """SIGTERM and SIGHUP unwind as Ctrl-C does, which removes drafts and temporary files."""
    # One that is ignored, as under nohup, stays so.
    fatal = [
        each
        for each in signal.Signals
        if each.name in ("SIGTERM", "SIGHUP") and signal.getsignal(each) == signal.SIG_DFL
    ]
    status = None

    def handle_with(handler: Callable[[int, object], None] | signal.Handlers) -> None:
        for each in fatal:
            signal.signal(each, handler)

    def unwind(number: int, _: object) -> None:
        nonlocal status
        if status is None:  # A second signal must not cut the cleaning short.
            status = 128 + number
            # The last flush would wait for ever on a pipe that nobody reads.
            os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
            sys.exit(status)

    handle_with(unwind)
    try:
        yield
    finally:
        if status is not None:
            # SQLite turns an exit inside a callback into an error of its own.
            sys.exit(status)
        handle_with(signal.SIG_DFL)


@contextmanager
def progress_bar() -> Iterator[Callable[[str, int, int | None], None]]:
    """On a terminal only. Its function takes what is being done, how far it is, and the total."""
    if not sys.stderr.isatty():
        yield lambda *_: None
        return
    from rich.console import Console
    from rich.progress import BarColumn, Progress, TimeElapsedColumn

    columns = ("{task.description}", BarColumn(), "{task.fields[state]}", TimeElapsedColumn())
    with Progress(*columns, console=Console(stderr=True), transient=True) as bar:
        tasks = {}

        def update(doing: str, done: int, total: int | None) -> None:
            if doing not in tasks:
                tasks[doing] = bar.add_task(doing, total=total, state="")
            state = f"{done / total:.0%}" if total else f"{done:,}" if done else ""
            bar.update(tasks[doing], completed=done, state=state)

        yield update
