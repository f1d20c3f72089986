"""`--publish DIR`: the live page of an event's sections, rewritten at each change."""

import os
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from chessrate.api.command import stored_month
from chessrate.formats.files.saving import write_atomically
from chessrate.formats.running.announced import LIVE_PAGE, published_page
from chessrate.model.errors import InputError
from chessrate.reports.live import GENERATOR, live_page
from chessrate.running.overview import Overview, overview_of


def kept_form(folder: str, event: Path) -> str:
    """Makes the folder. It is kept relative to the event, so that the two can move together."""
    if folder in ("", "none"):
        return ""
    try:
        Path(folder).mkdir(parents=True, exist_ok=True)
        _check_ours(Path(folder, LIVE_PAGE))
    except OSError as error:
        raise InputError(f"Cannot publish to {folder}: {error.strerror}.", "publish") from None
    target, home = Path(folder).resolve(), event.resolve().parent
    return (
        Path(os.path.relpath(target, home)) if target.drive == home.drive else target
    ).as_posix()


def publish(event: Path, page: Path) -> None:
    """With its other sections: the TRFs beside it, of its name, that are published there."""
    try:
        own = overview_of(event.read_text("utf-8-sig"), stored_month)
        sections = {event.resolve(): own, **dict(_neighbours(event.resolve(), page, own))}
        _check_ours(page)
    except OSError as error:
        raise InputError(f"Cannot read {error.filename}: {error.strerror}.") from None
    if len(sections) > 1:
        sections = {path: _named(each, path.stem) for path, each in sections.items()}
    write_atomically(page, live_page([sections[path] for path in sorted(sections)]).encode())


def _named(section: Overview, name: str) -> Overview:
    return section._replace(state=replace(section.state, section=section.state.section or name))


def _neighbours(event: Path, page: Path, own: Overview) -> Iterator[tuple[Path, Overview]]:
    for path in event.parent.iterdir():
        if path.suffix.lower() == ".trf" and path != event:
            # A file that is not a sound event of ours cannot be one of its sections.
            with suppress(InputError, OSError, UnicodeError):
                text = path.read_text("utf-8-sig")
                if published_page(path, text) == page:
                    other = overview_of(text, stored_month)
                    is_copy = own.state.section and other.state.section == own.state.section
                    if other.state.name == own.state.name and not is_copy:
                        yield path, other


def _check_ours(page: Path) -> None:
    """The folder's name comes from the event's file, which may have come from anyone."""
    if page.exists() and GENERATOR.encode() not in page.read_bytes():
        raise InputError(f"{page} is not a page of live standings, so it is not overwritten.")
