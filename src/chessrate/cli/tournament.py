"""`chessrate tournament`, the one command that rewrites its input."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

import click
from filelock import FileLock, Timeout

from chessrate.api.command import stored_month
from chessrate.api.requests import TOURNAMENT_STEPS
from chessrate.api.tournament import step_command
from chessrate.cli.files import named_files, open_named
from chessrate.cli.output import deliver, format_of, output_options
from chessrate.cli.parameters import parameters
from chessrate.cli.publishing import kept_form, publish
from chessrate.formats.files.saving import check_targets, write_atomically
from chessrate.formats.running.announced import published_page
from chessrate.model.errors import InputError
from chessrate.model.notes import warning
from chessrate.model.options import SWITCH, TEXT, Option, Values
from chessrate.model.running_results import TournamentState
from chessrate.reports.live import overview_document
from chessrate.reports.running import state_document
from chessrate.running.overview import overview_of

_WAIT_SECONDS = 120
# These are the command line's own: a request never names a folder.
_PUBLISH = Option(
    "publish",
    "Publish",
    TEXT._replace(metavar="DIR"),
    "Keep a page of live standings in DIR, from now on. none stops it.",
)
_STANDINGS = Option("standings", "Standings", SWITCH, "Show the standings and rating changes.")
# Each step's help, and what it shows afterwards.
_STEPS = {
    "new": ("Start an event from a table of entries, and write it to -o EVENT.trf.", "entries"),
    "enter": ("Add a player, or bring back one who withdrew.", "entries"),
    "correct": ("Correct a player's name, rating or other details. none empties one.", "entries"),
    "check-in": ("Mark players as present. Once anyone is, only they are paired.", ""),
    "bye": ("Give a player a bye. PLAYER is a number, an ID or a name.", ""),
    "withdraw": ("Leave a player out of the rounds to come.", ""),
    "apart": ("Keep players from meeting.", ""),
    "pair": ("Pair the next round.", "boards"),
    "swap": ("Make two players change seats in the last round.", "boards"),
    "unpair": ("Take back the last round's pairings.", ""),
    "result": ("Enter results: 1=1-0 2=1/2-1/2 3=0-1. Forfeits are +/-, -/+ and -/-.", "boards"),
    "set": ("Change the event's details. none empties one.", ""),
    "show": ("Show a round by board and by name. -o writes it, fit to print.", "all"),
    "undo": ("Take back the last step.", ""),
}


@click.group()
def tournament() -> None:
    """Run a tournament, from its entries to its report.

    The event is one TRF, rewritten at each step, with the last version kept as EVENT.trf.bak.
    chessrate is not a pairing program that FIDE has endorsed.

    \b
    Examples:
      chessrate tournament new examples/entries.csv -o open.trf --rounds 3 --name "Club Open"
      chessrate tournament pair open.trf
      chessrate tournament result open.trf 1=1-0 2=1/2-1/2 3=0-1 4=1-0
      chessrate tournament show open.trf --standings
    """


@contextmanager
def _locked(path: Path) -> Iterator[None]:
    """Two commands at once take turns, so that each starts from what the other wrote."""
    target = path.resolve()
    try:
        with FileLock(target.with_name(f".{target.name}.lock"), timeout=_WAIT_SECONDS):
            yield
    except Timeout:
        raise InputError(f"Another command is still changing {path}: try again.") from None


def _new_path(outputs: Sequence[str]) -> Path:
    paths = [Path(each) for each in outputs if each.lower().endswith(".trf")]
    if len(paths) != 1:
        raise InputError("Give -o EVENT.trf once, to name the event's file.")
    if not paths[0].parent.is_dir():
        raise InputError(f"Cannot write {paths[0]}: there is no such folder.")
    return paths[0]


def _event_path(name: str) -> Path:
    path = Path(name)
    if not path.is_file():
        raise InputError(f"{path} is not a file. An event is changed where it lies.")
    return path


def _start(path: Path, given: Values) -> TournamentState:
    state = step_command("new").answer(given, open_named)
    with _locked(path):
        if path.exists():
            raise InputError(
                f"{path} exists, and may be an event in progress: choose another name."
            )
        write_atomically(path, state.text.encode())
    return _published(state, path, None)


def _change(step: str, path: Path, given: Values) -> TournamentState:
    with _locked(path):
        before = path.read_bytes()
        if before.startswith((b"PK\3\4", b"\x1f\x8b", b"BZh", b"(\xb5/\xfd")):
            raise InputError(f"{path} is compressed: unpack it first.")
        state = step_command(step).answer(given, open_named)
        write_atomically(path.with_name(f"{path.name}.bak"), before)
        write_atomically(path, state.text.encode())
    # The step that is undone may be the one that began the publishing.
    earlier = published_page(path, before.decode("latin-1")) if step == "undo" else None
    return _published(state, path, earlier)


def _published(state: TournamentState, path: Path, earlier: Path | None) -> TournamentState:
    """The event has changed by now, so a page that cannot be written is only a warning."""
    page, notes = published_page(path, state.text), list(state.messages)
    if earlier and not page:
        text = f"{earlier} has been written for the last time."
        notes.append(
            warning("not-published", text, "{chessrate tournament set} can publish again.")
        )
    if page := page or earlier:
        try:
            # Sections take turns, so that the last page written has every change.
            with _locked(path.with_name("published")):
                publish(path, page)
        except InputError as error:
            notes.append(warning("not-published", f"The live page was not updated. {error.cause}"))
    return state.with_messages(notes)


def _show_standings(
    state: TournamentState, *, explain: bool, as_json: bool, outputs: Sequence[str]
) -> None:
    overview = overview_of(state.text, stored_month)
    document = overview_document(overview, explain=explain)
    deliver(
        overview.standings.with_messages(overview.notes), document, as_json=as_json, outputs=outputs
    )


def _command(step: str) -> click.Command:
    help_text, shows = _STEPS[step]
    options = step_command(step).options

    @click.command(step, help=help_text)
    @parameters([*options, *{"show": [_STANDINGS], "undo": []}.get(step, [_PUBLISH])])
    @output_options
    def run(explain: bool, as_json: bool, outputs: tuple[str, ...], **given: object) -> None:
        reports = [each for each in outputs if step != "new" or not each.lower().endswith(".trf")]
        check_targets(outputs, named_files(options, given))
        for each in reports:
            format_of(each)  # A slip here must not come after the event has changed.
        path = _new_path(outputs) if step == "new" else _event_path(str(given["event"]))
        if step == "show" or given.get("dry_run"):
            state = step_command(step).answer(given, open_named)
        else:
            if given.get("publish") is not None:
                given["publish"] = kept_form(str(given["publish"]), path)
            state = _start(path, given) if step == "new" else _change(step, path, given)
        if given.get("standings"):
            _show_standings(state, explain=explain, as_json=as_json, outputs=reports)
        else:
            document = state_document(state, shows="all" if reports else shows, explain=explain)
            deliver(state, document, as_json=as_json, outputs=reports)

    return run


for _step in TOURNAMENT_STEPS:
    tournament.add_command(_command(_step))
