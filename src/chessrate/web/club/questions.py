"""What an import's summary asks and lists."""

from collections.abc import Sequence

from chessrate.model.errors import InputError
from chessrate.web.club.kept import Json

_MOST_LISTED = 200


def answers_in(request: Json, key: str) -> Json:
    answers = request.get(key) or {}
    if not isinstance(answers, dict):
        raise InputError(f"The {key} must be an object.", key)
    return answers


class Questions:
    def __init__(self, request: Json) -> None:
        self._answers = answers_in(request, "answers")
        self.asked: list[Json] = []

    def ask(
        self, key: str, text: str, choices: dict[str, str], usual: str, games: Sequence[str] = ()
    ) -> str:
        """The organiser's answer, or until there is one, the usual one."""
        given = str(self._answers.get(key))
        answer = given if given in choices else usual
        question = {"key": key, "text": text, "choices": choices, "answer": answer}
        self.asked.append(question | {"games": games[:_MOST_LISTED]})
        return answer


def listed(rows: Sequence[Json]) -> Json:
    return {"count": len(rows), "games": list(map(line, rows[-_MOST_LISTED:]))}


def line(game: Json) -> str:
    day = f" on {game['date']}" if game.get("date") else ""
    return f"{game['white']} {game['result'].replace('1/2', '½')} {game['black']}{day}"
