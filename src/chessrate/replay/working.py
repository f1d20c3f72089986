"""How a record was rated, in words."""

from collections.abc import Iterator

from chessrate.model.results import Step
from chessrate.model.words import figure
from chessrate.replay.glicko import GlickoEngine
from chessrate.systems.elo import League

_FIVETHIRTYEIGHT = "FiveThirtyEight's NFL ratings"


def of_league(league: League) -> Iterator[Step]:
    tiers = [f"K is {figure(league.k)}"]
    if league.k_new:
        tiers.append(f"{figure(league.k_new)} in a player's first {league.new_games} games")
    if league.k_top:
        tiers.append(f"{figure(league.k_top)} from a rating of {figure(league.top_rating)}")
    yield Step(
        "Each game",
        f"A newcomer starts at {figure(league.start)}. After every game, in order, each rating "
        f"moves by K x (score - expected score), with no rounding. {'; '.join(tiers)}.",
        "Elo's formula",
    )
    if league.advantage:
        text = f"The first side is expected to play {figure(league.advantage)} points stronger."
        yield Step("Advantage", f"{text} A neutral game has none.", _FIVETHIRTYEIGHT)
    if league.margin:
        text = "K is multiplied by ln(margin + 1) x 2.2 / (2.2 + the winner's lead / 1000)."
        yield Step("Margin", text, _FIVETHIRTYEIGHT)
    if league.regress:
        text = f"A rating moves {league.regress:.1%} of the way to {figure(league.regress_to)}."
        yield Step("New season", text, _FIVETHIRTYEIGHT)
    if league.floor:
        yield Step("Floor", f"No rating falls below {figure(league.floor)}.", "As given")


def of_glicko(engine: GlickoEngine) -> Iterator[Step]:
    if engine.period == "game":
        text = "Each game is rated on its own, and the deviation grows with the days between games."
        yield Step("Each game", f"{text} Tau is {engine.tau}.", "Lichess's variant of Glicko-2")
    else:
        span = "the whole record" if engine.period == "all" else f"each {engine.period}"
        text = f"The games of {span} are rated together, from the ratings at its start."
        yield Step("Periods", f"{text} Tau is {engine.tau}.", "Glickman, the Glicko-2 system")
