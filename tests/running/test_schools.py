"""School events: schoolmates, the bye, quads, grades, and several sections."""

from pathlib import Path

import pytest

import chessrate
from chessrate import InputError
from tests.running.helpers import event_of, pairs, played, player

STORED = Path(__file__).parents[1] / "stored" / "event-2" / "school.trf"


def school(clubs, **options):
    """A letter for each player's school, from the strongest down."""
    entries = [
        {"name": f"P{n}", "rating": 1500 - n, "club": c} for n, c in enumerate(clubs, start=1)
    ]
    return chessrate.tournament_new(entries, **{"rounds": 5, "first_colour": "white"} | options)


def meetings(state):
    return [note.text for note in state.messages if note.code == "clubmates-meet"]


def test_no_more_schoolmates_meet_than_must():
    # Nine of fourteen: five have outsiders to play, and four are left.
    state = chessrate.tournament_pair(school("AAAAAAAAABCDEF", clubs_apart=True))
    assert (len(state.boards), len(meetings(state))) == (7, 2)
    assert all("too few opponents" in text for text in meetings(state))
    assert "\n260 " not in chessrate.tournament_unpair(state).text


def after_wins(rounds, method):
    """P1 and P2, of one school, lead alone."""
    state = school("AABCDEFG", clubs_apart=method)
    for boards in ("1-5 6-2 3-7 8-4", "3-1 2-4 5-8 7-6")[:rounds]:
        state = chessrate.tournament_pair(state, by_hand=boards)
        wins = "1=1-0 2=0-1" if state.round == 1 else "1=0-1 2=1-0"
        state = chessrate.tournament_result(state, f"{wins} 3=1/2-1/2 4=1/2-1/2")
    return chessrate.tournament_pair(state)


def test_from_plus_two_nobody_leaves_a_score_group():
    assert meetings(after_wins(1, "yes")) == []
    (why,) = meetings(after_wins(2, "yes"))
    assert ("P1 and P2" in why, "plus two" in why) == (True, True)
    assert len(meetings(after_wins(1, "where-needed"))) == 1


def test_us_chess_gives_the_bye_to_the_lowest_rated():
    def bye(system, step=lambda state: state):
        state = chessrate.tournament_enter(event_of(6, rounds=3, system=system), "Newcomer")
        return chessrate.tournament_pair(step(state)).bye

    assert (bye("fide"), bye("uschess")) == (7, 6)
    assert bye("uschess", lambda state: chessrate.tournament_bye(state, "P6", round=3)) == 5


def test_quads():
    first = event_of(14, quads=True)
    sections = [first, *first.other_sections]
    assert [(each.section, each.pairing, len(each.players), each.rounds) for each in sections] == [
        ("Quad 1", "round-robin", 4, 3),
        ("Quad 2", "round-robin", 4, 3),
        ("Swiss", "swiss", 6, 3),
    ]
    rounds = [pairs(first := played(first)) for _ in range(3)]
    assert rounds == [["P1-P4", "P2-P3"], ["P3-P1", "P4-P2"], ["P1-P2", "P3-P4"]]


def test_a_grade_is_kept_for_prizes():
    entries = b"Name,Grade,Rating\nAnn,5th,900\nBo,K,800\nCy,2,700\nDi,,600\n"
    prizes = b"place,amount,grade\n1,0,K-3\n1,0,2\n"
    state = played(
        chessrate.tournament_new(entries, rounds=1, first_colour="white", prizes=prizes), "0-1"
    )
    assert [(p.rating, p.grade) for p in state.players] == [
        (900, "5"),
        (800, "K"),
        (700, "2"),
        (600, None),
    ]
    table = chessrate.standings(chessrate.tournament_result(state, "1=1-0").text.encode())
    assert {p.name: p.prize_names for p in table.players if p.prize_names} == {
        "Bo": ("1st Grade K-3 trophy",),
        "Cy": ("1st Grade 2 trophy",),
    }


def test_a_newcomer_with_a_grade_is_not_rated_as_an_adult():
    def new_rating(**details):
        state = chessrate.tournament_enter(
            event_of(1, rounds=1, system="uschess"), "New", **details
        )
        return next(
            p
            for p in chessrate.rate(played(state).text.encode()).events[0].players
            if p.name == "New"
        ).new_rating

    # A loss to someone far stronger leaves the start as it is.
    assert (new_rating(), new_rating(grade="2")) == (1300, 750)


def test_columns_that_compete_are_asked_about():
    entries = b"Name,Rapid,Blitz\nAnn,1500,1400\nBo,1300,1600\n"
    with pytest.raises(InputError, match="'Rapid' or 'Blitz'") as error:
        chessrate.tournament_new(entries, rounds=1)
    assert "{rating_column}" in error.value.remedy
    chosen = chessrate.tournament_new(entries, rounds=1, rating_column="blitz")
    assert [each.rating for each in chosen.players] == [1600, 1400]


@pytest.fixture
def sections(cli, tmp_path):
    rows = [
        f"{section}{n},{900 - n},{12345678 * (n == 1)},{'Oak' if n % 2 else 'Elm'},{section}"
        for section in "AB"
        for n in range(1, 6)
    ]
    (tmp_path / "entries.csv").write_text("\n".join(["name,rating,id,school,section", *rows]))
    options = [
        "--rounds",
        1,
        "--top",
        2,
        "--publish",
        tmp_path / "www",
        "--prizes",
        tmp_path / "p.csv",
    ]
    (tmp_path / "p.csv").write_text("place,amount,category\n1,0,Team\n")
    started = cli("tournament", "new", tmp_path / "entries.csv", "-o", tmp_path / "e.trf", *options)
    assert "The ID 12345678 is entered twice" in started.out
    return tmp_path / "e-a.trf", tmp_path / "e-b.trf"


def test_a_day_in_two_sections(cli, sections, tmp_path):
    one, other = sections
    assert cli("tournament", "move", other, "B5", one).status == 0
    paired = cli("tournament", "pair", *sections, "--json").json
    boards = [
        [board["board"] for board in each["boards"]] for each in (paired, *paired["other_sections"])
    ]
    assert boards == [[1, 2, 3], [4, 5]]
    assert "from 4, and no board 1" in cli("tournament", "result", other, "1=1-0").err
    assert cli("tournament", "result", other, "4=1-0", "5=1-0").status == 0
    sheet = cli("tournament", "show", other, "--standings").out
    for text in (
        sheet,
        cli("standings", other).out,
        (tmp_path / "www" / "index.html").read_text("utf-8"),
    ):
        assert "1st Team trophy" in text


def test_all_sections_are_paired_or_none(cli, sections):
    for path in sections:
        cli("tournament", "set", path, "--rounds", 2)
    cli("tournament", "pair", sections[1])
    before = sections[0].read_bytes()
    refused = cli("tournament", "pair", *sections)
    assert ("e-b.trf" in refused.err, sections[0].read_bytes()) == (True, before)
    assert "given twice" in cli("tournament", "move", sections[0], "A1", sections[0]).err


def test_a_move_leaves_the_games_behind_and_takes_the_byes():
    source = chessrate.tournament_bye(played(school("AABB", section="Low")), "P1", round=3)
    target = played(chessrate.tournament_new([{"name": "X"}, {"name": "Y"}], rounds=3))
    left = chessrate.tournament_move(source, "P1", target)
    old, new = player(left, "P1"), player(left.other_sections[0], "P1")
    assert (old.withdrawn, old.points, new.points, new.club, new.rating) == (True, 1, 0, "A", 1499)
    assert [(bye.round, bye.points) for bye in new.byes] == [(1, 0), (3, 0.5)]


def test_a_stored_school_event_carries_on():
    state = chessrate.tournament_show(STORED)
    first = player(state, "Pupil A")
    assert (first.grade, first.points, first.deducted, state.boards[0].board) == ("K", 2, 1, 11)
    assert player(chessrate.tournament_undo(STORED), "Pupil A").points == 3
    assert chessrate.tournament_pair(STORED).boards[0].board == 11
    assert len(chessrate.standings(STORED).teams) == 2
