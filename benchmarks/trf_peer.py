"""Whether gacrux reads, from the TRFs that we write, the games that we wrote.

It takes files, or else uses the samples and any in ../shared/corpus.
"""

import sys
from collections import Counter
from importlib import import_module
from pathlib import Path

from chessrate import InputError, rate
from chessrate.api.files import local_sources
from chessrate.api.trf import trf_command
from chessrate.model.event_results import EventResult

ROOT = Path(__file__).parent.parent
_WHITE_SCORES = {"W": 1.0, "D": 0.5, "L": 0.0}

Games = Counter[tuple[int, int | None, float | None]]


def games_by_gacrux(text: str) -> Games:
    reader = import_module("gacrux.trf2json").trf2json()
    reader.parse_file(text, 0)
    games = reader.get_tournament(1)["gameList"]
    return Counter(
        (game["white"]["cid"], game["black"]["cid"], _WHITE_SCORES.get(game["white"]["result"]))
        for game in games
        if game["played"] and game["black"] and game["black"]["cid"]
    )


def why_not_comparable(event: EventResult, text: str) -> str | None:
    players = event.players
    if any(line[:3] in ("013", "310") for line in text.splitlines()):
        return "a team event"
    if any(game.colour is None for player in players for game in player.games):
        return "no colours"
    if any(not game.counted for player in players for game in player.games):
        return "opponents who are not in the file"
    if any(p.points != p.score + sum(each.points for each in p.unplayed) for p in players):
        return "points that do not add up"
    return None


def verdict(path: Path, event: EventResult) -> str:
    text = trf_command().answer({"files": path, "section": event.section}, local_sources).text
    if cause := why_not_comparable(event, text):
        return f"not compared: {cause}"
    ours: Games = Counter(
        (player.number, game.opponent_number, game.score)
        for player in event.players
        for game in player.games
        if game.colour == "white"
    )
    try:
        return "the same" if games_by_gacrux(text) == ours else "DIFFERENT"
    except Exception as error:
        return f"DIFFERENT: gacrux fails with {error!r}"


def main(paths: list[Path]) -> bool:
    names: dict[str, list[str]] = {}
    for path in paths:
        try:
            events = rate(path, system="elo").events
        except InputError:
            continue
        for event in events:
            names.setdefault(verdict(path, event), []).append(path.name)
    for outcome, files in sorted(names.items()):
        print(f"{outcome} ({len(files)}): {', '.join(files)}")
    return "the same" in names and not any(outcome.startswith("DIFFERENT") for outcome in names)


if __name__ == "__main__":
    corpus = [
        p
        for kind in ("trf", "tables", "uschess")
        for p in ROOT.parent.glob(f"shared/corpus/{kind}/*")
    ]
    sys.exit(
        not main(
            [*map(Path, sys.argv[1:])] or sorted(corpus) or sorted(ROOT.glob("tests/samples/*.*"))
        )
    )
