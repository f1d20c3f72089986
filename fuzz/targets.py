"""Every way in for a file. The outcome must be a result or InputError, and nothing else."""

import json
from collections.abc import Callable
from contextlib import suppress

from chessrate import (
    InputError,
    career,
    dbf,
    fit,
    history,
    rate,
    standings,
    tournament_new,
    tournament_pair,
    tournament_result,
    tournament_set,
    tournament_show,
    tournament_undo,
)
from chessrate.api.files import local_sources
from chessrate.api.trf import check_command, trf_command
from chessrate.formats.fide_list import read_fide_list
from chessrate.formats.files.decoding import text_pieces
from chessrate.formats.files.source import from_bytes
from chessrate.reports.career import career_document
from chessrate.reports.history import history_document
from chessrate.reports.live import live_page
from chessrate.reports.standings import standings_document
from chessrate.reports.text import render_text
from chessrate.reports.tournament import tournament_document
from chessrate.running.overview import overview_of

_GAMES = b"white,black,result\nAnn Alder,Cy Cedar,1-0\n"


def _rate(data: bytes) -> None:
    system = (None, "elo", "fide", "uschess")[len(data) % 4]
    result = rate(data, system=system, norms=True, explain=True)
    json.dumps(result.to_dict(), allow_nan=False)
    render_text(tournament_document(result, cards=False, explain=True))


def _history(data: bytes) -> None:
    result = history(
        data, system=("elo", "glicko2")[len(data) % 2], skip_bad_rows=len(data) % 3 == 0
    )
    json.dumps(result.to_dict(), allow_nan=False)
    render_text(history_document(result))


def _career(data: bytes) -> None:
    system = ("elo", "fide", "uschess")[len(data) % 3]
    player = (None, "Alder")[len(data) % 2]
    result = career(data, system=system, player=player, target=2000, explain=len(data) % 5 == 0)
    json.dumps(result.to_dict(), allow_nan=False)
    render_text(career_document(result))


def _dbf(data: bytes) -> None:
    json.dumps(dbf(data).to_dict(), allow_nan=False)


def _standings(data: bytes, prizes: bytes | None = None) -> None:
    size = len(prizes or data)
    codes = (None, "DE,FB,SB/C1,AOB,KS,BWG,PS,APPO/U1400", "MM,SOLK,CUM,OCUM,TPR")[size % 3]
    share = ("equal", "hort", "tiebreak")[size // 3 % 3]
    result = standings(data, tiebreaks=codes, prizes=prizes, share=share, explain=True)
    json.dumps(result.to_dict(), allow_nan=False)
    document = standings_document(result, explain=True)
    render_text(document)
    document.sheets()


def _event(data: bytes) -> None:
    state = tournament_set(data, city="Leeds")
    live_page([overview_of(state.text, lambda *_: None)])
    if waiting := [f"{board.board}=1-0" for board in state.boards if not board.result]:
        state = tournament_result(state, waiting)
    tournament_undo(tournament_pair(state))


def _rating_list(data: bytes) -> None:
    for _ in read_fide_list(text_pieces(from_bytes("list", data), None, [])).batches:
        pass


TARGETS: dict[str, Callable[[bytes], object]] = {
    "rate": _rate,
    "history": _history,
    "career": _career,
    "standings": _standings,
    "prizes": lambda data: _standings(_GAMES, data),
    "fit": lambda data: json.dumps(fit(data).to_dict(), allow_nan=False),
    "trf": lambda data: trf_command().answer({"files": data}, local_sources),
    "check": lambda data: check_command().answer({"files": data}, local_sources),
    "dbf": _dbf,
    "event": _event,
    "entries": lambda data: tournament_show(tournament_new(data, rounds=3)),
    "list": _rating_list,
    "players": lambda data: rate(_GAMES, system="uschess", players=data),
    "initial": lambda data: history(_GAMES, system="glicko2", initial=data),
}


def try_all(data: bytes) -> None:
    for target in TARGETS.values():
        with suppress(InputError):
            target(data)
