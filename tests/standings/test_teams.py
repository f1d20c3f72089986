"""Leagues and schools. Every team and player here is made up."""

import re

import pytest

import chessrate
from chessrate import InputError
from tests import commands
from tests.samples import EXAMPLES, FAULTS
from tests.standings.events import codes, trf

SEASON = FAULTS / "league-season.csv"
TABLE = [("Riverside", 3, 2.5), ("Old Mill", 2, 2), ("Northgate", 1, 1.5)]


def table(file, **options):
    teams = chessrate.standings(file, **options).teams
    return [(team.name, team.match_points, team.game_points) for team in teams]


def sheet(*matches, dated=True):
    """A match is two teams and its boards' results, such as "A B 1-0 0-1"."""
    lines = ["date,home team,away team,board,home player,away player,result"]
    for week, match in enumerate(matches, start=1):
        home, away, *results = match.split()
        day = f"2026-{week:02}-15" if dated else ""
        lines += [
            f"{day},{home},{away},{board},{home} {name},{away} {name},{result}"
            for board, (name, result) in enumerate(
                zip(("Ash", "Oak", "Yew"), results, strict=False), 1
            )
        ]
    return "\n".join([*lines, ""]).encode()


def without_column(text, heading):
    rows = [line.split(",") for line in text.splitlines()]
    at = rows[0].index(heading)
    return "".join(",".join(row[:at] + row[at + 1 :]) + "\n" for row in rows)


@pytest.mark.parametrize("dropped", [(), ("round",), ("date",), ("round", "date", "board")])
def test_a_league_sheet_gives_the_league_table(dropped):
    text = SEASON.read_text("utf-8")
    for heading in dropped:
        text = without_column(text, heading)
    assert table(text.encode()) == TABLE


def test_a_teams_name_may_be_typed_carelessly():
    assert (
        table(SEASON.read_bytes().replace(b"Riverside,Old Mill,2", b"riverside,OLD  MILL,2"))
        == TABLE
    )


def test_a_match_card_names_its_boards():
    card = chessrate.standings(SEASON).matches[0]
    assert (card.teams, card.game_points) == (("Northgate", "Riverside"), (0.5, 1.5))
    assert (card.boards[0].players, card.boards[0].results) == (
        ("Ada Alder", "Cy Cedar"),
        ("loss", "win"),
    )


def test_the_event_may_score_and_rank_in_its_own_way():
    games = sheet("A B 1-0 1-0 1-0", "B C 1-0 1-0 0-1", "C A 1-0 1-0 0-1", "C D 1-0 1-0 0-1")
    assert table(games, match_points="3,1,0")[:2] == [("C", 6, 5), ("A", 3, 4)]
    assert [row[0] for row in table(games, rank_by="game")] == ["C", "A", "B", "D"]
    assert chessrate.standings(games, individual=True).teams is None


def test_return_legs_with_no_date_are_two_matches():
    assert table(sheet("A B 1-0 1-0", "B A 1-0 1/2-1/2", dated=False)) == [
        ("A", 2, 2.5),
        ("B", 2, 1.5),
    ]


def test_a_match_won_by_forfeit_is_a_win_on_every_board():
    games = sheet("A B 1-0 0-1 1-0", "C A +/- +/-", "B C -/- -/- -/-")
    assert table(games) == [("C", 2, 3), ("A", 2, 2), ("B", 0, 1)]


def test_match_points_wait_until_the_result_is_sure():
    games = sheet("A B 1-0 1-0 *", "C D 1-0 1/2-1/2 *")
    assert table(games) == [("A", 2, 2), ("C", 0, 1.5), ("D", 0, 0.5), ("B", 0, 0)]


def test_a_team_that_leaves_early_is_struck_out_and_one_that_leaves_late_forfeits():
    others = ("A B 1-0 1-0", "B C 1-0 1-0", "C A 0-1 0-1")
    early = table(sheet(*others, "D A 1-0 1-0"), withdrawn_team="D")
    assert early == [("A", 4, 4), ("B", 2, 2), ("C", 0, 0), ("D", 0, 0)]
    late = table(sheet(*others, "D A 1-0 1-0", "D B 0-1 0-1"), withdrawn_team="D")
    assert dict(row[:2] for row in late) == {"A": 4, "B": 4, "C": 2, "D": 2}


def test_a_bye_that_the_file_lacks_is_warned_of_until_it_is_given_a_worth():
    games = sheet("A B 1-0 1-0", "C D 1-0 1-0", "A C 1-0 1-0", "E B 1-0 1-0", dated=False)
    assert "team-missed-round" in codes(chessrate.standings(games), "warning")
    assert ("E", 3, 3) in table(games, team_bye="1,1")


def test_board_count_never_favours_the_team_that_scored_less():
    games = sheet("A B 1-0 1-0 1-0", "C D 1-0 1-0 0-1")
    result = chessrate.standings(games, tiebreaks="BC,SSSC")
    assert (result.team_tiebreaks, result.teams[0].name) == (("GPTS", "BC", "SSSC"), "A")


def test_rate_and_trf_carry_the_teams():
    teams = {player.name: player.team for player in chessrate.rate(SEASON).events[0].players}
    assert teams["Ed Elm"] == "Old Mill"
    assert table(commands.trf(SEASON).text.encode()) == TABLE


def test_someone_may_play_for_two_teams():
    games = sheet("A B 1-0 1-0", "C B 1-0 1/2-1/2", "A C 0-1 1-0").replace(b"C Ash,B", b"A Oak,B")
    expected = [("A", 3, 3), ("C", 3, 2.5), ("B", 0, 0.5)]
    assert table(games) == table(commands.trf(games).text.encode()) == expected


def test_the_clubs_of_an_open_are_no_league():
    clubs = [f"013 {name:32}{a:4} {b:4}" for name, a, b in (("North", 1, 2), ("South", 3, 4))]
    result = chessrate.standings(trf("3w1 2b1", "4b1 1w0", "1b0 4w=", "2w0 3b=", header=clubs))
    assert result.teams is None
    assert [player.club for player in result.players] == ["North", "North", "South", "South"]


def test_a_leagues_prizes_are_its_teams():
    result = chessrate.standings(SEASON, prizes=[{"place": 1, "amount": 50, "trophy": "yes"}])
    assert (result.teams[0].prize, result.teams[0].prize_names) == (50, ("1st", "1st trophy"))
    assert not any(player.prize for player in result.players)


def test_a_school_totals_its_best_and_takes_its_own_trophy():
    event = trf("4w1 2b1", "5b1 1w0", "6w1 5b=", "1b0 6w1", "2w0 3w=", "3b0 4b0")
    schools = ("Elm", "elm", "Elm", "Oak", "Oak", "Yew")
    players = [{"number": at, "club": club} for at, club in enumerate(schools, start=1)]
    prizes = [{"place": 1, "amount": 0, "category": "Team"}]
    result = chessrate.standings(event, players=players, top=2, prizes=prizes)
    assert [(t.name, t.match_points, t.game_points, t.players) for t in result.teams] == [
        ("Elm", None, 3.5, ("Player A", "Player C")),
        ("Oak", None, 1.5, ("Player D", "Player E")),
    ]
    assert result.teams[0].prize_names == ("1st Team trophy",)
    with pytest.raises(InputError, match="which school"):
        chessrate.standings(event, top=2)


@pytest.mark.parametrize("suffix", ["html", "csv"])
def test_the_table_is_published(cli, tmp_path, suffix):
    ran = cli("standings", EXAMPLES / "league.csv", "-o", path := tmp_path / f"table.{suffix}")
    assert ran.status == 0
    assert re.search("(?i)match.points.*Northgate", path.read_text("utf-8"), re.DOTALL)


def test_a_match_may_be_named_on_its_first_board_alone():
    text = re.sub(r"(?m)^[^,]*,\d,[^,]*,[^,]*,2,", ",,,,2,", SEASON.read_text("utf-8"))
    assert (text.count(",,,,2,"), table(text.encode())) == (3, TABLE)


def by_colour(*rows):
    return "\n".join(["round,home team,away team,board,white,black,result", *rows, ""]).encode()


def test_beside_home_and_away_teams_white_may_play_for_either():
    first = ("1,A,B,1,Bea,Ann,0-1", "1,A,B,2,Art,Bob,1-0")
    assert table(by_colour(*first, "2,C,A,1,Ann,Cy,1-0", "2,C,A,2,Cat,Abe,1/2-1/2")) == [
        ("A", 4, 3.5),
        ("C", 0, 0.5),
        ("B", 0, 0),
    ]
    with pytest.raises(InputError, match="whether Bea plays for A or for B"):
        chessrate.standings(by_colour(*first))
    assert len(chessrate.rate(by_colour(*first)).events[0].players) == 4


def test_an_empty_board_is_a_forfeit_and_no_player():
    result = chessrate.standings(SEASON.read_bytes().replace(b"1,Ada Alder,Cy", b"1,Default,Cy"))
    board = result.matches[0].boards[0]
    assert (board.players, board.results) == ((None, "Cy Cedar"), ("forfeit loss", "forfeit win"))
    assert (len(result.players), codes(result, "warning")) == (6, set())


def test_a_board_with_no_round_stays_in_its_match():
    assert table(SEASON.read_bytes().replace(b"2026-01-13,1,", b"2026-01-13,,", 1)) == TABLE
