"""An event's own points, and what is kept of another program's."""

import pytest

import chessrate
from chessrate import InputError
from chessrate.api.requests import call
from tests.running.helpers import event_of, pairs, played, player


def foreign(*rows, header=("142 4",)):
    """Each row is the points, and then the cells, such as `4w1`."""
    lines = ["012 Made-up Open", *header]
    for number, row in enumerate(rows, start=1):
        points, *cells = row.split()
        games = "".join(f"  {int(cell[:-2]):4} {cell[-2]} {cell[-1]}" for cell in cells)
        name, rating = f"P{number}", 2000 - number
        lines.append(f"001 {number:4}      {name:33} {rating}{'':28}{points:>4} {number:4}{games}")
    return "\n".join([*lines, ""]).encode()


TWO_ROUNDS = ["1.5 4w1 2b=", "1.5 5b1 1w=", "2 6w1 4b1", "0 1b0 3w0", "0.5 2w0 6b=", "0.5 3b0 5w="]


def points(state, **options):
    table = chessrate.standings(state.text.encode(), **options)
    assert not [note for note in table.messages if note.level == "warning"]
    return {row.name: row.points for row in table.players}


def codes(state):
    return [note.code for note in state.messages]


def test_the_events_own_scoring():
    state = played(event_of(5, rounds=3, points="3,1,0", bye_points=2), "1/2-1/2")
    assert points(state) == {"P1": 1, "P2": 1, "P3": 1, "P4": 1, "P5": 2}
    usual = chessrate.tournament_set(state, points="none", bye_points="none")
    assert (points(usual)["P1"], points(usual)["P5"], "162 " in usual.text) == (0.5, 1, False)


@pytest.mark.parametrize("wrong", [{"points": "0,1,3"}, {"points": "1,0.25,0"}, {"bye_points": 2}])
def test_points_that_cannot_be_right(wrong):
    with pytest.raises(InputError) as error:
        event_of(4, rounds=2, **wrong)
    assert error.value.field in wrong


def test_a_deduction_counts_in_the_pairing_and_follows_the_player():
    state = chessrate.tournament_deduct(played(event_of(8, rounds=3)), "P1", 1)
    # P1 has joined the losers, and so meets one of them.
    paired = chessrate.tournament_pair(state)
    board = next(each for each in pairs(paired) if "P1" in each)
    assert {player(paired, name).points_before for name in board.split("-")} == {0}
    moved = chessrate.tournament_enter(state, "Late", rating=2600)
    assert (player(moved, "P1").deducted, points(moved)["P1"]) == (1, 0)
    assert points(chessrate.tournament_deduct(moved, "P1", "none"))["P1"] == 1


def test_a_score_below_zero_is_paired_as_zero():
    state = played(event_of(8, rounds=3))
    docked = chessrate.tournament_pair(chessrate.tournament_deduct(state, "P5", 1))
    assert (pairs(docked), points(docked)["P5"]) == (pairs(chessrate.tournament_pair(state)), -1)


def test_players_kept_apart_after_the_last_round_stay_so_if_one_is_added():
    state = chessrate.tournament_apart(played(event_of(6, rounds=1)), ["P1", "P2"])
    assert player(chessrate.tournament_set(state, rounds=3), "P1").apart_from == (2,)


def test_each_sheet_says_how_the_points_were_made(cli, tmp_path):
    path = tmp_path / "e.trf"
    path.write_text(played(played(event_of(6, rounds=3, points="3,1,0"))).text, newline="")
    assert cli("tournament", "deduct", path, "P1", "0.5", "--publish", tmp_path / "www").status == 0
    sheets = [cli("tournament", "show", path, *more).out for more in ([], ["--standings"])]
    for sheet in (*sheets, (tmp_path / "www" / "index.html").read_text("utf-8")):
        assert "A win scores 3" in sheet
        assert "P1 -0.5" in sheet
    earlier = cli("tournament", "show", path, "--standings", "--round", 1).out
    assert ("after round 1" in earlier, "P1 -0.5" in earlier) == (True, False)


def test_a_penalty_that_only_the_points_column_shows_is_kept():
    state = chessrate.tournament_pair(foreign(*TWO_ROUNDS[:2], "1 6w1 4b1", *TWO_ROUNDS[3:]))
    assert (codes(state), points(state)["P3"]) == (["points-differ"], 1)


@pytest.mark.parametrize(("when", "paired_with"), [("  2", 1), ("999", 2)])
def test_record_299(when, paired_with):
    rows = [*TWO_ROUNDS[:2], "1 6w1 4b1", *TWO_ROUNDS[3:]]
    state = chessrate.tournament_pair(
        foreign(*rows, header=["142 4", f"299          -1.0  {when}    3"])
    )
    assert (codes(state), points(state)["P3"]) == ([], 1)
    assert player(state, "P3").points_before == paired_with


def test_a_bye_that_only_the_points_column_shows_counts_once():
    event = foreign("1 2w1", "0 1b0", "0.5")
    assert player(chessrate.tournament_show(event), "P3").points == 0.5
    recorded = player(chessrate.tournament_bye(event, "P3", round=1), "P3")
    assert (recorded.points, recorded.deducted) == (0.5, 0)


def test_a_result_corrected_by_hand_is_no_penalty():
    state = chessrate.tournament_show(foreign("0 2w1", "1 1b0", "1 4w1", "0 3b0"))
    assert (player(state, "P1").points, player(state, "P2").deducted) == (1, 0)


@pytest.mark.parametrize("header", [[], ["BBU  0.5"], ["XXS PAB=0.5"], ["162  P 0.5"]])
def test_a_bye_worth_half(header):
    state = chessrate.tournament_pair(
        foreign("1 2w1", "0 1b0", "0.5 0-U", header=["142 3", *header])
    )
    assert (state.bye_points, points(state)["P3"], points(state)["P2"]) == (0.5, 0.5, 0.5)


@pytest.mark.parametrize(
    ("record", "name"),
    [
        ("192 FIDE_BURSTEIN", "Burstein"),
        ("092 Swiss Dubov", "Dubov"),
        ("192 FIDE_DUTCH_2017", "older"),
    ],
)
def test_another_pairing_system_is_refused_by_name(record, name):
    event = foreign(*TWO_ROUNDS, header=["142 4", record])
    with pytest.raises(InputError, match=name):
        chessrate.tournament_pair(event)
    assert record in chessrate.tournament_pair(event, by_hand="3-1 2-6 4-5").text
    changed = chessrate.tournament_pair(chessrate.tournament_set(event, pairing="swiss"))
    assert "192 FIDE_DUTCH\r" in changed.text


def test_a_rematch_in_another_programs_swiss():
    assert codes(chessrate.tournament_show(foreign("2 2w1 2b1", "0 1b0 1w0"))) == ["rematch"]


def test_clubs_in_013_records_follow_their_players():
    clubs = [f"013 {'Oak':32}   1    2    5", f"013 {'Elm':32}   3    4"]
    state = chessrate.tournament_enter(
        foreign(*TWO_ROUNDS, header=["142 4", *clubs]), "Late", rating=2500
    )
    assert [each.club for each in state.players] == [None, "Oak", "Oak", "Elm", "Elm", "Oak", None]
    assert f"013 {'Oak':32}   2    3    6\r" in state.text


@pytest.mark.parametrize(
    ("code", "second_round"),
    [("BERGER_ROUNDROBIN_G2", ["P4-P3", "P1-P2"]), ("FIDE_DOUBLEROUNDROBIN", ["P2-P4", "P3-P1"])],
)
def test_each_double_round_robin_keeps_its_own_order(code, second_round):
    state = chessrate.tournament_pair(played(foreign(*"0000", header=[f"192 {code}"])))
    assert (state.rounds, pairs(state)) == (6, second_round)


def test_the_default_tiebreaks_are_stated_but_stay_a_default():
    state = event_of(4, rounds=3)
    assert "202 BH/C1,BH,SB\r" in state.text
    assert "202 MM,SOLK,CUM,OCUM\r" in chessrate.tournament_set(state, system="uschess").text


def test_baku_counts_only_those_who_are_paired():
    state = event_of(12, rounds=7, accelerate=True)
    assert "250       1.0   1   2    1    6" in state.text
    for number in range(9, 13):
        state = chessrate.tournament_withdraw(state, number)
    assert pairs(chessrate.tournament_pair(state)) == ["P1-P3", "P4-P2", "P5-P7", "P8-P6"]


def test_leaving_a_round_robin_early():
    # P1 beats P4 in round 1, which is one game of three.
    state = chessrate.tournament_withdraw(played(event_of(4, round_robin=True)), "P4")
    assert (codes(state), player(state, "P1").points) == (["left-early"], 0)
    state = chessrate.tournament_pair(state)
    assert ([board.result for board in state.boards], player(state, "P3").points) == (
        ["-/+", None],
        0,
    )
    last = chessrate.standings(state.text.encode()).players[-1]
    assert (last.name, last.withdrawn, points(state)["P1"]) == ("P4", True, 0)
    late = chessrate.tournament_withdraw(played(played(event_of(4, round_robin=True))), "P4")
    assert (codes(late), points(late)["P1"]) == (["left-late"], 2)


def test_a_rest_scores_nothing_in_the_report_either():
    state = played(event_of(3, round_robin=True))
    report = call("trf", {"files": state.text}).text.encode()
    assert [each.points for each in chessrate.standings(report).players] == [1, 0, 0]
    assert {p.name: p.points for p in chessrate.rate(report).events[0].players}["P1"] == 0
    assert chessrate.tournament_show(report).bye == 1
