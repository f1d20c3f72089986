"""Games that come in, beside those that a record has: which are new, known, or in dispute."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from chessrate.careers.events import with_kinds
from chessrate.careers.owner import meeting_of
from chessrate.games.repeats import IN_OWN_RECORD, Row, find_repeats
from chessrate.model.errors import InputError
from chessrate.model.logged_game import LoggedGame
from chessrate.player_record.disputes import BOTH, OURS, THEIRS, Question, which_result
from chessrate.player_record.log import cells_for, logged_games
from chessrate.player_record.record import CROSSTABLE, Cells, Changes, PlayerRecord, StoredGame

Answers = Mapping[str, str]
"""By the question's id."""

_REPEATS = Question(
    "repeats",
    "Some of these games look like games in the record, and no dates tell them apart. "
    "Are they the same games?",
    {"yes": "Yes: count them once", "no": "No: add them all"},
)


@dataclass(frozen=True)
class Review:
    new: tuple[int, ...] = ()
    """The indexes of the incoming games that the record lacks."""
    filled: tuple[tuple[str, Cells], ...] = ()
    """The stored games whose blanks are filled in, by id."""
    corrected: tuple[tuple[str, Cells], ...] = ()
    """Those that take the incoming result."""
    overruled: tuple[int, ...] = ()
    """The incoming games whose results were turned down."""
    outdated: tuple[str, ...] = ()
    """The ids of the crosstables whose results were corrected."""
    questions: tuple[Question, ...] = ()


@dataclass(frozen=True)
class Proposal:
    """What would change in a record. Nothing does while there are questions."""

    changes: Changes
    found: int = 0
    added: int = 0
    filled: int = 0
    corrected: int = 0
    questions: tuple[Question, ...] = ()
    player: str = ""


def review_of(
    record: PlayerRecord, incoming: Sequence[LoggedGame], answers: Answers, source: str
) -> Review:
    # A list or a clock that the system refuses would spoil the whole record.
    list(with_kinds(incoming, record.system, ""))
    stored = logged_games(record.games)
    try:
        same, disputed = _matches(stored, incoming, answers)
    except InputError as error:
        if error.field != _REPEATS.id:
            raise
        return Review(questions=(_REPEATS,))

    def completed(index: int, at: int) -> dict[str, str]:
        return {**cells_for(incoming[index]), **stored[at][0].cells}

    def question_on(index: int, at: int) -> Question:
        (game, ours), theirs = stored[at], incoming[index]
        question = which_result(game.id, ours, theirs, theirs.where.file or source)
        return question.removing(THEIRS, "the kept crosstable") if origin(at) else question

    def origin(at: int) -> list[str]:
        return [t.id for t in record.crosstables if t.id == stored[at][0].cells.get(CROSSTABLE)]

    asked = {index: question_on(index, at) for index, at in disputed.items()}
    said = {index: answers.get(question.id) for index, question in asked.items()}
    return Review(
        tuple(i for i in range(len(incoming)) if i not in same and said.get(i, BOTH) == BOTH),
        tuple(
            (stored[at][0].id, cells)
            for index, at in same.items()
            if (cells := completed(index, at)) != stored[at][0].cells
        ),
        tuple(
            (stored[at][0].id, completed(i, at) | {"result": cells_for(incoming[i])["result"]})
            for i, at in disputed.items()
            if said[i] == THEIRS
        ),
        tuple(index for index in disputed if said[index] == OURS),
        tuple(key for i, at in disputed.items() if said[i] == THEIRS for key in origin(at)),
        tuple(question for i, question in asked.items() if said[i] not in question.choices),
    )


def proposal_of(review: Review, found: int, changes: Changes, added: int) -> Proposal:
    """`changes` are those that store the new games."""
    if review.questions:
        return Proposal({}, questions=review.questions)
    changes = dict.fromkeys(review.outdated) | dict(review.filled + review.corrected) | changes
    return Proposal(changes, found, added, len(review.filled), len(review.corrected))


def _matches(
    stored: Sequence[tuple[StoredGame, LoggedGame]],
    incoming: Sequence[LoggedGame],
    answers: Answers,
) -> tuple[dict[int, int], dict[int, int]]:
    """The same games and the disputed ones: for an incoming one's index, the stored one's."""
    lists = [[meeting_of(game) for _, game in stored], list(map(meeting_of, incoming))]
    are_repeats = {"yes": True, "no": False}.get(answers.get(_REPEATS.id, ""))
    disputes: dict[Row, Row] = {}
    repeats = find_repeats(lists, IN_OWN_RECORD, are_repeats, [], disputes)

    def by_incoming(rows: dict[Row, Row]) -> dict[int, int]:
        return {max(pair)[1]: min(pair)[1] for pair in rows.items()}

    return by_incoming(repeats), by_incoming(disputes)
