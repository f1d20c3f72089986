import pytest

import chessrate
from chessrate import InputError, tournament_enter, tournament_new, tournament_pair
from tests.running.helpers import event_of, pairs, played, player
from tests.samples import EXAMPLES, everyone, warnings_of


def names(state):
    return [each.name for each in state.players]


def test_the_starting_order_is_by_rating_then_title_then_name():
    table = b"name,rating,title\nZed,2000,\nAl,2000,\nFay,2000,FM\nWen,2000,WGM\nUn,,\nTop,2001,\n"
    assert names(tournament_new(table, rounds=3)) == ["Top", "Wen", "Fay", "Al", "Zed", "Un"]


@pytest.mark.parametrize(
    "text",
    [
        "Birch, Bo 1600\nAlder, Ann (1700)\n\nCy Cedar\n",
        "1. Birch, Bo\t1600\n2. Alder, Ann\t1700\n3. Cy Cedar\n",
        "Surname;First name;Elo\nBirch;Bo;1600\nAlder;Ann;1700\nCy Cedar;;\n",
    ],
)
def test_entries_as_they_are_typed_or_pasted(text):
    state = tournament_new(text.encode(), round_robin=True)
    assert [(each.name, each.rating) for each in state.players] == [
        ("Alder, Ann", 1700),
        ("Birch, Bo", 1600),
        ("Cy Cedar", None),
    ]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("name,rating\nAnn,17x0\n", "line 2.*rating"),
        ("name,rating\nAnn,1700\nann,1600\n", "entered already"),
        ("name,rating\n,1700\n", "line 2.*needs a name"),
        ("Ann,1700,Northgate\n", "line 1.*header"),
    ],
)
def test_bad_entries(text, words):
    with pytest.raises(InputError, match=words):
        tournament_new(text.encode(), rounds=3)


def test_a_section_takes_its_own_entries():
    state = tournament_new(b"name,section\nAnn,Open\nBo,Minor\n", rounds=3, section="minor")
    assert names(state) == ["Bo"]


def test_an_id_fills_in_the_rest(cli):
    cli("players", "import", EXAMPLES / "standard_mar26frl.txt")
    (ada,) = tournament_enter(tournament_new(rounds=3), id=900000001).players
    assert (ada.name, ada.rating, ada.title, ada.born, ada.sex) == (
        "Alder, Ada",
        2312,
        "FM",
        "1994",
        "w",
    )


def test_a_late_entry_takes_its_place_and_all_that_is_kept_moves_with_the_others():
    state = chessrate.tournament_bye(played(event_of(8, rounds=6)), "P3", round=3)
    state = chessrate.tournament_withdraw(
        chessrate.tournament_correct(state, "P2", club="Mill"), "P8"
    )
    first_round = pairs(state)
    state = tournament_enter(state, "Late", rating=2385)
    assert (names(state)[:3], pairs(state)) == (["P1", "Late", "P2"], first_round)
    assert (
        player(state, "P2").club,
        player(state, "P3").byes[0].round,
        player(state, "P8").withdrawn,
    ) == ("Mill", 3, True)
    for _ in range(3):
        state = played(state)
    assert names(tournament_enter(state, "Later", rating=2600))[-1] == "Later"


def test_byes_are_left_out_of_their_round_and_a_second_half_is_a_warning():
    state = chessrate.tournament_bye(event_of(7, rounds=3), "P1")
    assert warnings_of(chessrate.tournament_bye(state, "P1", round=2)) == {"second-half-bye"}
    assert player(state, "P1").points == 0
    state = tournament_pair(state)
    assert (player(state, "P1").points, len(state.boards), state.bye) == (0.5, 3, None)
    assert pairs(tournament_pair(chessrate.tournament_unpair(state))) == pairs(state)


def test_only_those_who_checked_in_are_paired():
    state = tournament_pair(
        chessrate.tournament_check_in(event_of(5, rounds=2), [1, 2, "P4", "P5"])
    )
    assert (pairs(state), warnings_of(state)) == (["P1-P4", "P5-P2"], {"not-checked-in"})


def test_whoever_leaves_a_round_robin_forfeits():
    state = tournament_pair(
        chessrate.tournament_withdraw(played(event_of(4, round_robin=True)), "P4")
    )
    assert [board.result for board in state.boards] == ["-/+", None]
    with pytest.raises(InputError, match="no entry once"):
        tournament_enter(state, "Late")


@pytest.mark.parametrize("system", ["elo", "fide", "uschess"])
def test_the_event_is_rated_under_its_system_with_whole_names(system):
    long_name = "Alder-Birch de la Cedar y Dogwood, Élise Marie"
    entries = [{"name": long_name, "rating": 1700, "id": 12345678}, {"name": "Bo", "rating": 1700}]
    state = played(tournament_new(entries, round_robin=True, system=system))
    result = chessrate.rate(state.text.encode())
    winner = everyone(result)[0]
    assert (result.events[0].system, winner.name, winner.id, winner.rating) == (
        system,
        long_name,
        "12345678",
        1700,
    )
    assert winner.new_rating == pytest.approx(
        getattr(chessrate, system)(1700, "W1700").new_rating, abs=1
    )


def test_a_dash_or_a_colon_before_a_pasted_rating_is_no_part_of_the_name():
    pasted = "Ann Lee-Smith - 1900\nBo \N{EN DASH} 1800\nCy: 1700\nDi - unrated"
    assert names(tournament_new(pasted.encode(), rounds=2)) == ["Ann Lee-Smith", "Bo", "Cy", "Di"]
