"""`chessrate tournament`, the one command that rewrites its input."""

from collections.abc import Sequence
from contextlib import nullcontext
from pathlib import Path

import click

from chessrate.api.command import stored_month
from chessrate.api.requests import TOURNAMENT_STEPS
from chessrate.api.tournament import step_command
from chessrate.cli.event_files import change, start
from chessrate.cli.files import named_files, open_named
from chessrate.cli.output import deliver, format_of, output_options, progress_bar
from chessrate.cli.parameters import parameters
from chessrate.cli.publishing import kept_form, original_of
from chessrate.formats.files.saving import check_targets
from chessrate.model.errors import InputError
from chessrate.model.options import SWITCH, TEXT, Option, Values
from chessrate.model.running_results import TournamentState
from chessrate.reports.live import overview_document
from chessrate.reports.running import state_document
from chessrate.running.overview import overview_of

# These are the command line's own: a request never names a folder.
_PUBLISH = Option(
    "publish",
    "Publish",
    TEXT._replace(metavar="DIR"),
    "Keep a page of live standings in DIR, from now on. none stops it.",
)
_STANDINGS = Option(
    "standings",
    "Standings",
    SWITCH,
    "Show the standings and rating changes, after --round if it is given.",
)
# Each step's help, and what it shows afterwards.
_STEPS = {
    "new": (
        "Start an event from its entries, in -o EVENT.trf, or in a file for each section.",
        "entries",
    ),
    "enter": ("Add a player, or bring back one who withdrew.", "entries"),
    "correct": ("Correct a player's name, rating or other details. none empties one.", "entries"),
    "check-in": ("Mark players as present. Once anyone is, only they are paired.", ""),
    "bye": ("Give a player a bye. PLAYER is a number, an ID or a name.", ""),
    "withdraw": ("Leave a player out of the rounds to come.", ""),
    "apart": ("Keep players from meeting.", ""),
    "pair": (
        "Pair the next round. Several sections have their boards numbered straight through.",
        "boards",
    ),
    "swap": ("Make two players change seats in the last round.", "boards"),
    "unpair": ("Take back the last round's pairings.", ""),
    "result": ("Enter results: 1=1-0 2=1/2-1/2 3=0-1. Forfeits are +/-, -/+ and -/-.", "boards"),
    "deduct": ("Take POINTS from a player's score. none takes the player's deductions back.", ""),
    "move": ("Move a player to another section.", ""),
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


def _new_path(outputs: Sequence[str]) -> Path:
    paths = [Path(each) for each in outputs if each.lower().endswith(".trf")]
    if len(paths) != 1:
        raise InputError("Give -o EVENT.trf once, to name the event's file.")
    return paths[0]


def _event_path(name: str) -> Path:
    path = Path(name)
    if not path.is_file():
        raise InputError(f"{path} is not a file. An event is changed where it lies.")
    return path


def _event_paths(given: Values) -> list[Path]:
    names = [given["event"]] if isinstance(given["event"], str) else list(given["event"])
    return [_event_path(name) for name in (*names, *filter(None, [given.get("to")]))]


def _check_folders(outputs: Sequence[str]) -> None:
    for path in map(Path, outputs):
        if not path.parent.is_dir():
            raise InputError(f"Cannot write {path}: there is no such folder.")


def _taken(step: str, paths: Sequence[Path], given: Values) -> TournamentState:
    if step == "show" or given.get("dry_run"):
        return step_command(step).answer(given, open_named)
    is_its_own = step == "new" or given.get("section") or given.get("publish")
    # A copy goes on naming its original, and so is known for a copy.
    named = (
        (not is_its_own and original_of(path, path.read_text("latin-1"))) or path for path in paths
    )
    given = {**given, "file_names": [path.resolve().name for path in named]}
    if given.get("publish") is not None:
        folders = {kept_form(str(given["publish"]), path) for path in paths}
        if len(folders) > 1:
            raise InputError("Sections share a page only if they are in one folder.", "publish")
        given["publish"] = folders.pop()
    return start(paths[0], given) if step == "new" else change(step, paths, given)


def _show_standings(
    state: TournamentState,
    after: int | None,
    *,
    explain: bool,
    as_json: bool,
    outputs: Sequence[str],
) -> None:
    states = (state, *state.other_sections)
    if state.other_sections and (
        as_json or any(each.lower().endswith(".json") for each in outputs)
    ):
        raise InputError("JSON holds the standings of one section: give one file.")
    overviews = [overview_of(each.text, stored_month, after) for each in states]
    result = overviews[0].standings.with_messages(overviews[0].notes)
    deliver(result, overview_document(overviews, explain=explain), as_json=as_json, outputs=outputs)


def _command(step: str) -> click.Command:
    help_text, shows = _STEPS[step]
    options = step_command(step).options

    @click.command(step, help=help_text)
    @parameters([*options, *{"show": [_STANDINGS], "undo": []}.get(step, [_PUBLISH])])
    @output_options
    def run(explain: bool, as_json: bool, outputs: tuple[str, ...], **given: object) -> None:
        reports = [each for each in outputs if step != "new" or not each.lower().endswith(".trf")]
        check_targets(outputs, named_files(options, given))
        # A slip in an output's name must not come after the event has changed.
        _check_folders(outputs)
        for each in reports:
            format_of(each)
        paths = [_new_path(outputs)] if step == "new" else _event_paths(given)
        with progress_bar() if step == "pair" else nullcontext() as progress:
            if progress:
                progress("Pairing", 0, None)
            state = _taken(step, paths, given)
        if given.get("standings"):
            after = state.round if given["round"] else None
            _show_standings(state, after, explain=explain, as_json=as_json, outputs=reports)
            return
        # With several new sections, the names of their files matter more than their entries.
        shown = "all" if reports else "" if step == "new" and state.other_sections else shows
        document = state_document(state, shows=shown, explain=explain)
        try:
            deliver(state, document, as_json=as_json, outputs=reports)
        except InputError as error:
            done = f" The step was taken all the same: {state.done}." if state.done else ""
            raise InputError(error.cause + done) from None

    return run


for _step in TOURNAMENT_STEPS:
    tournament.add_command(_command(_step))
