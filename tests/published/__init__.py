"""The published results, and our answer to each."""

import csv
import json
from datetime import date
from pathlib import Path

import chessrate
from chessrate.model.game import Game
from chessrate.systems.uschess.entrant import Conditions, Entrant
from chessrate.systems.uschess.result import result_of, unchanged
from chessrate.systems.uschess.section import five_steps

FOLDER = Path(__file__).parent
USCHESS_SECTIONS = sorted(path.stem for path in (FOLDER / "uschess").glob("*.json"))
SCORES = {"W": 1.0, "D": 0.5, "L": 0.0}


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


def rate_uschess_section(section, *, with_inferred):
    entrants, games = {}, {}
    ratings = {player["pair"]: player["pre"] for player in section["players"]}
    for player in section["players"]:
        inferred = player.get("inferred", {}) if with_inferred else {}
        if player.get("inferred", {}).get("why", "").startswith("not fitted"):
            inferred = player["inferred"]  # The player's published Regular rating.
        entrants[player["pair"]] = Entrant(
            player["pre"],
            player["prior_games"],
            record=inferred.get("record", "").replace("_", "-") or None,
            adult=section.get("adult_default", False),
            initial_rating=inferred.get("initial_rating"),
            floor=inferred.get("floor"),
        )
        games[player["pair"]] = [
            Game(ratings[cell["opponent"]], SCORES[cell["result"]], None, cell["opponent"])
            for cell in player["rounds"]
            if cell["result"] in SCORES
        ]
    end = date.fromisoformat(section["end_date"] or section["rules_date"])
    start = date.fromisoformat(section.get("start_date") or end.isoformat())
    kind = {"R": "regular", "Q": "quick"}[section["system"]]
    conditions = Conditions(kind, start, end, section["dual_rated"])
    results = {number: unchanged(each, [], conditions) for number, each in entrants.items()}
    outcomes = five_steps(entrants, games, conditions).items()
    return results | {n: result_of(outcome, games[n], explain=False) for n, outcome in outcomes}


def agrees(result, player):
    if "post_decimal" in player:
        return abs(result.new_rating_exact - player["post_decimal"]) <= 0.02
    return abs(result.new_rating - player["post"]) <= 1
