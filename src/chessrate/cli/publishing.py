"""`--publish DIR`: the live page of an event's sections, rewritten at each change."""

import os
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from hashlib import sha256
from pathlib import Path

from chessrate.api.command import stored_month
from chessrate.formats.files.saving import write_atomically
from chessrate.formats.running.announced import LIVE_PAGE, published_as, published_page, section_in
from chessrate.model.errors import InputError
from chessrate.reports.live import GENERATOR, forecast_page, live_page
from chessrate.running.overview import Overview, overview_of

_FORECAST_PAGE = "forecast.html"
_MARKS = re.compile(rb'<meta name="sections" content="([^"]*)"')


def kept_form(folder: str, event: Path) -> str:
    """Makes the folder. It is kept relative to the event, so that the two can move together."""
    if folder in ("", "none"):
        return ""
    _check_private(event, Path(folder))
    try:
        Path(folder).mkdir(parents=True, exist_ok=True)
        _check_ours(Path(folder, LIVE_PAGE))
    except OSError as error:
        raise InputError(f"Cannot publish to {folder}: {error.strerror}.", "publish") from None
    target, home = Path(folder).resolve(), event.resolve().parent
    return (
        Path(os.path.relpath(target, home)) if target.drive == home.drive else target
    ).as_posix()


def original_of(event: Path, text: str) -> Path | None:
    """The file that this one is a copy of, if that still publishes the same section."""
    own, page = event.resolve(), published_page(event, text)
    original = own.with_name(Path(published_as(text) or own.name).name or own.name)
    with suppress(OSError, InputError):
        theirs = original.read_text("latin-1") if page and original != own else ""
        if theirs and published_page(original, theirs) == page:
            return original if section_in(theirs) == section_in(text) else None
    return None


def publish(event: Path, page: Path, former_name: str | None, *, forecasts: bool) -> list[Path]:
    """With its other sections: the TRFs beside it, of its name, that are published there.

    Without `forecasts`, which take time, their page is left as it is.
    """
    _check_private(event, page.parent)
    try:
        own = overview_of(event.read_text("utf-8-sig"), stored_month)
        sections = {event.resolve(): own, **dict(_neighbours(event.resolve(), page, own))}
        _check_ours(page)
        marks = [_mark(path, page) for path in sections]
        former = _mark(event.resolve().parent / (former_name or ""), page)
        shown = _MARKS.search(page.read_bytes()) if page.exists() else None
        if shown and {*marks, former}.isdisjoint(shown[1].decode("latin-1").split()):
            raise InputError(
                f"{page} shows another event: delete it, or publish to another folder."
            )
    except OSError as error:
        raise InputError(f"Cannot read {error.filename}: {error.strerror}.") from None
    if len(sections) > 1:
        sections = {path: _named(each, path.stem) for path, each in sections.items()}
    order = sorted(sections, key=_in_reading_order)
    overviews = [sections[path] for path in order]
    write_atomically(page, live_page(overviews, marks, _FORECAST_PAGE).encode())
    chances = page.with_name(_FORECAST_PAGE)
    if not any(each.has_forecast for each in overviews):
        with suppress(InputError, OSError):
            _check_ours(chances)
            chances.unlink()
    elif forecasts or not chances.exists():
        _check_ours(chances)
        write_atomically(chances, forecast_page(overviews).encode())
    return order


def _in_reading_order(path: Path) -> str:
    """Quad 2 comes before Quad 10."""
    return re.sub(r"\d+", lambda digits: digits[0].zfill(9), path.name)


def _mark(event: Path, page: Path) -> str:
    """It tells one event's file from another's, and gives away no path."""
    is_near = event.drive == page.drive
    path = Path(os.path.relpath(event, page.parent)) if is_near else event
    return sha256(os.fsencode(path.as_posix())).hexdigest()[:12]


def _check_private(event: Path, folder: Path) -> None:
    if event.resolve().is_relative_to(folder.resolve()):
        message = (
            f"That folder holds {event.name}, with birth dates and IDs, and would be uploaded."
        )
        raise InputError(f"{message} Publish to a folder of its own, such as live.", "publish")


def _named(section: Overview, name: str) -> Overview:
    return section._replace(state=replace(section.state, section=section.state.section or name))


def _neighbours(event: Path, page: Path, own: Overview) -> Iterator[tuple[Path, Overview]]:
    for path in event.parent.iterdir():
        if path.suffix.lower() == ".trf" and path != event:
            # A file that is not a sound event of ours cannot be one of its sections.
            with suppress(InputError, OSError, UnicodeError):
                text = path.read_text("utf-8-sig")
                if published_page(path, text) == page and published_as(text) in (None, path.name):
                    other = overview_of(text, stored_month)
                    is_copy = own.state.section and other.state.section == own.state.section
                    if other.state.name == own.state.name and not is_copy:
                        yield path, other


def _check_ours(page: Path) -> None:
    """The folder's name comes from the event's file, which may have come from anyone."""
    if page.exists() and GENERATOR.encode() not in page.read_bytes():
        raise InputError(f"{page} is not a page of live standings, so it is not overwritten.")
