"""A game as a row of a player's log."""

from datetime import timedelta

from chessrate.model.logged_game import LoggedGame
from chessrate.model.place import NOWHERE
from chessrate.model.time_control import TimeControl

RESULT_WORDS = {1: "win", 0.5: "draw", 0: "loss", None: ""}


def log_row(game: LoggedGame) -> dict[str, str]:
    """Under the headings that are read back."""
    values = {
        "date": game.day,
        "event": game.event,
        "opponent": game.opponent,
        "opponent_rating": game.opponent_rating,
        "colour": game.colour,
        "result": RESULT_WORDS[game.score],
        "start": game.start,
        "end": game.end,
        "list": game.list_month and f"{game.list_month:%Y-%m}",
        "kind": game.kind,
        "time_control": game.time_control and _spelt(game.time_control),
        "k": game.k,
        "opponent_post": game.opponent_post,
        "opponent_id": game.opponent_id,
        "my_rating": game.own_rating,
        "round": game.round,
        "time": timedelta(seconds=game.second_of_day) or None,
        "rated": "no" if game.left_out else None,
    }
    return {heading: "" if value is None else str(value) for heading, value in values.items()}


def _spelt(control: TimeControl) -> str:
    """A PGN counts seconds, which a table would take for minutes."""
    periods = (f"{each.moves or 'G'}/{each.minutes:g}" for each in control.periods)
    return f"{','.join(periods)};+{control.seconds_per_move:.0f}"


LOG_HEADINGS = tuple(log_row(LoggedGame(NOWHERE, None)))
