"""Everything that is settled before a tournament is rated or reported."""

from collections.abc import Sequence

from chessrate.api.tournament.listed import fill_from_list
from chessrate.api.tournament.overrides import Players, apply_overrides, read_overrides
from chessrate.api.tournament.setting import Options, Setting, settle
from chessrate.model.tournament import Tournament


def prepare(
    tournaments: Sequence[Tournament],
    options: Options,
    players: Players | None,
    encoding: str | None,
) -> list[Setting]:
    """The user's table overrules the file, and the file overrules FIDE's list."""
    settings = [settle(tournament, options) for tournament in tournaments]
    notes: list[str] = []
    overrides = read_overrides(players, encoding, notes)
    apply_overrides(settings, overrides)
    filled = [
        fill_from_list(setting, with_k=options.k is None)
        for setting in settings
        if setting.system == "fide"
    ]
    # The table went first because it may give the IDs, and goes again to have the last word.
    if any(filled):
        apply_overrides(settings, overrides)
    for setting in settings:
        setting.notes.extend(notes)
    return settings
