"""Standings, prizes and the live page of an event in progress."""

import pytest
from bs4 import BeautifulSoup

import chessrate
from chessrate import InputError
from tests.running.helpers import event_of, played
from tests.samples import EXAMPLES

PRIZES = [{"place": n, "amount": amount} for n, amount in enumerate((100, 60, 20), start=1)]


def two_rounds(**options):
    """P1 beats P3 and P2; P2 beats P4; P3 beats P4. So P2 and P3 are level, on every tie-break."""
    state = chessrate.tournament_pair(event_of(4, rounds=2, **options), by_hand="1-3 4-2")
    state = chessrate.tournament_result(state, "1=1-0 2=0-1")
    state = chessrate.tournament_pair(state, by_hand="2-1 3-4")
    return chessrate.tournament_result(state, "1=0-1 2=1-0")


def ranks(state):
    return [int(line[85:89]) for line in state.text.splitlines() if line.startswith("001")]


def page_text(folder):
    return BeautifulSoup((folder / "index.html").read_bytes(), "html.parser").main.get_text(" ")


def test_the_events_own_tiebreaks_and_prizes_are_used():
    # P2 won first, and so has the better progressive score: 2 against 1.
    state = two_rounds(tiebreaks="ps", prizes=PRIZES, share="hort")
    result = chessrate.standings(state.text.encode())
    assert (result.tiebreaks, ranks(state)) == (("PS",), [1, 2, 3, 4])
    assert [player.prize for player in result.players] == [100, 50, 30, None]
    overruled = chessrate.standings(state.text.encode(), share="equal")
    assert [player.prize for player in overruled.players] == [100, 40, 40, None]


def test_points_alone_can_decide():
    state = chessrate.tournament_set(two_rounds(tiebreaks="PS"), tiebreaks="PTS")
    assert (chessrate.standings(state.text.encode()).tiebreaks, ranks(state)) == ((), [1, 2, 2, 4])


@pytest.mark.parametrize("wrong", [{"tiebreaks": "BHH"}, {"prizes": [{"place": 1}]}])
def test_what_would_fail_at_the_prize_giving_fails_at_the_start(wrong):
    with pytest.raises(InputError) as error:
        event_of(4, rounds=2, **wrong)
    assert error.value.field in wrong


def test_a_section_is_named_in_its_reports_and_only_once():
    state = played(played(event_of(6, rounds=3, name="Congress", section="Major")))
    assert chessrate.standings(state.text.encode()).name == "Congress: Major"
    assert (state.name, state.text.splitlines()[0]) == ("Congress", "012 Congress")


def test_rating_changes_stand_beside_the_standings(cli, tmp_path):
    path = tmp_path / "open.trf"
    path.write_text(two_rounds().text, newline="")
    # FIDE 8.1.2: 10 and 20 points ahead expect 0.51 and 0.53, so two wins at K 20 are +19.2.
    row = next(
        line
        for line in cli("tournament", "show", path, "--standings").out.splitlines()
        if " P1 " in line and "2390" in line
    )
    assert row.split()[:7] == ["1", "1", "P1", "2390", "2", "+19.2", "2409"]


@pytest.fixture
def start(cli, tmp_path):
    def start(section, *more):
        path = tmp_path / f"{section}.trf"
        details = ["--rounds", 3, "--name", "<b>Congress</b>", "--section", section]
        return path, cli("tournament", "new", EXAMPLES / "entries.csv", "-o", path, *details, *more)

    return start


def test_the_page_follows_each_change_in_every_section(cli, start, tmp_path):
    site = tmp_path / "www" / "live"
    major, _ = start("Major", "--publish", site)
    start("Minor", "--publish", site)
    start("Private")
    cli("tournament", "pair", major)
    cli("tournament", "result", major, "2=+/-")
    text = page_text(site)
    for part in ("Round 1 of 3", "Standings", "Crosstable", "Cards"):
        assert f"Major: {part}" in text
    assert all(each in text for each in ("<b>Congress</b>", "Minor: Entries", "+/-"))
    assert not any(each in text for each in ("Private", "--", str(tmp_path)))
    cli("tournament", "undo", major)
    assert "+/-" not in page_text(site)
    cli("tournament", "set", major, "--publish", "none")
    cli("tournament", "result", major, "2=+/-")
    assert "+/-" not in page_text(site)


def test_the_forecast_is_published_beside_the_page_and_never_holds_up_a_result(
    cli, start, tmp_path
):
    chances = tmp_path / "www" / "forecast.html"
    path, _ = start("Major", "--publish", chances.parent, "--live-forecast", "yes")
    assert not chances.exists()
    cli("tournament", "pair", path)
    assert 'href="forecast.html#s1-chances"' in (chances.parent / "index.html").read_text("utf-8")
    published = chances.read_text("utf-8")
    assert "Estimated chances before round 1 of 3" in published
    cli("tournament", "result", path, "1=1-0 2=1-0 3=1-0 4=1-0")
    assert chances.read_text("utf-8") == published
    cli("tournament", "pair", path)
    assert "Estimated chances after round 1 of 3" in chances.read_text("utf-8")
    cli("tournament", "set", path, "--live-forecast", "no")
    assert not chances.exists()
    assert "Chances" not in page_text(chances.parent)


def test_somebody_elses_page_is_never_overwritten(cli, start, tmp_path):
    path, _ = start("Major", "--publish", tmp_path / "www")
    page = tmp_path / "www" / "index.html"
    page.write_text("The club's home page")
    assert start("Minor", "--publish", tmp_path / "www")[1].status == 2
    paired = cli("tournament", "pair", path, "--json").json
    assert (paired["round"], paired["messages"][-1]["code"]) == (1, "not-published")
    assert page.read_text() == "The club's home page"


def test_the_library_never_publishes(start, tmp_path):
    path, _ = start("Major", "--publish", tmp_path / "www")
    chessrate.tournament_pair(path)
    assert "Round 1" not in page_text(tmp_path / "www")


def test_sections_with_no_names_go_by_their_files(cli, tmp_path):
    for name in ("open", "minor"):
        where = ["-o", tmp_path / f"{name}.trf", "--publish", tmp_path / "www"]
        cli("tournament", "new", EXAMPLES / "entries.csv", "--rounds", 3, *where)
    assert all(f"{name}: Entries" in page_text(tmp_path / "www") for name in ("open", "minor"))


def test_undoing_the_step_that_published_leaves_no_stale_page(cli, start, tmp_path):
    path, _ = start("Major")
    cli("tournament", "pair", path, "--publish", tmp_path / "www")
    assert "for the last time" in " ".join(cli("tournament", "undo", path).out.split())
    assert "Round 1" not in page_text(tmp_path / "www")


def test_the_odd_player_of_a_round_robin_is_not_called_absent(cli, tmp_path):
    (tmp_path / "quad.trf").write_text(played(event_of(3, round_robin=True)).text, newline="")
    cli("standings", tmp_path / "quad.trf", "-o", tmp_path / "index.html")
    assert "Crosstable" in page_text(tmp_path)
    assert "absent" not in page_text(tmp_path)


def test_a_backup_copy_never_takes_the_page_over(cli, start, tmp_path):
    path, _ = start("Major", "--publish", tmp_path / "www")
    cli("tournament", "pair", path)
    backup = tmp_path / "backup.trf"
    backup.write_bytes(path.read_bytes())
    for result in ("1=+/-", "2=+/-"):
        assert "is a copy of Major.trf" in cli("tournament", "result", backup, result).out
    assert "+/-" not in page_text(tmp_path / "www")
    cli("tournament", "set", backup, "--section", "Minor")
    cli("tournament", "undo", path)
    assert "Minor: Round 1" in page_text(tmp_path / "www")
