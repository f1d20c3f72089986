"""The headings of a table with a row for each game."""

import re
from collections.abc import Mapping, Sequence

from chessrate.formats.fields import RATING_WORDS, looks_like_rating
from chessrate.formats.tables.grid import Row, label, vocabulary


def rating_headings(sides: str, words: Sequence[str] = RATING_WORDS) -> tuple[str, ...]:
    pairs = ((side, word) for word in words for side in sides.split())
    return tuple(heading for side, word in pairs for heading in (side + word, word + side))


_OPPONENT = "opponent opponents opp gegner rival adversaire"
OPPONENT = vocabulary(f"{_OPPONENT} opponentname vs versus against")
OPPONENT_RATING = rating_headings(f"{_OPPONENT} their", (*RATING_WORDS, "fide"))
_FIRST = "white w 1 player1 p1 a playera home homeplayer player winner"
_OWN = "my own your mein meine eigene"
_SECOND = "black b 2 player2 p2 playerb away awayplayer loser"
FIRST_SIDE, SECOND_SIDE = f"{_FIRST} {_OWN}", f"{_SECOND} {_OPPONENT} their"
HOME = vocabulary("homeplayer homename playerhome heimspieler hometeam home homeclub")

ROLES = {
    "white": vocabulary(
        "white whiteplayer whitename playerwhite weiß weiss blancas blancs blanc "
        "wit bianco brancas białe белые whiteid"
    ),
    "black": vocabulary(
        "black blackplayer blackname playerblack schwarz negras noirs noir "
        "zwart nero pretas czarne чёрные blackid"
    ),
    "player1": vocabulary(
        "player1 playera p1 homeplayer homename playerhome heimspieler player name1 first name"
    ),
    "player2": (
        *vocabulary("player2 playerb p2 awayplayer awayname playeraway gastspieler"),
        *(*OPPONENT, *vocabulary("name2 second")),
    ),
    "team1": vocabulary("whiteteam team1 teama hometeam homeclub home"),
    "team2": vocabulary("blackteam team2 teamb awayteam awayclub away visitor"),
    "winner": vocabulary("winner winnername won"),
    "loser": vocabulary("loser losername lost"),
    "draw": vocabulary("draw drawn isdraw tie"),
    "remark": vocabulary("remark remarks note notes comment comments bemerkung"),
    "ending": vocabulary("termination status ending reason type gametype"),
    "forfeit": vocabulary(
        "forfeit forfeited isforfeit forfeityn default defaulted walkover kampflos"
    ),
    "rated": vocabulary("rated israted ratedgame ratedyn graded gradedyn gewertet"),
    "unrated": vocabulary("unrated notrated ungraded friendly casual"),
    "result": vocabulary(
        "result score outcome res ergebnis resultado résultat uitslag risultato wynik "
        "результат result1 whitescore myresult points"
    ),
    "colour": vocabulary(
        "colour color mycolour mycolor playercolour playercolor homecolour homecolor side farbe "
        "couleur col clr wb bw whiteblack playedas playingas pieces"
    ),
    "score1": vocabulary("score1 scorea homescore homegoals goals1 points1 fthg whitescore"),
    "score2": vocabulary("score2 scoreb awayscore awaygoals goals2 points2 ftag blackscore"),
    "rating1": (
        *rating_headings(_FIRST),
        *rating_headings(_OWN, (*RATING_WORDS, "fide")),
    ),
    "rating2": (
        *rating_headings(_SECOND),
        *OPPONENT_RATING,
    ),
    "id1": vocabulary("whitefideid whiteid id1 playerfideid playerid player1id homeplayerid"),
    "id2": vocabulary("blackfideid blackid id2 opponentfideid opponentid player2id awayplayerid"),
    "date": vocabulary(
        "date utcdate datetime timestamp played playedon day datum fecha "
        "gamedate matchdate dateplayed when data дата"
    ),
    "time": vocabulary("utctime starttime time"),
    "round": vocabulary("round rd runde ronda"),
    "board": vocabulary("board bd brett"),
    "event": vocabulary("event tournament section division competition turnier torneo tournoi"),
    "time_control": vocabulary("timecontrol tc clock"),
    "season": vocabulary("season"),
    "neutral": vocabulary("neutral"),
}

LOG_ROLES = {
    "start": vocabulary("start startdate eventstart firstday"),
    "end": vocabulary("end enddate eventend lastday"),
    "list": vocabulary("list listmonth"),
    "kind": vocabulary("kind"),
    "speed": vocabulary("speed type gametype ratingtype format category modus bedenkzeit"),
    "k": vocabulary("k kfactor"),
    "opponent_post": vocabulary("opponentpost opponentpostrating opppost"),
    "rated_from": vocabulary("ratedfrom"),
    "online_site": vocabulary("onlinesite"),
    "online_speed": vocabulary("onlinespeed"),
    "online_rating": vocabulary("onlinerating"),
    "online_end": vocabulary("onlineend"),
}
"""In any table but one player's own, these headings mean other things."""
TERMS = ("k", "list", "rated_from")
"""The roles of `EventTerms`, for which each system may have a column of its own."""


def names_of(system: str) -> list[str]:
    """In a heading."""
    return [system, "uscf"] if system == "uschess" else [system]


def roles_under(system: str | None) -> Mapping[str, Sequence[str]]:
    """A column such as `fide_rated` speaks for its own system alone."""
    names = names_of(system) if system else []
    return {**ROLES, "rated": (*(f"{name}rated" for name in names), *ROLES["rated"])}


def other_remarks(columns: Mapping[str, int], header: Row) -> dict[str, int]:
    """Any column of remarks may be the one that tells of a forfeit."""
    return {
        f"remark{at}": at
        for at, heading in enumerate(header.cells)
        if label(heading) in (*ROLES["remark"], *ROLES["ending"]) and at not in columns.values()
    }


def with_bare_headings(
    columns: Mapping[str, int], header: Row, body: Sequence[Row]
) -> dict[str, int]:
    """A heading that is only `Elo` or `FIDE ID` belongs to a side by where it stands."""
    # pandas writes a repeated heading as Elo.1, which is not the first side's Elo1.
    labels = [label(re.sub(r"\.\d$", "", cell)) for cell in header.cells]
    found = {role: at for role, at in columns.items() if labels[at] not in RATING_WORDS}
    is_log = "player1" not in found
    for role, words in (("rating", (*RATING_WORDS, *["fide"] * is_log)), ("id", ["fideid"])):
        word = next((each for each in words if each in labels), None)
        alike = [at for at, text in enumerate(labels) if text == word]
        sides = [side for side in ("21" if is_log else "12") if f"{role}{side}" not in found]
        if len(alike) > 1:
            sides.sort(key=lambda side: found.get(f"player{side}", -1))
        elif alike and role == "id":
            # It belongs to the nearest name on its left.
            places = {side: found.get(f"player{side}", len(labels)) for side in sides}
            sides.sort(key=lambda side: -places[side] if places[side] < alike[0] else 1)
        elif alike and not is_log:
            sides.sort(key=lambda side: found.get(f"player{side}") != alike[0] - 1)
        found |= {f"{role}{side}": at for side, at in zip(sides, alike, strict=False)}
    # A grade may be a class at school.
    classes = {
        at
        for at, text in enumerate(labels)
        if "grade" in text and body and not looks_like_rating(text, (r.cell(at) for r in body))
    }
    return {role: at for role, at in found.items() if at not in classes or "rating" not in role}
