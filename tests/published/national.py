"""The published DWZ and CFC results, each as pairs of our figure and theirs."""

from datetime import date

import chessrate
from chessrate.model.game import Game
from chessrate.model.numbers import round_half_up
from chessrate.systems.dwz.editions import raised
from chessrate.systems.dwz.k_factor import Standing, k_until_2026
from chessrate.systems.outlook import scoring
from tests.published import load
from tests.samples.builders import crosstable

AGES = {"to 20": 20, "21 to 25": 25, "over 25": 26}
OLD, NEW = date(2026, 6, 7), date(2026, 9, 1)


def cases(*names):
    return [case for name in names for case in load(f"{name}.json")["cases"]]


def games_of(case):
    """Where only the total is known, any results that make it give the same rating."""
    games = [Game(game["opponent"], game.get("score")) for game in case["games"]]
    total = case.get("score", case.get("inferred", {}).get("score"))
    return [game[:2] for game in (games if total is None else scoring(games, int(2 * total)))]


def dwz_result(case, day):
    born = day.year - (case.get("age") or AGES[case["inferred"]["age"]])
    return chessrate.dwz(case["rating"], games_of(case), index=case["index"], born=born, date=day)


def dwz_events(day, *names):
    return [(dwz_result(c, day).new_rating, c["published"]["rating"]) for c in cases(*names)]


def dwz_cards():
    """A card has the expected score, and not the opponents."""
    for row in cases("dwz/old_cards", "dwz/old_card_federation"):
        surplus, age = row["score"] - row["expected"], AGES[row["inferred"]["age"]]
        k = k_until_2026(Standing(row["rating"], row["index"], age, row["game_count"], surplus < 0))
        yield round_half_up(row["rating"] + k.value * surplus), row["published"]["rating"]


def dwz_expected_scores():
    for case in cases("dwz/2026_portal"):
        for row, game in zip(dwz_result(case, NEW).games, case["games"], strict=True):
            if not game.get("opponent_is_inferred"):
                yield round(row.expected, 6), game["expected"]


def dwz_rises():
    return [(raised(c["rating"]), c["published"]["rating"]) for c in cases("dwz/2026_uplift")]


def worked_example():
    """Each player's published figures and our result, from the whole event given to `rate`."""
    (section,) = load("dwz/2026_worked_example.json")["sections"]
    players = section["players"]
    ratings = [f"{p['rating']}-{p['index']}" if p["rating"] else "" for p in players]
    rows = [
        {"number": p["number"], "born": NEW.year - p["age"]}
        if p["rating"]
        else {
            "number": p["number"],
            "stored_games": " ".join(f"{g['opponent']}:{g['score']}" for g in p["stored_games"]),
        }
        for p in players
    ]
    table = crosstable({"DWZ": ratings}, section["games"])
    (event,) = chessrate.rate(table, players=rows, date=NEW, explain=True).events
    return list(zip(players, sorted(event.players, key=lambda each: each.number), strict=True))


def dwz_worked_example():
    for player, result in worked_example():
        published = player["published"]
        yield result.new_rating, published.get("rating") or player["rating"] + published["change"]


def cfc_result(case):
    return chessrate.cfc(case["rating"], games_of(case), peak=case["highest"], kind=case["kind"])


def cfc_events():
    return [(cfc_result(c).new_rating, c["published"]["rating"]) for c in cases("cfc/events")]
