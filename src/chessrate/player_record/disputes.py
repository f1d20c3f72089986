"""How the user is asked about a game to which two sources give different results."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from chessrate.formats.games.log_writer import RESULT_WORDS
from chessrate.model.logged_game import LoggedGame
from chessrate.model.words import figure

THEIRS, OURS, BOTH = "theirs", "ours", "both"


@dataclass(frozen=True)
class Question:
    id: str
    text: str
    choices: Mapping[str, str]
    """The wording of each answer."""

    def removing(self, answer: str, crosstable: str) -> "Question":
        wording = f"{self.choices[answer]}: remove {crosstable}"
        return replace(self, choices={**self.choices, answer: wording})


def which_result(key: str, ours: LoggedGame, theirs: LoggedGame, source: str) -> Question:
    rating = ours.opponent_rating or theirs.opponent_rating
    opponent = ours.opponent or theirs.opponent or (figure(rating) if rating else "an opponent")
    day = ours.day or theirs.day
    own, other = RESULT_WORDS[ours.score], RESULT_WORDS[theirs.score]
    return Question(
        key,
        f"The game against {opponent}{f' on {day}' if day else ''} is a {own} in the record "
        f"({ours.where}), and a {other} in {source}. Which is right?",
        {
            THEIRS: f"The {other} in {source}",
            OURS: f"The {own} in the record",
            BOTH: "Both: they are two games",
        },
    )
