"""An event's chances. The events are made up."""

import pytest

import chessrate
from benchmarks.made_up import swiss_trf
from chessrate import InputError, forecast
from chessrate.systems.chances import STANDARD
from chessrate.tournament.forecast.field import _berger
from tests.samples import EXAMPLES
from tests.standings.events import codes, trf

OPEN = EXAMPLES / "spring-open.trf"


def by_number(result, key="first"):
    return {player.number: getattr(player, key) for player in result.players}


def test_one_game_to_play_has_the_models_chances():
    event = trf("2w?", "1b?", ratings=(2000, 2200), header=["142 1"])
    win, draw, _ = STANDARD.forecast(*map(STANDARD.strength, (2000, 2200)), "white")
    result = forecast(event, player=1)
    assert by_number(result)[1] == pytest.approx(win + draw / 2, abs=0.025)
    scenarios = result.next_game.win, result.next_game.draw, result.next_game.loss
    assert [each.first for each in scenarios] == [1, pytest.approx(0.5), 0]


def test_places_are_shared_out_whole_and_the_figures_repeat():
    result = forecast(OPEN, after=2, places=4)
    assert (result.after, result.rounds) == (2, 5)
    assert [sum(by_number(result, key).values()) for key in ("first", "top")] == pytest.approx(
        [1, 4], abs=1e-4
    )
    assert sum(by_number(result, "expected_points").values()) == pytest.approx(
        sum(by_number(result, "points").values()) + 3 * 6
    )
    assert all(p.points <= p.points_low <= p.points_high <= p.points + 3 for p in result.players)
    assert result == forecast(OPEN, after=2, places=4) != forecast(OPEN, after=2, places=4, seed=2)


def test_after_hides_later_pairings_byes_and_withdrawals():
    early = ("4w1", "5b1", "6w=", "1b0", "2w0", "3b=")
    later = ("2b1 H", "1w0 3w1", "4b1 2b0", "3w0 Z", "Z Z", "U H")
    whole = trf(*map(" ".join, zip(early, later, strict=True)), header=["142 4"])
    assert forecast(whole, after=1).players == forecast(trf(*early, header=["142 4"])).players


def test_a_round_with_a_game_still_going_is_not_called_over(cli, tmp_path):
    rows = ("3w1 2b?", "4b1 1w?", "1b0 4w=", "2w0 3b=")
    (path := tmp_path / "event.trf").write_bytes(trf(*rows, header=["092 Swiss", "142 3"]))
    assert "chances during round 2 of 3" in cli("forecast", path).out
    assert "chances after round 1 of 3" in cli("forecast", path, "--after", "1").out


def test_only_arithmetic_settles_a_chance(cli, tmp_path):
    rows = ("4w1 2b1 3w1", "3w= 1w0 4b=", "2b= 4w= 1b0", "1b0 3b= 2w=")
    (path := tmp_path / "event.trf").write_bytes(trf(*rows, header=["092 Swiss", "142 4"]))
    assert by_number(forecast(path)) == {1: 1, 2: 0, 3: 0, 4: 0}
    assert ("has won" in cli("forecast", path).out, "cannot win" in cli("forecast", path).out) == (
        True,
        True,
    )
    hopeless = trf(*rows, ratings=(2800, 1200, 1200, 1200), header=["092 Swiss", "142 5"])
    assert all(0 < each < 1 for each in by_number(forecast(hopeless)).values())


def test_a_requested_bye_is_scored_and_someone_who_has_gone_is_not_paired():
    rows = ("2w1 3b1 H", "1b0 4w1", "4b1 1w0", "3w0 2b0", "Z Z")
    result = forecast(trf(*rows, header=["092 Swiss", "142 3"]))
    assert [by_number(result, "expected_points")[number] for number in (1, 5)] == [2.5, 0]
    assert "taken-as-withdrawn" in codes(result)


def test_a_round_robin_plays_each_pair_that_is_left():
    event = trf("4w1", "3w=", "2b=", "1b0", header=["092 Round Robin"])
    single, double = forecast(event, player=1), forecast(event, rounds=6)
    assert (single.rounds, single.next_game.opponent) == (3, "Player B")
    assert [
        sum(by_number(r, "expected_points").values()) for r in (single, double)
    ] == pytest.approx([6, 12])


def test_the_berger_table_for_six():
    rounds = ["16 25 34", "64 53 12", "26 31 45", "65 14 23", "36 42 51"]
    for number, games in enumerate(rounds, start=1):
        assert {_berger(int(w), int(b), 6) for w, b in games.split()} == {(number, "white")}


def test_a_prize_is_only_for_those_who_qualify():
    prizes = [{"place": 1, "amount": 100}, {"place": 1, "amount": 50, "under": 1750}]
    result = forecast(trf("4w1", "3w1", "2b0", "1b0", header=["092 Swiss", "142 2"]), prizes=prizes)
    chances = by_number(result, "prize")
    assert (chances[4], chances[1] >= by_number(result)[1]) == (1, True)
    assert by_number(forecast(OPEN, after=4), "prize")[1] is None


def test_it_asks_for_the_number_of_rounds():
    event = trf("4w1", "5b1", "6w=", "1b0", "2w0", "3b=")
    with pytest.raises(InputError) as raised:
        forecast(event)
    assert (raised.value.field, forecast(event, rounds=4).rounds) == ("rounds", 4)


def test_the_chances_round_by_round(cli, tmp_path):
    result = forecast(OPEN, after=3, by_round=True)
    assert all(
        len(p.first_by_round) == 4 and p.first_by_round[-1] == p.first for p in result.players
    )
    assert cli("forecast", OPEN, "--after", 3, "--by-round", "-o", tmp_path / "a.html").status == 0
    assert "<polyline" in (tmp_path / "a.html").read_text("utf-8")


def test_in_mid_event_rate_lists_who_is_on_course_for_a_norm():
    event = swiss_trf([2450] * 16, 4)
    (rated,) = chessrate.rate(f"142 9\n{event}".encode(), norms=True).events
    leader = max(rated.players, key=lambda player: player.points)
    assert [each.summary for each in leader.norms] == ["on course, with 5 rounds to be paired"]
    assert not any("Nobody" in note for note in rated.notes)


def test_later_rounds_alone_are_not_taken_for_the_event():
    games = b"round,white,black,result\n5,Ann,Bob,1-0\n5,Cy,Di,0-1\n"
    assert "the places in its games alone" in chessrate.standings(games).notes[0]
    with pytest.raises(chessrate.InputError, match="begins with round 5"):
        chessrate.forecast(games, rounds=9)
