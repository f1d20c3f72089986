"""Bytes to text. Every reader's text comes from here."""

import codecs
import io
import re
from collections.abc import Iterable, Iterator

from bs4 import UnicodeDammit

from chessrate.formats.files.source import Source, Unrecognised
from chessrate.model import limits
from chessrate.model.errors import InputError, over_limit
from chessrate.model.notes import Note, assumption
from chessrate.model.place import Place
from chessrate.model.words import quoted

# Any bytes are valid Latin-1, so the library never reaches its statistical guesses.
_ENCODINGS = ("utf-8", "windows-1252", "latin-1")
_COLOUR_CODE = re.compile(r"\x1b\[[\d;]*m")
# Joined files hold a byte order mark at each join, and DOS ended a file with Ctrl-Z.
_STRAYS = (("\ufeff", ""), ("\x1a", ""), ("\xa0", " "))


def text_pieces(
    source: Source, encoding: str | None, notes: list[Note], size: int = limits.MEBIBYTE
) -> Iterator[str]:
    """The text, about `size` bytes at a time, with every line ended by a plain newline."""
    if source.head(4) == b"%PDF":
        raise Unrecognised(
            "This is a PDF: copy its table into a spreadsheet, or export it as text."
        )
    newlines = io.IncrementalNewlineDecoder(None, translate=True)
    for piece in _whole_characters(source.chunks(size)):
        expected = encoding or _ENCODINGS[0]
        decoded = UnicodeDammit(piece, user_encodings=[expected, *_ENCODINGS])
        # Only the first piece has the byte order mark.
        encoding = decoded.detector.sniffed_encoding or encoding
        if decoded.original_encoding not in (encoding, expected):
            if encoding:
                raise InputError(f"The text is not {encoding}.", remedy="Check {encoding}.")
            text = f"{source.name} is not UTF-8, so it was read as {decoded.original_encoding}."
            note = assumption("encoding", text, "If names look wrong, set {encoding}.")
            notes += [note] * (note not in notes)
        yield newlines.decode(_cleaned(decoded.unicode_markup or ""))
    yield newlines.decode("", final=True)


def whole_text(source: Source, encoding: str | None, notes: list[Note]) -> str:
    text = "".join(text_pieces(source, encoding, notes))
    if not text.strip():
        raise Unrecognised("The file is empty.")
    return text


def _whole_characters(chunks: Iterable[bytes]) -> Iterator[bytes]:
    """Cuts where no encoding is inside a character: after two ASCII bytes, at a multiple of 4."""
    held = b""
    for chunk in chunks:
        ends = range(len(held) // 4 * 4, 0, -4)
        end = next((at for at in ends if held[at - 2 : at].isascii()), len(held))
        if end:
            yield held[:end]
        held = held[end:] + chunk
    if held:
        yield held


def _cleaned(text: str) -> str:
    if "\0" in text:
        # UTF-16 has its zeros at every other byte, and a photograph has them anywhere.
        fewer, more = sorted(text[start::2].count("\0") for start in (0, 1))
        remedy = "For UTF-16 with no byte order mark, set {encoding} to utf-16-le or -be."
        raise Unrecognised(
            "This is not a text file, a workbook or an archive.",
            remedy=remedy if more > 10 * (fewer + 1) else "",
        )
    if "\x1b" in text:
        text = _COLOUR_CODE.sub("", text)
    for stray, replacement in _STRAYS:
        if stray in text:
            text = text.replace(stray, replacement)
    return text


def check_encoding(name: object, what: str) -> str:
    try:
        if isinstance(name, str) and "a".encode(name):
            return codecs.lookup(name).name
    except (LookupError, ValueError):
        pass
    raise InputError(f"{quoted(name)} is not an encoding: try utf-8, cp1250 or cp1251.")


def numbered_lines(text: str) -> Iterator[tuple[int, str]]:
    """str.splitlines() would also split at form feeds and at bytes of misread accents."""
    if text.count("\n") > limits.TABLE_CELLS:
        raise over_limit(limits.TABLE_CELLS, "lines", "Split it up.")
    for number, line in enumerate(text.split("\n"), start=1):
        if len(line) > limits.LINE_LENGTH:
            raise line_too_long(number)
        yield number, line


def line_too_long(number: int) -> InputError:
    return over_limit(limits.LINE_LENGTH, "characters in a line", place=Place(line=number))
