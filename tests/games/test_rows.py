"""What the cells of a table of games mean."""

import re

import pytest

from chessrate import InputError, career, history, rate
from tests.samples import both_ways, text_of


def table(header, *rows):
    return "\n".join([header, *rows, ""]).encode()


def rated(result):
    if hasattr(result, "last_day"):
        return result.games
    return sum(game.counted for e in result.events for p in e.players for game in p.games) // 2


@both_ways
@pytest.mark.parametrize(
    ("heading", "text", "is_rated"),
    [
        *(("forfeit", text, False) for text in ("yes", "x", "Bo", "TRUE")),
        *(("forfeit", text, True) for text in ("no", "", "0")),
        *(("rated", text, False) for text in ("no", "N", "FALSE", "0", "casual", "Not rated")),
        *(("rated", text, True) for text in ("yes", "", "Rated")),
        ("friendly", "yes", False),
        *((heading, "N", False) for heading in ("Graded", "Rated (Y/N)", "Rated game")),
        *(("type", "Friendly", False), ("type", "League", True), ("status", "Void", False)),
        ("fide_rated", "no", True),
        *(("notes", text, False) for text in ("forfeit", "Won by default.", "Bo did not turn up")),
        *(("notes", text, False) for text in ("no show", "w/o", "friendly game", "sharp; unrated")),
        *(
            ("notes", text, True)
            for text in ("nearly forfeited", "not a forfeit", "unrated opponent")
        ),
        *(("notes", text, True) for text in ("replay of the forfeit", "a friendly chat after")),
        ("termination", "Time forfeit", True),
        ("status", "walkover", False),
    ],
)
def test_whether_a_game_counts(read, heading, text, is_rated):
    file = table(f"white,black,result,{heading}", "Ada,Bo,1-0,", f"Ada,Bo,1-0,{text}")
    assert rated(read(file)) == 1 + is_rated


def test_ticks_mark_the_rated_games():
    assert history(table("white,black,result,rated", "Ada,Bo,1-0,x", "Ada,Bo,1-0,")).games == 1


@pytest.mark.parametrize(("system", "rating"), [("fide", 1810), ("elo", 1820)])
def test_a_systems_own_column_speaks_for_it_alone(system, rating):
    header = "date,event,opponent_rating,result,fide_rated"
    log = table(header, "2026-03-07,A,1800,W,yes", "2026-03-08,A,1800,W,no")
    assert career(log, system=system, rating=1800, k=20).careers[0].rating == rating


@pytest.mark.parametrize(
    "header",
    [
        "home team,home player,away team,away player,result",
        "Home,Player,Away,Player,Result",
        "team1,player1,team2,player2,result",
        "white team,white,black team,black,result",
    ],
)
def test_a_leagues_players_are_rated_and_not_its_teams(header):
    assert [each.name for each in history(table(header, "North,Ada,South,Bo,1-0")).players] == [
        "Ada",
        "Bo",
    ]


def test_a_leagues_score_is_the_home_sides_whatever_the_colour():
    file = table("home player,colour,away player,result", "Ada,B,Bo,1-0")
    assert history(file).players[0].name == "Ada"


def test_white_has_the_advantage_wherever_the_name_stands():
    file = table("player,opponent,colour,result", "Ada,Bo,black,draw")
    assert history(file, advantage=100).players[0].name == "Ada"


@both_ways
def test_rows_that_mirror_each_other(read):
    rows = [f"2026-03-{day:02},{row}" for day in range(1, 6) for row in ("Ada,Bo,1", "Bo,Ada,0")]
    assert rated(read(table("date,player,opponent,result", *rows))) == 5
    assert rated(read(table("date,white,black,result", *rows))) == 10
    assert rated(read(table("date,player,opponent,result", *rows[:2], *rows[2::2]))) == 6
    with pytest.raises(InputError, match="line 10: Nearly every game is listed twice"):
        read(table("date,player,opponent,result", *rows[:-1]))


def test_each_side_of_a_game_gives_its_own_rating():
    file = table("player,rating,opponent,result", "Ada,1800,Bo,W", "Bo,1400,Ada,L")
    assert [each.rating for each in rate(file).events[0].players] == [1800, 1400]


def test_dates_that_can_be_read_two_ways_are_asked_about_only_if_it_matters():
    header = "date,white,black,result"
    crossing = table(header, "03/04/2026,Ada,Bo,1-0", "04/03/2026,Ada,Bo,0-1")
    with pytest.raises(InputError, match="may be 2026-04-03 or 2026-03-04"):
        history(crossing)
    assert rated(rate(crossing)) == 2
    assert history(table(header, "03/04/2026,Ada,Bo,1-0", "05/04/2026,Ada,Bo,0-1")).games == 2
    log = table("date,opponent_rating,result", "03/04/2026,1800,W")
    with pytest.raises(InputError, match="may be 2026-04-03"):
        career(log, system="fide", rating=1800, date="2026-04-02")
    assert career(log, system="elo", rating=1800).careers[0].rating == 1816


def test_a_rating_that_comes_late_in_a_long_file_is_still_the_start(monkeypatch):
    monkeypatch.setattr("chessrate.games.order.GAMES_IN_BATCH", 100)
    filler = [f"P{at},Q{at},1-0,1500" for at in range(8000)]
    file = table(
        "white,black,result,white_rating", "Ada,Bo,1/2,", *filler, "Ada,Cy,1/2,1500", "Bo,Cy,*,"
    )
    late = file.replace(b"Ada,Cy,1/2,1500", b"Ada,Cy,1/2,1900")
    (ada,) = history(late, player="Ada").players
    assert ada.course[0].rating - ada.course[0].change == 1900


def test_an_unreadable_rating_costs_history_only_that_rating():
    file = table("white,black,result,white_rating", "Ada,Bo,1/2,tbc", "Ada,Bo,1/2,1800")
    assert history(file).players[0].peak == 1800
    with pytest.raises(InputError, match="line 2"):
        rate(file)


@pytest.mark.parametrize(
    ("tags", "system"),
    [
        ({"Site": "Leeds ENG", "WhiteTitle": "GM"}, "fide"),
        ({"Site": "https://lichess.org/broadcast/x", "BlackFideId": "900001"}, "fide"),
        ({"Site": "chess24.com INT", "WhiteFideId": "900001"}, "elo"),
        ({"Site": "https://lichess.org/abcd1234", "WhiteTitle": "GM"}, "elo"),
        ({"Site": "?", "WhiteTitle": "BOT", "BlackTitle": "LM"}, "elo"),
    ],
)
def test_titles_and_ids_imply_fide_only_over_the_board(tags, system):
    tags = {"Event": "x", "White": "Ada", "Black": "Bo", "Result": "1-0"} | tags
    text = "".join(f'[{name} "{value}"]\n' for name, value in tags.items())
    assert rate(f"{text}\n1-0\n".encode()).events[0].system == system


def test_the_quick_way_through_a_table_equals_the_plain_one():
    header = "date,time,white,white_elo,black,black_elo,result,notes,neutral,season"
    marks = ["", "", "forfeit", "", "not rated"]
    rows = [
        f"2026-03-{1 + at // 9:02},1{at % 9}:00,P{at % 7},{1400 + at},P{at % 5 + 7},,"
        f"{('1-0', '0-1', '1/2', '1/2-0')[at % 4]},{marks[at % 5]},{at % 3 == 0},{at // 40}"
        for at in range(90)
    ]
    options = {"advantage": 30, "regress": 0.5, "courses": 12}
    # A short row sends the whole of its piece the plain way.
    plain = history(table(header, *rows, "Club night"), **options)
    assert history(table(header, *rows), **options).players == plain.players


def test_the_date_order_holds_for_a_tournaments_own_dates():
    text = re.sub(r"(?m)^(042|052) .*", r"\1 03/04/2026", text_of("event.trf"))
    text = re.sub(r"(?m)^132 .*\n", "", text).encode()
    days = [rate(text, date_order=order).events[0].date for order in (None, "month-first")]
    assert list(map(str, days)) == ["2026-04-03", "2026-03-04"]


def test_two_columns_of_ratings_under_other_headings():
    file = table("black,Elo Schwarz,white,Elo Weiss,result", "Bo,1400,Ada,1800,1-0")
    assert [each.rating for each in rate(file).events[0].players] == [1800, 1400]


def scores(file):
    return {player.name: player.score for player in rate(file).events[0].players}


@pytest.mark.parametrize("heading", ["W/B", "Col", "Played as"])
def test_other_headings_of_a_colour(heading):
    file = table(f"Player,Opponent,{heading},Result", "Ada,Bo,B,0-1")
    assert scores(file) == {"Ada": 1, "Bo": 0}


@pytest.mark.parametrize("team", ["Team", "Club"])
def test_home_and_away_beside_their_teams_are_players(team):
    file = table(f"Home,Home {team},Result,Away,Away {team}", "Ada,Kings,1-0,Bo,Rooks")
    assert scores(file) == {"Ada": 1, "Bo": 0}


@pytest.mark.parametrize("sides", [("Player", "Opponent"), ("Player 1", "Player 2")])
def test_an_id_headed_by_its_side_parts_namesakes(sides):
    header = "{0},{0} ID,{1},{1} ID,Result".format(*sides)
    file = table(header, "Sam,9001,Bo,9003,1", "Sam,9002,Bo,9003,1")
    assert len(rate(file).events[0].players) == len(history(file).players) == 3


@both_ways
@pytest.mark.parametrize(
    "row",
    [
        *(f"Ada,Cy,{text}" for text in ("1-0 (f)", "0-1 def.", "Won by default", "postponed")),
        *(f"Ada,{name},1-0" for name in ("(default)", "No player")),
    ],
)
def test_a_game_that_was_not_played_is_left_out(read, row):
    assert rated(read(table("white,black,result", "Ada,Bo,1-0", row))) == 1


def test_an_ungraded_player_has_no_rating():
    file = table("white,white elo,black,black elo,result", "Ada,1800,Bo,UG,1-0")
    assert scores(file) == {"Ada": 1, "Bo": 0}


@both_ways
@pytest.mark.parametrize("cells", ["forfeit,", ",forfeit", "sharp,not rated"])
def test_every_column_of_remarks_is_read(read, cells):
    file = table("white,black,result,notes,comment", "Ada,Bo,1-0,,", f"Ada,Cy,1-0,{cells}")
    assert rated(read(file)) == 1
