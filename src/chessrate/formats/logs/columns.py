"""Whether a table is a log of one player's games, and which column holds what."""

from collections.abc import Sequence

from chessrate.formats.tables.grid import HEADER_SEARCH_ROWS, Row, find_columns, label, vocabulary

_RATING = ("rating", "elo", "rtg", "grade", "fide", "uscf")
_OPPONENT = ("opponent", "opponents", "opp", "their", "gegner", "rival", "adversaire")
_ROLES = {
    "opponent_rating": tuple(text for a in _OPPONENT for b in _RATING for text in (a + b, b + a)),
    "own_rating": tuple(a + b for a in ("my", "own", "your", "player") for b in _RATING),
    "rating": _RATING,
    "result": vocabulary("result outcome score res myresult points ergebnis resultado résultat"),
    "opponent": (*_OPPONENT, *vocabulary("opponentname vs versus against")),
    "name": vocabulary("player name"),
    "opponent_id": vocabulary("opponentid opponentfideid"),
    "fide_id": vocabulary("fideid"),
    "date": vocabulary("date day played gamedate datum fecha"),
    "event": vocabulary("event tournament competition turnier torneo tournoi"),
    "colour": vocabulary("colour color side mycolour mycolor farbe couleur"),
    "start": vocabulary("start startdate eventstart firstday"),
    "end": vocabulary("end enddate eventend lastday"),
    "list": vocabulary("list listmonth"),
    "kind": vocabulary("kind"),
    "time_control": vocabulary("timecontrol tc clock"),
    "k": vocabulary("k kfactor"),
    "opponent_post": vocabulary("opponentpost opponentpostrating opppost"),
    "number": vocabulary("sno snr bo br rk rank place pos no ст.ном"),
    "white": vocabulary("white"),
    "black": vocabulary("black"),
}


def log_columns(rows: Sequence[Row]) -> tuple[int, dict[str, int]] | None:
    """The header's index, and the columns by role. None for any other table."""
    for index, header in enumerate(rows[:HEADER_SEARCH_ROWS]):
        at = find_columns(header, _ROLES)
        if "result" not in at or {"white", "black"} <= set(at):
            continue
        # A pairing program's tables number their players, and have their own readers.
        if "number" in at and "opponent" not in at:
            continue
        has_two_names = {"name", "opponent"} <= set(at)
        # Beside a column that says "opponent", the "player" is the other one.
        is_about_owner = "opponent_rating" in at and label(header.cell(at.get("name"))) == "player"
        if "rating" in at:
            is_own = "opponent_rating" in at or has_two_names
            at.setdefault("own_rating" if is_own else "opponent_rating", at["rating"])
        if "name" in at and not has_two_names and not is_about_owner:
            at["opponent"] = at.pop("name")
        if "fide_id" in at:
            # It belongs to the nearest name on its left.
            names = [
                role for role in ("name", "opponent") if at.get(role, at["fide_id"]) < at["fide_id"]
            ]
            is_own = max(names, key=at.__getitem__, default="") == "name"
            at.setdefault("own_id" if is_own else "opponent_id", at["fide_id"])
        if {"opponent_rating", "opponent_id"} & set(at):
            return index, at
    return None
