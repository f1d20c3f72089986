"""The options of `standings` that concern teams."""

from chessrate.model import checks, limits
from chessrate.model.league import GAME, MATCH
from chessrate.model.options import SWITCH, Option, ValueType, list_of, one_of, whole_between
from chessrate.tournament.teams.settings import (
    PERCENTAGE,
    PERFORMANCE,
    read_match_points,
    read_worth,
)

TOP = Option(
    "top",
    "Players who count for a school",
    whole_between(1, 100),
    "Add a table of schools or clubs, each with the total of its best N.",
    "No table",
)
TEAM_OPTIONS = (
    TOP,
    Option("individual", "Rank the players", SWITCH, "In a team event, rank the players instead."),
    Option(
        "rank_by",
        "Rank teams by",
        one_of({MATCH: "Match points", GAME: "Game points"}, "SCORE"),
        "match or game points. Default: the file's, or match.",
        "By the file",
    ),
    Option(
        "match_points",
        "Match points",
        ValueType(read_match_points, "WIN,DRAW,LOSS"),
        "Default: the file's, or 2,1,0.",
        "2,1,0",
    ),
    Option(
        "team_bye",
        "A team's bye",
        ValueType(read_worth, "MP,GP"),
        "Its match points and game points. Default: the file's, or a drawn match.",
        "1,2",
    ),
    Option(
        "withdrawn_team",
        "Teams that left",
        list_of(checks.text, "TEAM"),
        "It left the league. Under half its matches are struck out; else it forfeits the rest.",
    ),
    Option(
        "board_prizes",
        "Board prizes",
        one_of({PERFORMANCE: "By performance", PERCENTAGE: "By percentage"}, "BY"),
        "performance or percentage. Default: performance, where most players are rated.",
        "Automatic",
    ),
    Option(
        "min_games",
        "Games for a board prize",
        whole_between(1, limits.ROUNDS),
        "Default: 70% of the matches, or 50% for a reserve.",
    ),
)
