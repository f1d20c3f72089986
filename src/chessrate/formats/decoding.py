"""Bytes to text, whatever the encoding and the line ends. Every reader's text comes from here."""

import codecs
import io
import re
from collections.abc import Iterable, Iterator

from chessrate.formats.source import Unrecognised
from chessrate.model import limits
from chessrate.model.errors import InputError
from chessrate.model.words import quoted

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_OTHER_FILES = {
    b"%PDF": "This is a PDF: copy its table into a spreadsheet, or export the event as text.",
    b"\xd0\xcf\x11\xe0": "This is an old or locked Office file: save it as plain .xlsx or .csv.",
}
_COLOUR_CODE = re.compile(r"\x1b\[[\d;]*m")
_FALLBACK = "chessrate-windows-1252"
ENCODING_NOTE = (
    "is not UTF-8, so it was read as Windows-1252. If names look wrong, give --encoding."
)


def _as_windows_1252(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeDecodeError)
    return error.object[error.start : error.end].decode("cp1252", "replace"), error.end


codecs.register_error(_FALLBACK, _as_windows_1252)


class Decoder:
    """Decodes one file, in as many pieces as it comes in.

    Bytes that are not UTF-8 are read as Windows-1252, so files joined from both kinds work too.
    """

    def __init__(self, encoding: str | None = None) -> None:
        self._encoding = encoding and _known_encoding(encoding)
        self.guessed = False

    def pieces(self, chunks: Iterable[bytes]) -> Iterator[str]:
        """The text, with every line ended by a plain newline."""
        decoder = None
        newlines = io.IncrementalNewlineDecoder(None, translate=True)
        try:
            for chunk in chunks:
                decoder = decoder or codecs.getincrementaldecoder(self._choose(chunk))()
                yield newlines.decode(self._decode(decoder, chunk))
            yield newlines.decode(self._decode(decoder, b"") if decoder else "", final=True)
        except UnicodeError:
            raise InputError(
                "The text is cut off, or is not in the encoding that it should be in: "
                "save it again as UTF-8."
            ) from None

    def _decode(self, decoder: codecs.IncrementalDecoder, chunk: bytes) -> str:
        state = decoder.getstate()
        try:
            text = decoder.decode(chunk, final=not chunk)
        except UnicodeDecodeError as error:
            if self._encoding or error.encoding != "utf-8":
                raise
            self.guessed, decoder.errors = True, _FALLBACK
            decoder.setstate(state)
            text = decoder.decode(chunk, final=not chunk)
        if "\0" in text:
            raise Unrecognised("This is not a text file, a workbook or an archive.")
        if "\x1b" in text:
            text = _COLOUR_CODE.sub("", text)
        # Joined files hold a mark at each join, and DOS ended a file with Ctrl-Z.
        for stray, replacement in (("\ufeff", ""), ("\x1a", ""), ("\xa0", " ")):
            if stray in text:
                text = text.replace(stray, replacement)
        return text

    def _choose(self, head: bytes) -> str:
        for magic, message in _OTHER_FILES.items():
            if head.startswith(magic):
                raise Unrecognised(message)
        for mark, encoding in _MARKS:
            if head.startswith(mark):
                return encoding
        if self._encoding:
            return self._encoding
        even, odd = head[0:400:2].count(0), head[1:400:2].count(0)
        if max(even, odd) > 8 * min(even, odd) + min(len(head), 400) // 16:
            return "utf-16-be" if even > odd else "utf-16-le"
        return "utf-8"


def _known_encoding(name: object) -> str:
    try:
        if isinstance(name, str) and "a".encode(name):
            return name
    except (LookupError, ValueError):
        pass
    raise InputError(f"{quoted(name)} is not an encoding: try utf-8, cp1250 or cp1251.", "encoding")


def numbered_lines(text: str) -> Iterator[tuple[int, str]]:
    """str.splitlines() would also split at form feeds and at bytes of misread accents."""
    if text.count("\n") > limits.TABLE_CELLS:
        raise InputError(f"Over the limit of {limits.TABLE_CELLS:,} lines: split it up.")
    for number, line in enumerate(text.split("\n"), start=1):
        if len(line) > limits.LINE_LENGTH:
            raise line_too_long(number)
        yield number, line


def line_too_long(number: int) -> InputError:
    return InputError(f"line {number}: Longer than the limit of {limits.LINE_LENGTH:,} characters.")


def decode(name: str, data: bytes, encoding: str | None, notes: list[str]) -> str:
    """A whole file's text."""
    decoder = Decoder(encoding)
    text = "".join(decoder.pieces([data]))
    if not text.strip():
        raise Unrecognised("The file is empty.")
    if decoder.guessed:
        notes.append(f"{name} {ENCODING_NOTE}")
    return text
