"""The headings of a table with a row for each game."""

import re
from collections.abc import Mapping, Sequence

from chessrate.formats.fields import RATING_WORDS, looks_like_rating
from chessrate.formats.tables.grid import Row, label, vocabulary


def _rating_headings(sides: str) -> tuple[str, ...]:
    pairs = ((side, word) for word in RATING_WORDS for side in sides.split())
    return tuple(heading for side, word in pairs for heading in (side + word, word + side))


ROLES = {
    "white": vocabulary(
        "white whiteplayer whitename playerwhite weiß weiss blancas blancs blanc "
        "wit bianco brancas białe белые whiteid"
    ),
    "black": vocabulary(
        "black blackplayer blackname playerblack schwarz negras noirs noir "
        "zwart nero pretas czarne чёрные blackid"
    ),
    "player1": vocabulary("player1 playera p1 team1 teama hometeam home player name1 first"),
    "player2": vocabulary(
        "player2 playerb p2 team2 teamb awayteam away visitor opponent name2 second"
    ),
    "winner": vocabulary("winner winnername won"),
    "loser": vocabulary("loser losername lost"),
    "draw": vocabulary("draw drawn isdraw tie"),
    "remark": vocabulary("remark"),
    "result": vocabulary(
        "result score outcome res ergebnis resultado résultat uitslag risultato wynik "
        "результат result1 whitescore"
    ),
    "score1": vocabulary("score1 scorea homescore homegoals goals1 points1 fthg whitescore"),
    "score2": vocabulary("score2 scoreb awayscore awaygoals goals2 points2 ftag blackscore"),
    "rating1": _rating_headings("white w 1 player1 p1 a playera home player winner"),
    "rating2": _rating_headings("black b 2 player2 p2 playerb away opponent opp loser"),
    "id1": vocabulary("whitefideid whiteid id1"),
    "id2": vocabulary("blackfideid blackid id2"),
    "date": vocabulary(
        "date utcdate datetime timestamp played playedon day datum fecha "
        "gamedate matchdate dateplayed when data дата"
    ),
    "time": vocabulary("utctime starttime time"),
    "round": vocabulary("round rd runde ronda"),
    "event": vocabulary("event tournament section"),
    "season": vocabulary("season"),
    "neutral": vocabulary("neutral"),
}


def with_ratings(columns: Mapping[str, int], header: Row, body: Sequence[Row]) -> dict[str, int]:
    """A heading that is only `Elo` belongs to a side by where it stands."""
    # pandas writes a repeated heading as Elo.1, which is not the first side's Elo1.
    labels = [label(re.sub(r"\.\d$", "", cell)) for cell in header.cells]
    bare = [at for at, text in enumerate(labels) if text in RATING_WORDS]
    found = {role: at for role, at in columns.items() if at not in bare}
    for word in RATING_WORDS:
        alike = [at for at in bare if labels[at] == word]
        sides = [side for side in "12" if f"rating{side}" not in found]
        if len(alike) > 1:
            sides.sort(key=lambda side: found[f"player{side}"])
        elif alike:
            sides.sort(key=lambda side: found[f"player{side}"] != alike[0] - 1)
        found |= {f"rating{side}": at for side, at in zip(sides, alike, strict=False)}
        if alike:
            break
    # A grade may be a class at school.
    classes = {
        at
        for at, text in enumerate(labels)
        if "grade" in text and not looks_like_rating(text, (row.cell(at) for row in body))
    }
    return {role: at for role, at in found.items() if at not in classes}
