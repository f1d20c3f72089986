"""A review, as page/parts/review.js shows it in the Record, Event and Club views."""

from collections.abc import Iterable, Mapping, Sequence

from chessrate.games.review import Review
from chessrate.web.fields import Json, object_in

_MOST_LISTED = 200


def answers_in(request: Json, key: str = "answers") -> dict[str, str]:
    return {about: str(answer) for about, answer in object_in(request, key).items()}


def review_json(review: Review, changes: Mapping[str, object], notes: Iterable[str] = ()) -> Json:
    others = {"Changed": review.changed, "Deleted": review.removed, **review.left}
    return {
        "changes": changes,
        "found": review.found,
        "known": review.known,
        "added": _listed(review.added),
        "others": {title: _listed(games) for title, games in others.items() if games},
        "questions": [q._asdict() | {"games": q.games[:_MOST_LISTED]} for q in review.questions],
        "needs_a_look": review.needs_a_look,
        "outcome": review.outcome,
        "notes": list(dict.fromkeys(notes)),
    }


def _listed(games: Sequence[str]) -> Json:
    return {"count": len(games), "games": games[-_MOST_LISTED:]}
