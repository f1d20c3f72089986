"""Whose record it is, and their games, each once."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from chessrate.careers.sides import FORFEIT, listed_sides, tournament_sides
from chessrate.formats.files.source import Reading, Source
from chessrate.games.crosstables import sides_of
from chessrate.games.reading import by_list, read_whole
from chessrate.games.repeats import IN_OWN_RECORD, Meeting, Row, days_between, find_repeats
from chessrate.games.tournaments import named
from chessrate.model.errors import InputError
from chessrate.model.game_record import GameList, GameRecord, Side
from chessrate.model.identity import People, identified, may_be_slip, person_key, without_id
from chessrate.model.logged_game import LoggedGame
from chessrate.model.names import fits_several, loose_key, matching_names, name_words
from chessrate.model.notes import Note, assumption, info, warning
from chessrate.model.place import NOWHERE
from chessrate.model.tournament import Tournament
from chessrate.model.words import count, first_few, quoted

Logs = Sequence[Sequence[LoggedGame]]
Disputes = list[tuple[LoggedGame, LoggedGame]]
"""Games to which two sources give different results. Both copies are kept."""

# A file that names both players has each game twice, so this is four games in five.
_OWNERS_SHARE = 0.4


class PlayersGames(NamedTuple):
    """What a career is followed from."""

    tournaments: Sequence[Tournament]
    lists: Sequence[Sequence[GameRecord]]
    """One for each file or sheet."""


class Owner(NamedTuple):
    name: str
    fide_id: int | None
    games: list[LoggedGame]
    accounts: Mapping[str, str] = {}
    """Their name on each site."""


def read_players_games(
    files: Iterable[Source], reading: Reading, notes: list[Note]
) -> PlayersGames:
    parts = read_whole(files, reading._replace(takes_logs=True), notes)
    lists = [part for part in parts if isinstance(part, GameList)]
    tournaments = [named(part) for part in parts if isinstance(part, Tournament) and part.players]
    return PlayersGames(tournaments, by_list(lists))


def owner_of(
    games: PlayersGames,
    who: str | None,
    reading: Reading,
    notes: list[Note],
    disputes: Disputes | None = None,
) -> Owner:
    """A player has another name on each site, so each site's games are looked at apart."""
    sites = list(dict.fromkeys(g.online.site for each in games.lists for g in each if g.online))
    board = PlayersGames(games.tournaments, _on_site(games, None))
    is_alone = len(sites) + any(board) == 1

    def account(site: str) -> Owner:
        own = PlayersGames((), _on_site(games, site))
        try:
            return _owner(own, who if is_alone else None, reading, notes, disputes)
        except InputError as error:
            if error.field != "player" or is_alone or not who:
                raise
        return _owner(own, who, reading, notes, disputes)

    online = {site: account(site) for site in sites}
    accounts = {site: each.name for site, each in online.items() if each.name}
    owners = list(online.values())
    if any(board) or not sites:
        is_account = who and person_key(who) in map(person_key, accounts.values())
        owners.insert(0, _owner(board, None if is_account else who, reading, notes, disputes))
    name = "" if len(sites) > 1 and not any(board) else owners[0].name
    return Owner(name, owners[0].fide_id, [g for each in owners for g in each.games], accounts)


def _on_site(games: PlayersGames, site: str | None) -> list[list[GameRecord]]:
    lists = ([g for g in each if (g.online and g.online.site) == site] for each in games.lists)
    return list(filter(None, lists))


def _owner(
    games: PlayersGames,
    who: str | None,
    reading: Reading,
    notes: list[Note],
    disputes: Disputes | None,
) -> Owner:
    people, logs = identified(partial(_logs, games), reading.aliases)
    given_id = int(who) if who and who.strip().isdecimal() and len(who) < 15 else None
    sides = [game for log in logs for game in log if game.player is not None]
    chosen = _chosen(sides, people, who, given_id) if who else _evident(logs, people)
    if (
        chosen is None
        and sides
        and (who or all(g.player is not None for each in logs for g in each))
    ):
        cause = (
            f"No player fits {quoted(who)}."
            if who
            else "The files do not show whose record this is."
        )
        raise InputError(cause, "player", remedy="Set {player} to a name or an ID.")
    name, fide_id = "" if given_id else who or "", given_id
    spellings: set[int | None] = {None}
    if chosen is not None:
        fide_id = people.ids.get(chosen) or given_id
        name = without_id(people.names[chosen], fide_id)
        if not who:
            text = f"This is taken as the record of {name}."
            notes.append(info("owner", text, "{player} changes that."))
        for player, question in people.unclear.items():
            if person_key(people.names[player]) == person_key(name):
                raise question
        spellings |= {chosen, *_other_spellings(logs, people, chosen, notes)}
    own = [[game for game in log if game.player in spellings] for log in logs]
    notes += _on_others_games(logs, own, name)
    notes += (note for note in people.notes() if note.code == "unused-alias")
    return Owner(name, fide_id, each_once(own, reading.repeats, notes, disputes))


def _logs(games: PlayersGames, people: People) -> tuple[People, Logs]:
    """Tournaments come first, as they know most."""
    tournaments = [
        list(tournament_sides(each, sides, people))
        for each, sides in zip(games.tournaments, sides_of(games.tournaments), strict=True)
    ]
    return people, [*tournaments, *(listed_sides(each, people) for each in games.lists)]


def _chosen(
    sides: Sequence[LoggedGame], people: People, who: str, given_id: int | None
) -> int | None:
    for game in sides if given_id else ():
        entered = (
            (p for p in game.entry[0].players if p.number == game.entry[1]) if game.entry else ()
        )
        if game.own_id == given_id or any(str(given_id) in player.id_numbers for player in entered):
            return game.player
    names = {game.player: people.names[game.player] for game in sides if game.player is not None}
    if (known := people.known(who)) in names:
        return known
    found = matching_names(names, who)
    # The same words in another order are dealt with as another spelling.
    if len({loose_key(names[each]) for each in found}) > 1:
        raise fits_several(who, [names[each] for each in found])
    return next(iter(found), None)


def _evident(logs: Logs, people: People) -> int | None:
    """The player in nearly every game of a file, or else the only one that every file has."""
    owners = {_main_player(log) for log in logs} - {None} or {
        _main_player(_as_one(log, people, commonest))
        for log in logs
        if log and not log[0].entry
        for commonest, _ in Counter(g.player for g in log if g.player is not None).most_common(1)
    } - {None}
    players = [{game.player for game in log} - {None} for log in logs]
    if len(owners) != 1 and len(players := list(filter(None, players))) > 1:
        owners = set.intersection(*players)
    return owners.pop() if len(owners) == 1 else None


def _as_one(log: Sequence[LoggedGame], people: People, player: int) -> list[LoggedGame]:
    """With what may be slips in this player's name taken as theirs. Not an opponent's, though."""
    places = {game.where for game in log if game.player == player}
    met = {game.player for game in log if game.where in places}
    others = {game.player for game in log if game.player is not None} - met
    slips = {each for each in others if may_be_slip(people.names[player], people.names[each])}
    return [game._replace(player=player) if game.player in slips else game for game in log]


def _main_player(log: Sequence[LoggedGame]) -> int | None:
    """Of two who only played each other, the one from whose side the file is written."""
    games = Counter(game.player for game in log if game.player is not None)
    own_rows = Counter(game.player for game in log if game.is_own_row)
    ranked = sorted(((n, own_rows[player], player) for player, n in games.items()), reverse=True)
    if not ranked or ranked[0][0] < _OWNERS_SHARE * games.total():
        return None
    return None if len(ranked) > 1 and ranked[0][:2] == ranked[1][:2] else ranked[0][2]


def _other_spellings(logs: Logs, people: People, owner: int, notes: list[Note]) -> set[int]:
    """A file that was given as this player's must have them, and their own file has them always."""
    name, found = people.names[owner], set[int]()
    others = {game.where for log in logs for game in log if game.player == owner and not game.entry}
    met = {game.player for log in logs for game in log if game.where in others}
    for log in logs:
        players = {game.player for game in log if game.player is not None}
        is_log = owner in players and not log[0].entry
        is_own_file = is_log and _main_player(_as_one(log, people, owner)) == owner
        for player in players - met if is_own_file or owner not in players else ():
            other = people.names[player]
            is_slip = is_own_file and len(name_words(other)) > 1 and may_be_slip(name, other)
            has_other_id = player in people.ids and owner in people.ids
            # With a comma in each, the order of the words is meant.
            is_turned = loose_key(other) == loose_key(name) and not ("," in name and "," in other)
            if (
                is_turned or (is_slip and loose_key(other) != loose_key(name))
            ) and not has_other_id:
                found.add(player)
    if found:
        names = first_few([people.names[player] for player in sorted(found)])
        notes.append(assumption("one-player", f"Taken as {name}: {names}."))
    return found


def _on_others_games(logs: Logs, own: Logs, name: str) -> Iterator[Note]:
    files = {log[0].where.file for log in logs if log} - {log[0].where.file for log in own if log}
    if files:
        yield warning("not-in-file", f"{name} has no game in {first_few(sorted(map(str, files)))}.")
    for log, games in zip(logs, own, strict=True):
        places = {game.where for game in games}
        others = list(dict.fromkeys(game.where for game in log if game.where not in places))
        if others and not log[0].entry and len(games) >= _OWNERS_SHARE * len(log):
            left_out = f"{count(len(others), 'game')}, the first at {others[0]}"
            text = f"Left out, as not {name}'s: {left_out}."
            yield warning("others-games", text, "If it is a slip, {alias} mends it.", others[0])


def each_once(
    logs: Logs, are_repeats: bool | None, notes: list[Note], disputes: Disputes | None = None
) -> list[LoggedGame]:
    """A game that several files have takes from each what the others lack."""
    games = [list(log) for log in logs]
    meetings = [list(map(meeting_of, log)) for log in logs]
    differing: dict[Row, Row] | None = None if disputes is None else {}
    repeats = find_repeats(meetings, IN_OWN_RECORD, are_repeats, notes, differing)
    if disputes is not None and differing:
        disputes += ((logs[a][i], logs[b][j]) for (b, j), (a, i) in differing.items())
    for (file, index), (earlier, at) in repeats.items():
        games[earlier][at] = _joined(games[earlier][at], games[file][index])
    for log in logs:
        notes += _on_twins(log)
    once = [
        g for file, log in enumerate(games) for at, g in enumerate(log) if (file, at) not in repeats
    ]
    if forfeits := [game.where for game in once if game.left_out == FORFEIT]:
        text = f"Left out as forfeits: {count(len(forfeits), 'game')}, the first at {forfeits[0]}."
        notes.append(assumption("unplayed-games", text, place=forfeits[0]))
    return [game for game in once if game.left_out != FORFEIT]


def _joined(one: LoggedGame, other: LoggedGame) -> LoggedGame:
    game = LoggedGame._make(b if a in (None, "") else a for a, b in zip(one, other, strict=True))
    entries = {entry.system: entry for entry in one.by_system}
    for entry in other.by_system:
        if entry.system not in entries or entries[entry.system].is_rated is None:
            entries[entry.system] = entry
    return game._replace(by_system=tuple(entries.values()))


def meeting_of(game: LoggedGame) -> Meeting:
    day = None if game.entry else game.day
    ratings = [(each.system, rating) for each in game.by_system if (rating := each.ratings[1])]
    return Meeting(
        game.where,
        None,
        game.score,
        day.toordinal() if day else None,
        game.second_of_day or None,
        game.colour,
        game.round,
        game.opponent_rating or next((rating for _, rating in ratings), None),
        game.event,
        days_between(day or game.start, day or game.end or game.start),
        Side(game.opponent_known_as or game.opponent, fide_id=game.opponent_id),
        is_in_crosstable=bool(game.entry),
        ratings_by_system=frozenset(ratings),
    )


def _on_twins(log: Sequence[LoggedGame]) -> Iterator[Note]:
    seen: set[Meeting] = set()
    twins = []
    for game in log:
        if game.day and game.opponent and game.score is not None and not game.entry:
            key = meeting_of(game)._replace(where=NOWHERE)
            twins += [game.where] * (key in seen)
            seen.add(key)
    if twins:
        text = (
            f"Counted, though just like an earlier one: {count(len(twins), 'game')}, the first at"
        )
        yield assumption("twin-games", f"{text} {twins[0]}.", place=twins[0])
