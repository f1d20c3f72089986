from chessrate import tournament_new, tournament_pair, tournament_result


def event_of(players, **options):
    """P1 is the strongest, and has White in round 1."""
    entries = [{"name": f"P{n}", "rating": 2400 - 10 * n} for n in range(1, players + 1)]
    return tournament_new(entries, **{"first_colour": "white"} | options)


def played(state, result="1-0"):
    state = tournament_pair(state)
    return tournament_result(state, [f"{board.board}={result}" for board in state.boards])


def pairs(state):
    names = {player.number: player.name for player in state.players}
    return [f"{names[board.white]}-{names[board.black]}" for board in state.boards]


def player(state, name):
    return next(each for each in state.players if each.name == name)
