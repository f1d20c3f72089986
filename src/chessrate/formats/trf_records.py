"""A TRF's records other than the players' lines: the header, and national ratings."""

import re

from chessrate.formats import fields
from chessrate.formats.clocks import coded_time_control, described_time_control
from chessrate.formats.event_dates import set_dates
from chessrate.model import limits
from chessrate.model.names import tidy
from chessrate.model.numbers import read_number
from chessrate.model.tournament import Listing, Tournament

_NATIONAL = re.compile(r"(?!XX|BB[WDLZFU]|DAT|DDD)([A-Z]{3}) ([ \d]{3}\d)(?: |$)", re.ASCII)


def header_values(tournament: Tournament) -> dict[str, str]:
    """The first value of each type of record."""
    return {line[:3]: tidy(line[4:]) for line in reversed(tournament.trf_records)}


def read_header(tournament: Tournament) -> None:
    header = header_values(tournament)
    tournament.name = header.get("012", "")
    tournament.city = header.get("022") or None
    tournament.federation = fields.read_federation(header.get("032", ""))
    if header.get("032", "").lower() == "lichess":
        tournament.system = "elo"
    set_dates(tournament, header.get("042", ""), header.get("052", ""))
    tournament.planned_rounds = fields.read_serial(header.get("142") or header.get("XXR", "")) or 0
    coded, described = header.get("222", ""), header.get("122", "")
    tournament.time_control = coded_time_control(coded) or described_time_control(described)
    event_type = f"{header.get('092', '')} {header.get('192', '')}".lower()
    tournament.is_round_robin = "team" not in event_type and bool(
        re.search("robin|berger", event_type)
    )
    if kind := re.search(r"standard|rapid|blitz", event_type):
        tournament.kind = None if tournament.time_control else kind[0]


def read_national_records(tournament: Tournament) -> None:
    by_number = {player.number: player for player in tournament.players}
    for line in tournament.trf_records:
        national = _NATIONAL.match(line)
        tornelo = re.match(r"DAT +(\d{1,4}) +ID:USCF +(\S+)", line)
        if national and (player := by_number.get(int(national[2].replace(" ", "")))):
            player.national_id = line[57:68].strip() or None
            rating = read_number(line[48:52])
            if national[1] == "USA" and rating is not None and 0 <= rating <= limits.HIGHEST_RATING:
                player.lists["national"] = Listing(rating or None)
        elif tornelo and (player := by_number.get(int(tornelo[1]))):
            player.national_id = fields.read_member_id(tornelo[2])
    players = tournament.players
    if any(player.lists for player in players) and not any(p.listing.rating for p in players):
        tournament.system = "uschess"
        for player in players:
            player.listing = player.lists.pop("national", player.listing)
