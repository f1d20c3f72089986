"""A site's own ratings. The games are made up, in the shape of each site's export."""

from chessrate import career
from tests.careers.helpers import log


def pgn(**tags):
    return "".join(f'[{name} "{text}"]\n' for name, text in tags.items()) + "\n1. e4 *\n\n"


def lichess(time, before, change, event="Rated Blitz game", clock="180+2", **more):
    tags = {"WhiteRatingDiff": f"{change:+}", "BlackRatingDiff": f"{-change:+}"} if change else {}
    return pgn(
        Event=event,
        Site="https://lichess.org/abcdEFGH",
        Date="2026-03-01",
        White="ada99",
        Black=f"rival{time[:2]}",
        Result="0-1" if change < 0 else "1-0",
        UTCDate="2026.03.01",
        UTCTime=time,
        WhiteElo=before,
        BlackElo=1700,
        TimeControl=clock,
        **tags | more,
    )


def chesscom(start, end, after, clock="1/259200", event="Let's Play!"):
    return pgn(
        Event=event,
        Site="Chess.com",
        Date=f"2026.03.{start:02}",
        White=f"rival{start}",
        Black="AlderAda",
        Result="0-1",
        WhiteElo=1100,
        BlackElo=after,
        TimeControl=clock,
        EndDate=f"2026.03.{end:02}",
        EndTime="9:00:00 PDT",
    )


LICHESS = "".join(
    [
        lichess("18:00:00", 1500, 0, "Casual Blitz game"),
        lichess("17:00:00", 1400, 50, "Rated Chess960 game", Variant="Chess960"),
        lichess("16:00:00", 1900, 8, "Blitz fans' arena", "60+0"),
        lichess("15:00:00", 1606, -7),
        lichess("14:00:00", 1600, 6),
    ]
).encode()
CHESSCOM = "".join(
    [
        chesscom(1, 20, 1030),
        chesscom(2, 10, 1010),
        chesscom(3, 3, 800, "600", "Live Chess"),
        chesscom(4, 4, 700, "600", "Live Chess - Chess960"),
    ]
).encode()


def ratings(files, **options):
    return {(c.system, c.kind): c.rating for c in career(files, **options).careers}


def test_lichess_has_the_rating_before_a_game_and_its_change():
    blitz, bullet = career(LICHESS).careers
    assert (blitz.kind, blitz.first_rating, blitz.rating, blitz.games) == ("blitz", 1600, 1599, 2)
    assert (blitz.peak, blitz.peak_list, blitz.by_year[0].change) == (1606, "2026-03", -1)
    assert (bullet.system, bullet.kind, bullet.rating) == ("lichess", "bullet", 1908)
    assert [event.name for event in bullet.by_event] == ["Blitz fans' arena"]


def test_chesscom_has_the_rating_after_a_game_in_the_order_of_ending():
    assert ratings(CHESSCOM) == {("chesscom", "daily"): 1030, ("chesscom", "rapid"): 800}
    assert ratings(CHESSCOM, date="2026-03-15")["chesscom", "daily"] == 1010


def test_online_games_never_mix_with_those_over_the_board():
    board = log("2026-03-01,Open,1700,win")
    assert ratings([LICHESS, board, CHESSCOM], system="fide", rating=1600, date="2026-06-01") == {
        ("fide", "standard"): 1613,
        **ratings(LICHESS),
        **ratings(CHESSCOM),
    }


def test_a_named_system_rates_an_export_afresh():
    (own,) = career(LICHESS, system="elo").careers
    assert (own.system, own.games) == ("elo", 5)


def test_an_export_of_casual_games_gives_no_rating():
    casual = "".join(lichess(f"1{hour}:00:00", 1500, 0, "Casual Blitz game") for hour in "12")
    assert ratings(casual.encode()) == {("lichess", None): None}


def test_a_new_accounts_start_is_no_peak():
    games = lichess("14:00:00", 1500, -200) + lichess("15:00:00", 1300, 100)
    assert career(games.encode()).careers[0].peak == 1400


def test_a_study_is_not_an_export():
    study = LICHESS.replace(b"org/abcdEFGH", b"org/study/abcdEFGH/ijklMNOP")
    assert career(study).system == "elo"
