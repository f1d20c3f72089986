"""Standings of small events, whose values are worked out from the rules."""

import subprocess
import sys

import pytest

import chessrate
from chessrate import InputError
from chessrate.model.tournament import Player, Tournament
from chessrate.reports.standings import crosstable, standings_document
from chessrate.reports.text import render_text
from chessrate.tournament.standings import StandingsSettings, standings_of
from tests.formats.test_every_format import SAMPLES
from tests.samples import CORPUS, EXAMPLES, FOLDER, text_of
from tests.standings.events import codes, table, trf

SWISS = ("092 Swiss", "042 2026/04/01")
TWO_ROUNDS = ("3w1 2b=", "4b1 1w=", "1b0 4w1", "2w0 3b0")
EVERY_CODE = (
    "DE,BH,FB,AOB,SB,WIN,WON,BPG,BWG,PS,REP,KS,ARO,TPR,PTP,APRO,APPO,RTNG,TPN,MM,SOLK,CUM,OCUM"
)


def test_after_an_earlier_round():
    event = trf(*TWO_ROUNDS, header=SWISS)
    assert table(event, tiebreaks="BH")[1] == (1.5, 2.5)
    assert table(event, tiebreaks="BH", after=1) == {1: (1, 0), 2: (1, 0), 3: (0, 1), 4: (0, 1)}
    with pytest.raises(InputError, match="no round 3"):
        chessrate.standings(event, after=3)


def test_a_game_in_progress_scores_nothing_and_is_no_forfeit():
    event = trf("3w1 2b?", "4b1 1w?", "1b0 4w1", "2w0 3b0", header=SWISS)
    result = chessrate.standings(event)
    assert (result.after, result.pending) == (2, 1)
    assert "games-to-play" in codes(result)
    # A performance is of the finished game alone: a win against 1800.
    assert table(event, tiebreaks="BH,SOLK,TPR,BPG")[1] == (1, 2, 2, 2600, 0)


@pytest.mark.parametrize("points", [(1.5, 1.5, 1, 0), (1.5, 1.5, 1.5, 0)])
def test_a_bye_for_a_later_round_does_not_count(points):
    rows = [*TWO_ROUNDS[:2], f"{TWO_ROUNDS[2]} H", TWO_ROUNDS[3]]
    event = trf(*rows, header=(*SWISS, "142 5"), points=points)
    assert table(event) == table(trf(*TWO_ROUNDS, header=SWISS))
    assert not codes(chessrate.standings(event), "warning")


@pytest.mark.parametrize(("date", "buchholz"), [("2026-02-28", 3), ("2026-03-01", 2)])
def test_the_first_day_chooses_the_edition(date, buchholz):
    # The dummy has the player's own 2 points, or from 2026 a draw for each of the 2 rounds.
    event = trf("U 2w1", "3w1 1b0", "2b0 U", header=["092 Swiss"])
    assert table(event, tiebreaks="BH", date=date)[1] == (2, buchholz)


def test_the_virtual_opponent_before_september_2023():
    # Number 1's bye is against someone on 0, who lost and then drew. To others it is a draw.
    event = trf("U 2w1", "3w1 1b0", "2b0 U", header=["092 Swiss"])
    assert table(event, tiebreaks="BH,BH/C1,SB,AOB", date="2023-08-31") == {
        1: (2, 1.5, 1, 1.5, 2),
        2: (1, 2, 1.5, 0.5, 1.25),
        3: (1, 1, 1, 0, 2),
    }
    assert table(event, tiebreaks="BH", date="2023-09-01")[1] == (2, 3)
    assert table(event, tiebreaks="BH/V2024", date="2023-08-31")[1] == (2, 3)


def test_with_every_round_played_the_editions_agree():
    rows = ("4w1 2b= 3w1", "5b1 1w= 6b0", "6w= 4b1 1b0", "1b0 3w0 5w=", "2w0 6b1 4b=")
    event = trf(*rows, "3b= 5w0 2w1", header=["092 Swiss"])
    order = "BH,BH/C1,BH/M1,SB,SB/C1,FB,AOB,AOB/F"
    old, new = (table(event, tiebreaks=order, date=day) for day in ("2020-01-01", "2024-01-01"))
    assert old == new


def test_a_tiebreak_that_is_not_known_lets_no_later_one_decide():
    event = trf(*TWO_ROUNDS, header=SWISS, ratings=[None] * 4)
    for order, places in (("TPN", [1, 2, 3, 4]), ("ARO,TPN", [1, 1, 3, 4])):
        assert [p.place for p in chessrate.standings(event, tiebreaks=order).players] == places


def test_a_table_that_lacks_opponents_has_no_tiebreaks():
    assert table(trf(*TWO_ROUNDS[:3], header=SWISS), tiebreaks="BH")[1] == (1.5, None)


@pytest.mark.parametrize("header", [["162  W 3.0    D 1.0    L 0.0"], []])
def test_three_points_for_a_win(header):
    event = trf(*TWO_ROUNDS, header=(*SWISS, *header), points=(4, 4, 3, 0))
    # The performance is of 75% against 1850, whatever the points.
    assert table(event, tiebreaks="BH,SB,WIN,TPR,CUM")[1] == (4, 7, 13, 1, 2043, 7)
    assert not codes(chessrate.standings(event), "warning")


def test_a_penalty_in_the_points_column():
    event = trf(*TWO_ROUNDS, header=SWISS, points=(0.5, 1.5, 1, 0))
    result = chessrate.standings(event)
    assert [player.number for player in result.players] == [2, 3, 1, 4]
    assert codes(result, "warning") == {"points-not-from-results"}
    assert table(event, after=1)[1][0] == 1


def test_forfeits_need_no_colours():
    event = trf("3-+ 2b=", "4b1 1w=", "1-- 4w1", "2w0 3b0", header=SWISS)
    assert table(event, tiebreaks="WIN,WON,REP,SOLK,CUM")[1] == (1.5, 1, 0, 2, 1.5, 1.5)


def test_the_modified_median_cuts_two_from_nine_rounds():
    # Each of ten players beats all those with higher numbers.
    games = (f"P{a},P{b},1-0" for a in range(10) for b in range(a + 1, 10))
    result = chessrate.standings("\n".join(["white,black,result", *games]).encode(), tiebreaks="MM")
    assert result.players[0].tiebreaks == (sum(range(2, 9)),)
    assert result.players[-1].tiebreaks == (sum(range(1, 8)),)


def test_where_the_order_comes_from():
    def order(*header, **options):
        return ",".join(chessrate.standings(trf(*TWO_ROUNDS, header=header), **options).tiebreaks)

    assert order() == "BH/C1,BH,SB"
    assert order(round_robin=True) == order("092 Round Robin") == "DE,WIN,SB,KS"
    assert order(system="uschess") == "MM,SOLK,CUM,OCUM"
    assert order("202 WIN,BH") == order("212 PTS,WIN,BH") == "WIN,BH"
    assert order("202 WIN", tiebreaks="bh-c1, ge") == "BH/C1,REP"
    assert order(tiebreaks="PTS") == ""
    unknown = chessrate.standings(trf(*TWO_ROUNDS, header=["202 EDET"]))
    assert codes(unknown, "warning") == {"tiebreaks-not-used"}


@pytest.mark.parametrize(
    ("name", "before", "form"),
    [("crosstable.csv", "", "{}\n"), ("crosstable.html", "<p>", "{}<br>")],
)
def test_the_order_from_a_legend(name, before, form):
    entries = [
        "Tie Break1: points (game-points)",
        "Tie Break2: Direct Encounter (DE)",
        "Tie Break3: Buchholz Tie-Break Variable (2023) (Gamepoints, Median1)",
    ]
    legend = "".join(form.format(e if before else f'"{e}"') for e in entries)
    result = chessrate.standings(f"{text_of(name)}{before}{legend}".encode())
    assert result.tiebreaks == ("DE", "BH/M1/V2024")


@pytest.mark.parametrize(
    "code", ["XYZ", "BH/C", "BH/Q1", "WIN/C1", "BH/C1/M1", "BH/", "BH:MP", "EDE", 3]
)
def test_an_unknown_code_is_an_error(code):
    with pytest.raises(InputError) as raised:
        chessrate.standings(trf(*TWO_ROUNDS), tiebreaks=code)
    assert raised.value.field == "tiebreaks"


def test_fore_buchholz_changes_no_other_tiebreak():
    event = trf("3w1 2b1", "4b1 1w0", "1b0 4w1", "2w0 3b0", header=SWISS)
    assert table(event, tiebreaks="FB,SB")[1] == (2, 2, 2)


def test_rating_tiebreaks_need_a_rule_for_the_unrated():
    event = trf(*TWO_ROUNDS, header=SWISS, ratings=(2000, 1900, None, 1700))
    assert table(event, tiebreaks="ARO,ARO/U1400")[1] == (1.5, None, 1650)
    assert codes(chessrate.standings(event, tiebreaks="ARO"), "warning") == {"tiebreak-dropped"}
    assert table(trf(*TWO_ROUNDS, ratings=[None] * 4), tiebreaks="ARO/U1400")[1] == (1.5, None)


def test_games_with_no_rounds():
    games = b"white,black,result\nAnn,Bob,1-0\nAnn,Cy,1-0\nBob,Dee,1-0\n"
    result = chessrate.standings(games, tiebreaks="BH,PS")
    assert (result.after, result.players[0].tiebreaks) == (None, (1, None))
    with pytest.raises(InputError, match="in which round"):
        chessrate.standings(games, after=1)


@pytest.mark.parametrize("size", [0, 1, 3])
def test_before_the_first_round(size):
    players = tuple(Player(number + 1, "Ann") for number in range(size))
    result = standings_of(Tournament("Open", players, "fide"), StandingsSettings(explain=True))
    assert [(player.place, player.points) for player in result.players] == [(1, 0)] * size
    document = standings_document(result, explain=True)
    assert "Before round 1" in render_text(document)
    assert document.sheets()


@pytest.mark.parametrize("name", SAMPLES)
def test_every_format_and_every_code(name):
    result = chessrate.standings(FOLDER / name, section=1, tiebreaks=EVERY_CODE, explain=True)
    rated = chessrate.rate(FOLDER / name).events[0].players
    assert {p.number: p.points for p in result.players} == {p.number: p.points for p in rated}
    assert standings_document(result, explain=True).sheets()


@pytest.mark.skipif(not CORPUS.is_dir(), reason="other people's files are not in ../shared/corpus")
def test_a_real_legend():
    result = chessrate.standings(CORPUS / "tables" / "cr_frome2026_open_crosstable.html")
    assert result.tiebreaks == ("DE", "PS")


def test_several_sections():
    files = [trf(*TWO_ROUNDS), trf("2w1", "1b0").replace(b"Test", b"Minor")]
    with pytest.raises(InputError, match=r"several sections \(1 Test; 2 Minor\)"):
        chessrate.standings(files)
    assert table(files, section=2) == table(files, section="minor") == table(files[1])


def test_why_one_is_above_another():
    first = chessrate.standings(trf(*TWO_ROUNDS), tiebreaks="WIN,BH", explain=True).players[0]
    assert first.decided_by == "BH"
    assert first.steps[-1].text == "equal on points and WIN; BH is 2.5 against 1.5."


def test_the_crosstable():
    result = chessrate.standings(trf("2w1 H", "1b0 3-+", "U 2--"), tiebreaks="PTS")
    rounds = [row[4:6] for row in crosstable(result).rows]
    assert rounds == [["2w1", "bye 0.5"], ["1b0", "3x+"], ["bye 1", "2x-"]]


def test_a_name_stays_text_in_reports(cli, tmp_path):
    (tmp_path / "prizes.csv").write_text("place,amount,category,under\n1,10,=<b>[x]/,3000\n")
    outputs = [arg for kind in ("html", "xlsx", "csv") for arg in ("-o", tmp_path / f"out.{kind}")]
    ran = cli(
        "standings", EXAMPLES / "spring-open.trf", "--prizes", tmp_path / "prizes.csv", *outputs
    )
    assert ran.status == 0
    assert "<b>[x]" not in (tmp_path / "out.html").read_text("utf-8")


def test_only_fides_tiebreaks_load_the_engine():
    script = (
        "import sys, chessrate; chessrate.standings(sys.argv[1], system='uschess');"
        "assert 'gacrux' not in sys.modules"
    )
    subprocess.run([sys.executable, "-c", script, EXAMPLES / "spring-open.trf"], check=True)
