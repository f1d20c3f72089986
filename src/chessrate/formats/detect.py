"""Which reader a file goes to. A new format is one module, and one line in a list here.

A reader is imported only once the commoner formats have been ruled out.
"""

from collections.abc import Callable, Iterator, Sequence

from chessrate.formats.files.decoding import whole_text
from chessrate.formats.files.source import Hints, Source, Unrecognised
from chessrate.formats.games.pairings import GameList
from chessrate.formats.json_fields import is_json, read_json
from chessrate.formats.other_files import refuse_other_file, refuse_rating_list
from chessrate.formats.pgn.detect import is_pgn
from chessrate.formats.tables.grid import Grid
from chessrate.formats.tables.webpage import is_webpage, read_webpage
from chessrate.formats.tables.workbook import is_workbook
from chessrate.formats.uschess.dbf import DbfFile, is_dbf, read_dbf
from chessrate.formats.uschess.standings import StandingsPage, is_standings, read_page
from chessrate.model.errors import InputError
from chessrate.model.notes import Note
from chessrate.model.tournament import Tournament

Part = Tournament | GameList | StandingsPage | DbfFile
"""A whole tournament, or a piece that other files may complete."""
Reader = Callable[[str], Sequence[Part]]

_UNKNOWN = (
    "This is not a kind of file that is known. Give a TRF, a PGN, a crosstable, a US Chess report, "
    "or a table of games with columns such as white, black and result."
)


def _text_formats() -> Iterator[tuple[Callable[[str], bool], Reader]]:
    yield is_pgn, _read_pgn

    from chessrate.formats.trf.reader import is_trf, read_trf

    yield is_trf, read_trf

    from chessrate.formats import typed_results
    from chessrate.formats.crosstables import vega
    from chessrate.formats.uschess import msa, rating_report, wintd

    yield from (
        (vega.is_vega, vega.read_vega),
        (msa.is_msa, msa.read_msa),
        (rating_report.is_rating_report, rating_report.read_rating_report),
        (wintd.is_wintd, wintd.read_wintd),
        (typed_results.is_typed_results, typed_results.read_typed_results),
    )


def read_parts(source: Source, hints: Hints, notes: list[Note]) -> Sequence[Part]:
    refuse_rating_list(source)
    name, data = source.name, source.read()
    if is_dbf(data):
        return [read_dbf(data, name)]
    if is_workbook(data):
        from chessrate.formats.tables.detect import read_workbook

        parts: Sequence[Part] = read_workbook(data, name, hints, notes)
    else:
        parts = _from_text(whole_text(source, hints.encoding, notes), name, hints)
    if not parts:
        raise Unrecognised(_UNKNOWN, remedy="{columns} names other columns.")
    return parts


def holds_a_tournament(start: str | Grid) -> bool:
    """Whether the start of a file is that of a tournament, and not of a plain list of games.

    Text that `read_parts` can say what is wrong with counts as one. A table of players does not.
    """
    from chessrate.formats.tables.detect import is_pasted, is_tournament_table

    try:
        if not isinstance(start, str):
            return is_tournament_table(start)
        if is_json(start) or is_webpage(start) or any(is_it(start) for is_it, _ in _text_formats()):
            return True
        refuse_other_file(start)
        return is_pasted(start)
    except Unrecognised:
        return isinstance(start, str)
    except InputError:
        return True


def _read_pgn(text: str) -> Sequence[Part]:
    from chessrate.formats.pgn.tags import read_pgn

    return read_pgn(text)


def _from_text(text: str, name: str, hints: Hints) -> Sequence[Part]:
    refuse_other_file(text)
    if is_json(text):
        return _from_json(text, name)
    page = read_webpage(text) if is_webpage(text) else None
    text = page.text if page else text
    for recognises, read in _text_formats():
        if recognises(text):
            return read(text)

    from chessrate.formats.tables.detect import read_table

    return read_table(page.grid if page else text, hints)


def _from_json(text: str, name: str) -> Sequence[Part]:
    from chessrate.formats.uschess.swisssys import is_swisssys, read_swisssys

    root = read_json(text)
    if is_standings(root):
        return [read_page(root, name)]
    if is_swisssys(root):
        return read_swisssys(root)
    raise Unrecognised(
        "This kind of JSON is not known. Give a TRF, a PGN or a table of games, or from US Chess's "
        "API a section's standings."
    )
