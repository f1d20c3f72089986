"""Results as people type them, one to a line, with lines for the date or the round between."""

import re
from collections.abc import Collection, Iterator
from typing import NamedTuple

from chessrate.formats import fields, results
from chessrate.formats.files.decoding import numbered_lines
from chessrate.formats.files.source import Reading
from chessrate.formats.games.dates import DateColumn
from chessrate.formats.games.marks import remarks_forfeit, remarks_unrated
from chessrate.formats.tables.grid import HEADER_SEARCH_ROWS
from chessrate.model import tournament as model
from chessrate.model.dates import read_date
from chessrate.model.errors import InputError, located
from chessrate.model.game_record import MARKED_UNRATED, GameList, GameRecord, Outcomes, Side
from chessrate.model.names import name_key, tidy
from chessrate.model.notes import Note, warning
from chessrate.model.place import Place
from chessrate.model.words import count, quoted

_LONGEST_LINE = 200
_DASHES = re.compile("[\u2010-\u2015\u2212]")
_SCORE = r"(?:1/2|0?[.,]5|[01](?:[.,]0)?|½)"
_RESULT = rf"(?:{_SCORE}f? ?[-:] ?{_SCORE}f{{0,2}}|[-+] ?[-:/] ?[-+]|=-=|=|1/2|½|draw|remis|\*)"
_NAME = r"[^\W\d_][^;|]*?"
_FIRST, _SECOND = rf"(?P<first>{_NAME})", rf"(?P<second>{_NAME})"
_BRACKETED = rf"\(?(?P<result>{_RESULT})\)?"
_REMARK = r"(?: (?P<remark>\((?!(?:w|b|white|black)\))\D+\)|(?:by|on) \D+))?"
_FORMS = [
    re.compile(form, re.IGNORECASE)
    for form in (
        rf"{_FIRST} {_BRACKETED} {_SECOND}{_REMARK}",
        rf"(?P<pair>{_NAME})(?: ?[,:=] ?| - | ){_BRACKETED}(?:[ ,.]+(?P<remark>.*))?",
        rf"{_FIRST} (?P<result>{_SCORE})(?: -|,)? {_SECOND} (?P<other>{_SCORE}){_REMARK}",
    )
]
_VERBS = {
    **dict.fromkeys(("beat", "beats", "defeated", "won against"), results.FIRST_WINS),
    **dict.fromkeys(("drew with", "drew against", "drew"), results.DRAWN),
    **dict.fromkeys(("lost to", "lost against"), results.SECOND_WINS),
}
_VERB = f"(?P<verb>{'|'.join(_VERBS)})"
_SENTENCE = re.compile(rf"{_FIRST} {_VERB} {_SECOND}(?: {_RESULT})?{_REMARK}\.?")
# The surest first. A hyphen with no spaces may be part of a name.
_SEPARATORS = [
    re.compile(each)
    for each in (r" (?:vs?\.?|[Vv][Ss]\.?|versus|gegen|contre) ", " -+ ", " [xV:/] ", " -|- ", "-")
]
_BOARD = re.compile(r"(?:[-*•] |(?:(?:board|bd|bo|table|brett)\.? ?)?\d{1,3}(?:[.):] ?| ))", re.I)
_ROUND = re.compile(r"\b(?:round|rd|r|runde|ronde|ronda)\.? ?(\d{1,3})\b|^(\d{1,3})\. ?runde", re.I)
_DATE = re.compile(
    r"\b(?:\d{1,4}[-./]\d\d?[-./]\d{2,4}"
    r"|(?:\d\d?(?:st|nd|rd|th|\.)? [a-z]+|[a-z]+\.? \d\d?(?:st|nd|rd|th)?),? \d{4})\b",
    re.IGNORECASE,
)
_SEVERAL_CELLS = re.compile(rf"[;|]|\t[^\t]+\t+\S|,.*(?<!\b0), ?{_RESULT}", re.IGNORECASE)
_DAY_AND_MONTH = re.compile(r"(?:[a-z]+,? )?(?:\d\d?\w{0,2} [a-z]+|[a-z]+ \d\d?\w{0,2})", re.I)
_LABEL = re.compile(r"(?:group|section|division|game) \w+: ", re.IGNORECASE)
_COLOUR = re.compile(r" ?\((?:(w|white)|b|black)\)", re.IGNORECASE)
_RATED_NAME = re.compile(r"(.+) (\d{3,4})")
_ANY_SCORE = re.compile(r"(?<![\d:/.-])[\d½] ?[-:] ?[\d½](?![\d:/-])")
_FORFEIT_MARK = re.compile(r"\(?(?:ff?|def\.?|w/?o|absent|kampflos|forfait)\)?", re.IGNORECASE)


class _Line(NamedTuple):
    where: Place
    text: str
    """Without its date, round and board."""
    date: str
    round: int | None


class _Game(NamedTuple):
    readings: list[tuple[str, str]]
    """The two names. A line with several hyphens can be split in several ways."""
    outcomes: Outcomes
    remark: str
    first_colour: str | None = model.WHITE


def is_typed_results(text: str) -> bool:
    start = text[: HEADER_SEARCH_ROWS * _LONGEST_LINE].split("\n")[:HEADER_SEARCH_ROWS]
    # Lines of several cells are a table, which has its own readers.
    others = [line for line in start if not _SEVERAL_CELLS.search(line[:_LONGEST_LINE])]
    # Nor is a file of settings, such as `Name = Ann`, a list of draws.
    texts = [line.text for line in _lines("\n".join(others)) if line.text]
    games = [" = " not in text and bool(_game(text)) for text in texts]
    return sum(games) > len(start) - len(others) and 4 * sum(games) >= len(games)


def read_typed_results(text: str, reading: Reading) -> list[GameList]:
    lines = list(_lines(text))
    games = [_with_colours(game) if (game := _game(line.text)) else None for line in lines]
    sure = (game.readings[0] for game in games if game and len(game.readings) == 1)
    known = {name_key(name) for names in sure for name in names}
    notes: list[Note] = []
    dates = DateColumn(
        lambda: [(each.where.line or 0, each.date) for each in lines], reading, notes
    )
    pairings, unread, day, round_number = [], [], None, None
    for line, game in zip(lines, games, strict=True):
        with located(line.where):
            day, round_number = dates.read(line.date).day or day, line.round or round_number
            game = game or _unplayed(line.text, known)
            if game:
                pairing = _pairing(line.where, game, known)
                left_out = MARKED_UNRATED if remarks_unrated(game.remark) else None
                pairings.append(pairing._replace(round=round_number, day=day, left_out=left_out))
            elif _ANY_SCORE.search(line.text):
                raise InputError(f"{quoted(line.text)} is not a game: write it like Ann - Bo 1-0.")
            elif line is not lines[0] and not (line.date or line.round):
                unread.append(line)
    if unread:
        what = f"{count(len(unread), 'line')} with no game, first {quoted(unread[0].text)}"
        notes.append(warning("unread-lines", f"Left out: {what}.", place=unread[0].where))
    return [GameList(model.Tournament("", (), "elo", notes=tuple(notes)), pairings)]


def _lines(text: str) -> Iterator[_Line]:
    latest = ""
    for number, line in numbered_lines(text):
        line = _with_year(tidy(_DASHES.sub("-", line[:_LONGEST_LINE])), latest)
        day = next((each for each in _DATE.findall(line) if read_date(each).likeliest), "")
        latest = day or latest
        line = line.replace(day, "").strip(" ,:")
        # After a name, R2 is more likely part of it.
        found = _ROUND.match(line) or (None if _game(line) else _ROUND.search(line))
        line = line[found.end() :].lstrip(" ,:.") if found else line
        for prefix in (_LABEL, _BOARD):
            line = line[match.end() :] if (match := prefix.match(line)) else line
        if line or day or found:
            yield _Line(Place(line=number), line, day, int(found[1] or found[2]) if found else None)


def _with_year(line: str, latest: str) -> str:
    """A line such as `10 March` is the one that is nearest to the date before it."""
    if not (_DAY_AND_MONTH.fullmatch(line) and (before := read_date(latest).likeliest)):
        return line
    days = (read_date(f"{line} {before.year + step}").likeliest for step in (-1, 0, 1))
    return str(min(filter(None, days), key=lambda day: abs(day - before), default=line))


def _game(text: str) -> _Game | None:
    if said := _SENTENCE.fullmatch(text):
        names = [(said["first"], said["second"])]
        return _Game(names, _VERBS[said["verb"]], said["remark"] or "", None)
    for form in _FORMS:
        parts = match.groupdict("") if (match := form.fullmatch(text)) else None
        # In "Ann - Bo 1-0 on time", what follows the result is no opponent.
        if not parts or _is_pair(parts.get("first", ""), parts.get("second", "")):
            continue
        names = _splits(parts["pair"]) if "pair" in parts else [(parts["first"], parts["second"])]
        score = "-".join(filter(None, (parts["result"], parts.get("other"))))
        outcomes = results.read_result(score)
        if names and outcomes and not _ANY_SCORE.search(" ".join([*names[0], parts["remark"]])):
            return _Game(names, outcomes, parts["remark"])
    return None


def _with_colours(game: _Game) -> _Game:
    """`Ann (B) - Bo (W)` says who had White."""
    first, second = (_COLOUR.search(name) for name in game.readings[0])
    if not (first or second):
        return game
    is_white = bool(first[1]) if first else not (second and second[1])
    readings = [(_COLOUR.sub("", one), _COLOUR.sub("", other)) for one, other in game.readings]
    return game._replace(readings=readings, first_colour=model.WHITE if is_white else model.BLACK)


def _is_pair(first: str, second: str) -> bool:
    is_remark = second.lower().startswith(("on ", "by ", "ff")) or results.tells_of_forfeit(second)
    return any(each.search(first) for each in (_SEPARATORS if is_remark else _SEPARATORS[:2]))


def _splits(pair: str) -> list[tuple[str, str]]:
    for separator in _SEPARATORS:
        if found := list(separator.finditer(pair)):
            return [(pair[: each.start()].strip(), pair[each.end() :].strip()) for each in found]
    return []


def _side(text: str) -> Side:
    title, name = fields.without_title(text)
    rated = _RATED_NAME.fullmatch(name)
    return Side(rated[1], int(rated[2]), title=title) if rated else Side(name, title=title)


def _unplayed(text: str, known: Collection[str]) -> _Game | None:
    """Two of the players, and no result yet."""
    readings = [names for names in _splits(text) if all(name_key(n) in known for n in names)]
    return _Game(readings, results.UNFINISHED, "") if readings else None


def _pairing(where: Place, game: _Game, known: Collection[str]) -> GameRecord:
    fits = {names: sum(name_key(name) in known for name in names) for names in game.readings}
    names, *others = [names for names in fits if fits[names] == max(fits.values())]
    if others:
        readings = " or ".join(" against ".join(map(quoted, each)) for each in (names, others[0]))
        raise InputError(f"This may be {readings}: put spaces around the dash between the names.")
    outcomes = game.outcomes
    if remarks_forfeit(game.remark) or _FORFEIT_MARK.fullmatch(game.remark):
        outcomes = results.unplayed(outcomes)
    sides = [_side(name) for name in names]
    if sides[0].name == sides[1].name:
        # The numbers are all that tells Player 101 from Player 102.
        sides = [Side(name) for name in names]
    return GameRecord(where, sides[0], sides[1], outcomes, first_colour=game.first_colour)
