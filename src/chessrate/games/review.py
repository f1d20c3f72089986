"""What the user is told, and asked, about games that come into a record or a club.

Every question has a usual answer that counts no game twice, so a review always has an outcome.
"""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from chessrate.model.words import count, series

THEIRS, OURS, BOTH = "theirs", "ours", "both"
SAME, NEW = "same", "new"

ENTERED = "Entered here already, and not added again"
CORRECTED = "Corrected here, and left as corrected"
DELETED = "Deleted here, and left out"
UNMATCHED = "Entered by hand on these days, and like none of these games"


class Question(NamedTuple):
    key: str
    text: str
    choices: Mapping[str, str]
    answer: str
    """The user's, or until there is one, the usual one."""
    games: Sequence[str] = ()


class Review:
    """Collects what happens to each game, as a line of text. `answers` go by questions' keys."""

    def __init__(self, answers: Mapping[str, str], keeper: str, source: str) -> None:
        self._answers, self._keeper, self._source = answers, keeper, source
        self.found = 0
        self.added: list[str] = []
        self.changed: list[str] = []
        self.removed: list[str] = []
        self.left: defaultdict[str, list[str]] = defaultdict(list)
        """Games that stay as they are, by the reason."""
        self.questions: list[Question] = []
        self.remarks: list[str] = []
        """Sentences on what else is done."""

    def ask(
        self, key: str, text: str, choices: Mapping[str, str], usual: str, games: Sequence[str] = ()
    ) -> str:
        given = self._answers.get(key, usual)
        answer = given if given in choices else usual
        self.questions.append(Question(key, text, choices, answer, games))
        return answer

    @property
    def whose(self) -> dict[str, str]:
        return {THEIRS: f"Use the {self._source}'s", OURS: f"Keep the {self._keeper}'s"}

    def ask_which(self, key: str, ours: str, theirs: str, usual: str, warning: str = "") -> str:
        """About two games that look like one."""
        text = f"The {self._keeper} has {ours}. The {self._source} has {theirs}. {warning}"
        return self.ask(key, text.strip(), self.whose | {BOTH: "They are two games"}, usual)

    def are_same(self, key: str, text: str, usual: str, games: Sequence[str] = ()) -> bool:
        choices = {SAME: "They are the same games", NEW: "They are new games"}
        return self.ask(key, text, choices, usual, games) == SAME

    def change(self, before: str, after: str) -> None:
        self.changed.append(after if before == after else f"{after}, which was {before}")

    @property
    def known(self) -> int:
        return self.found - len(self.added)

    @property
    def needs_a_look(self) -> bool:
        return bool(self.questions or self.removed or self.left.get(UNMATCHED))

    @property
    def outcome(self) -> str:
        """What was done, once the changes are made."""
        lines = {"added": self.added, "changed": self.changed, "deleted": self.removed}
        done = [f"{verb} {count(len(games), 'game')}" for verb, games in lines.items() if games]
        sentences = [f"{series(done).capitalize()}."] if done else []
        if not done and self.found:
            sentences = ["No game is new or changed."]
        return " ".join([*sentences, *self.remarks]) or "Nothing has changed."
