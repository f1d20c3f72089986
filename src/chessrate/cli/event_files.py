"""An event's files on disk: starting them, and changing them without losing anything."""

import shutil
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from chessrate.api.tournament import step_command
from chessrate.cli.files import open_named
from chessrate.cli.publishing import original_of, publish
from chessrate.formats.files.saving import check_targets, write_atomically, write_together
from chessrate.formats.running.announced import published_as, published_page
from chessrate.model.errors import InputError
from chessrate.model.notes import Note, assumption, warning
from chessrate.model.options import Values
from chessrate.model.running_results import TournamentState
from chessrate.model.words import series
from chessrate.running.sections import section_file

_WAIT_SECONDS = 120


@contextmanager
def _locked(*paths: Path) -> Iterator[None]:
    """Two commands at once take turns, so that each starts from what the other wrote."""
    with ExitStack() as locks:
        for path in sorted(each.resolve() for each in paths):
            try:
                lock = FileLock(path.with_name(f".{path.name}.lock"), timeout=_WAIT_SECONDS)
                locks.enter_context(lock)
            except Timeout:
                raise InputError(f"Another command is still changing {path}: try again.") from None
        yield


def start(path: Path, given: Values) -> TournamentState:
    state = step_command("new").answer(given, open_named)
    files, notes = {path: state}, []
    if state.other_sections:
        states = (state, *state.other_sections)
        paths = [path.with_name(section_file(path.name, each.section)) for each in states]
        check_targets(list(map(str, paths)))
        files = dict(zip(paths, states, strict=True))
        text = f"Each section has a file of its own: {series(list(map(str, paths)))}."
        notes.append(assumption("section-files", text))
    with _locked(*files):
        if taken := next((each for each in files if each.exists()), None):
            raise InputError(
                f"{taken} exists, and may be an event in progress: choose another name."
            )
        write_together({each: own.text.encode() for each, own in files.items()})
    return state.with_messages([*state.messages, *notes, *_published(files, {})])


def change(step: str, paths: Sequence[Path], given: Values) -> TournamentState:
    if len({path.resolve() for path in paths}) < len(paths):
        raise InputError("The same section is given twice.")
    with _locked(*paths):
        before = {path: path.read_bytes() for path in paths}
        for path, content in before.items():
            if content.startswith((b"PK\3\4", b"\x1f\x8b", b"BZh", b"(\xb5/\xfd")):
                raise InputError(f"{path} is compressed: unpack it first.")
        state = step_command(step).answer(given, open_named)
        states = zip(paths, (state, *state.other_sections), strict=True)
        files = {path: own for path, own in states if own.done}
        for path in files:
            # An editor takes no notice of the lock.
            if not path.is_file() or path.read_bytes() != before[path]:
                raise InputError(f"{path} was edited meanwhile, so nothing was done: try again.")
        for path in files:
            _back_up(path, before[path])
        write_together({path: own.text.encode() for path, own in files.items()})
    earlier = {path: content.decode("latin-1") for path, content in before.items()}
    return state.with_messages([*state.messages, *_published(files, earlier, step)])


def _back_up(path: Path, content: bytes) -> None:
    """As private as the event itself."""
    backup = path.with_name(f"{path.name}.bak")
    try:
        backup.touch(0o600)
        shutil.copymode(path, backup)
    except OSError as error:
        raise InputError(f"Cannot write {backup}: {error.strerror}.") from None
    write_atomically(backup, content)


def _published(
    files: dict[Path, TournamentState], earlier: dict[Path, str], step: str = "new"
) -> Iterator[Note]:
    """The event has changed by now, so a page that cannot be written is only a warning."""
    done: set[Path] = set()
    for path, state in files.items():
        page, before = published_page(path, state.text), earlier.get(path, "")
        # The step that is undone may be the one that began the publishing.
        if step == "undo" and not page and (page := published_page(path, before)):
            text = f"{page} has been written for the last time."
            yield warning("not-published", text, "{chessrate tournament set} can publish again.")
        if original := original_of(path, state.text):
            text = f"{path.name} is a copy of {original.name}, so the live page is left as it is."
            yield warning("not-published", text)
        elif page and path.resolve() not in done:
            try:
                # Sections take turns, so that the last page written has every change.
                with _locked(path.with_name("published")):
                    former = published_as(before)
                    done.update(publish(path, page, former, forecasts=step != "result"))
            except InputError as error:
                yield warning("not-published", f"The live page was not updated. {error.cause}")
