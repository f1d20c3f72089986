"""The published results, and our answer to each."""

import csv
import json
from pathlib import Path

import chessrate

FOLDER = Path(__file__).parent
USCHESS_SECTIONS = sorted(path.stem for path in (FOLDER / "uschess").glob("*.json"))
SCORES = {"W": 1.0, "D": 0.5, "L": 0.0}
OUTCOMES = {"W": "Win", "D": "Draw", "L": "Loss"}
CHILD_OF_UNKNOWN_AGE = 750


def load(name):
    with (FOLDER / name).open(encoding="utf-8") as file:
        return json.load(file) if name.endswith(".json") else list(csv.DictReader(file))


def rate_period(period):
    events = [
        f"rating={event['own']} date={event['start']} k={period['list_k'] or event['k']} "
        + " ".join(f"{game['opponent']}:{game['score']}" for game in event["games"])
        for event in period["events"]
    ]
    latest = period["previous_list_rating"] or period["events"][-1]["own"]
    return chessrate.fide(latest, events=events, kind=period["kind"], list_month=period["list"])


def rate_calculator_row(row):
    game = f"{row['opponent']}:{row['score']}"
    return chessrate.fide(row["own"], game, k=row["k"], date="2026-10-09")


def as_standings(section):
    """The section as US Chess's API would give it, with no official result."""

    def row(player):
        games = [cell for cell in player["rounds"] if cell["result"] in OUTCOMES]
        return {
            "ordinal": player["pair"],
            "ratings": [{"ratingSystem": section["system"], "preRatingDecimal": player["pre"]}],
            "roundOutcomes": [
                {"outcome": OUTCOMES[cell["result"]], "opponentOrdinal": cell["opponent"]}
                for cell in games
            ],
        }

    return json.dumps({"items": [row(player) for player in section["players"]]}).encode()


def rate_uschess_section(section, *, with_inferred):
    rows = []
    for player in section["players"]:
        row = {"number": player["pair"], "prior_games": player["prior_games"]}
        if player["pre"] is None and not section.get("adult_default"):
            row["initial_rating"] = CHILD_OF_UNKNOWN_AGE
        inferred = dict(player.get("inferred", {}))
        # What was not fitted is the player's published Regular rating.
        if inferred.pop("why", "").startswith("not fitted") or with_inferred:
            row |= inferred
        rows.append(row)
    is_dual = section["dual_rated"] and section["system"] == "R"
    result = chessrate.rate(
        as_standings(section),
        players=rows,
        kind="dual" if is_dual else None,
        date=section.get("start_date") or section["end_date"] or section["rules_date"],
    )
    return {player.number: player for player in result.events[0].players}


def agrees(result, player):
    if "post_decimal" in player:
        return abs(result.new_rating_exact - player["post_decimal"]) <= 0.02
    return abs(result.new_rating - player["post"]) <= 1
