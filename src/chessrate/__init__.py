"""Chess rating changes as FIDE and national federations compute them, with the working shown.

The names in `__all__` are the whole public interface. Every submodule is private.
"""

from importlib import import_module
from typing import TYPE_CHECKING

__version__ = "0.1.0"
__all__ = [
    "CareerResult",
    "DbfReport",
    "FitResult",
    "ForecastResult",
    "HistoryResult",
    "InputError",
    "NormResult",
    "RateResult",
    "Result",
    "StandingsResult",
    "TournamentState",
    "career",
    "cfc",
    "dbf",
    "dwz",
    "ecf",
    "elo",
    "fide",
    "fit",
    "forecast",
    "history",
    "norm",
    "rate",
    "standings",
    "tournament_apart",
    "tournament_bye",
    "tournament_check_in",
    "tournament_correct",
    "tournament_deduct",
    "tournament_enter",
    "tournament_move",
    "tournament_new",
    "tournament_pair",
    "tournament_result",
    "tournament_set",
    "tournament_show",
    "tournament_swap",
    "tournament_undo",
    "tournament_unpair",
    "tournament_withdraw",
    "uschess",
]

if TYPE_CHECKING:
    from chessrate.api.career import career
    from chessrate.api.dbf import dbf
    from chessrate.api.fit import fit
    from chessrate.api.forecast import forecast
    from chessrate.api.history import history
    from chessrate.api.norm import norm
    from chessrate.api.player import cfc, dwz, ecf, elo, fide, uschess
    from chessrate.api.rate import rate
    from chessrate.api.standings import standings
    from chessrate.api.tournament_steps import (
        tournament_apart,
        tournament_bye,
        tournament_check_in,
        tournament_correct,
        tournament_deduct,
        tournament_enter,
        tournament_move,
        tournament_new,
        tournament_pair,
        tournament_result,
        tournament_set,
        tournament_show,
        tournament_swap,
        tournament_undo,
        tournament_unpair,
        tournament_withdraw,
    )
    from chessrate.model.career_results import CareerResult
    from chessrate.model.dbf_results import DbfReport
    from chessrate.model.errors import InputError
    from chessrate.model.event_results import NormResult, RateResult
    from chessrate.model.fit_results import FitResult
    from chessrate.model.forecast_results import ForecastResult
    from chessrate.model.history_results import HistoryResult
    from chessrate.model.results import Result
    from chessrate.model.running_results import TournamentState
    from chessrate.model.standings_results import StandingsResult
else:
    # Loaded on first use, so that a command starts with only the modules that it needs.
    _HOMES = {
        "CareerResult": "model.career_results",
        "DbfReport": "model.dbf_results",
        "FitResult": "model.fit_results",
        "ForecastResult": "model.forecast_results",
        "HistoryResult": "model.history_results",
        "InputError": "model.errors",
        "NormResult": "model.event_results",
        "RateResult": "model.event_results",
        "Result": "model.results",
        "StandingsResult": "model.standings_results",
        "career": "api.career",
        "cfc": "api.player",
        "dbf": "api.dbf",
        "dwz": "api.player",
        "ecf": "api.player",
        "elo": "api.player",
        "fide": "api.player",
        "fit": "api.fit",
        "forecast": "api.forecast",
        "history": "api.history",
        "norm": "api.norm",
        "rate": "api.rate",
        "standings": "api.standings",
        "uschess": "api.player",
        "TournamentState": "model.running_results",
    } | {name: "api.tournament_steps" for name in __all__ if name.startswith("tournament_")}

    def __getattr__(name: str) -> object:
        if name not in _HOMES:
            raise AttributeError(f"module 'chessrate' has no attribute {name!r}")
        return getattr(import_module(f"chessrate.{_HOMES[name]}"), name)

    def __dir__() -> list[str]:
        return [*__all__, "__version__"]
