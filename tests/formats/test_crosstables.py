"""Crosstables and tournament pages. Every sample written here is made up."""

import io
import random
import re
from datetime import date

import openpyxl
import pytest

from chessrate import InputError, history, rate
from chessrate.formats.files.source import Reading, from_bytes
from chessrate.formats.trf.writer import write_trf
from chessrate.games.tournaments import read_tournaments
from tests.samples import (
    CORPUS,
    FAULTS,
    GAMES,
    RATINGS,
    everyone,
    games_of,
    needs_corpus,
    notes_of,
    surname,
    text_of,
)
from tests.samples.builders import zipped

REAL = CORPUS.parent / "faults" / "real"
needs_real = pytest.mark.skipif(not REAL.is_dir(), reason="other people's pages are not here")
CROSSTABLE = text_of("crosstable.csv")
GRID = text_of("club_grid.csv")
STANDINGS = "Rk.,SNo,Name,Rtg,Pts.\n1,2,Ann Alder,2100,2.5\n2,1,Ben Brühl,1950,1\n"
STARTING_LIST = "No.,Name,Rtg\n1,Ann Alder,2100\n2,Ben Brühl,1950\n"


def read(data):
    data = data.encode() if isinstance(data, str) else data
    (tournament,) = read_tournaments([from_bytes("file", data)], Reading())
    return tournament


def warnings_of(tournament):
    return [note.code for note in tournament.notes if note.level == "warning"]


def ratings_of(tournament):
    return {surname(player.name): player.listing.rating for player in tournament.players}


def places_of(text):
    return [player.place for player in read(text).players]


def check_is_the_event(text):
    assert games_of(rate(text.encode(), system="fide").events[0]) == GAMES
    assert (ratings_of(read(text)), warnings_of(read(text))) == (RATINGS, [])
    assert history(text.encode()).games == len(GAMES)


@pytest.mark.parametrize(
    "name",
    [
        "vega_crosstable.html",
        "vega_pairings.html",
        "crosstable_pasted.txt",
        "crosstable_spaces.txt",
        "club_grid.csv",
        "team_boards.txt",
    ],
)
@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_samples(name, line_end):
    check_is_the_event(text_of(name).replace("\n", line_end))


@needs_real
@pytest.mark.parametrize(
    ("name", "players", "decisive", "drawn"),
    [
        ("chess-results-pasted-table.txt", 209, 610, 285),
        ("chess-results-pasted-page.txt", 38, 60, 23),
        ("chess-results-finnish.html", 103, 335, 100),
        ("chess-results-round.html", 99, 27, 17),
        ("chess-results-team-boards.html", 96, 43, 3),
        ("vega-crosstable.html", 32, 79, 11),
        ("vega-pairings.html", 32, 10, 1),
        ("club-grid.html", 15, 91, 14),
    ],
)
def test_real_pages(name, players, decisive, drawn):
    found = everyone(rate(REAL / name, system="elo"))
    scores = [game.score for player in found for game in player.games]
    assert (len(found), scores.count(1), scores.count(0.5)) == (players, decisive, 2 * drawn)
    assert not any(re.search(r"\d|^[ws] |BYE", player.name) for player in found)
    assert history(REAL / name).games == decisive + drawn
    assert warnings_of(read((REAL / name).read_bytes())) == []


@needs_real
def test_details_of_real_pages():
    def page(name):
        return read((REAL / name).read_bytes())

    assert page("chess-results-pasted-page.txt").name == "Frome Chess Congress 2026 - Open"
    assert page("chess-results-round.html").start == date(2024, 2, 18)
    first = page("chess-results-finnish.html").players[0]
    assert (first.listing.rating, first.title, first.federation) == (2571, "GM", "EST")
    assert (first.points, first.place) == (6.5, 5)
    assert page("vega-pairings.html").players[0].listing.rating == 1774
    teams = page("chess-results-team-boards.html")
    assert [player.cells[0].colour for player in teams.players[:3]] == ["white", "black", "black"]
    for command in (rate, history):
        with pytest.raises(InputError, match=r"standings, which hold no games.*crosstable"):
            command(REAL / "chess-results-standings.html")


@needs_real
@pytest.mark.parametrize("spaces", [" ", "    "])
def test_a_real_page_whose_tabs_became_spaces(spaces):
    text = (REAL / "chess-results-pasted-page.txt").read_text("utf-8")
    assert read(text.replace("\t", spaces)).players == read(text).players


@needs_corpus
@pytest.mark.parametrize(
    ("name", "row"),
    [
        ("cr_frome2026_open_crosstable.html", 10),
        ("cr_arad2026_a_crosstable.html", 15),
        ("cr_moscow_open_2018.csv", 0),
    ],
)
def test_the_official_places_stand(name, row):
    path = CORPUS / "tables" / name
    text = path.read_text("utf-8", "replace")
    if row:
        cells = [re.findall(r"<td[^>]*>(.*?)</td>", each) for each in text.split("<tr")]
    else:
        cells = [line.split(";") for line in text.splitlines()]
    places = [int(each[row]) for each in cells if len(each) > 12 and each[row].isdigit()]
    found = sorted(everyone(rate(path)), key=lambda player: player.number)
    assert [player.place for player in found] == places
    lines = write_trf(read(path.read_bytes()), {})[0].splitlines()
    assert [int(line[85:89]) for line in lines if line.startswith("001")] == places


def test_places():
    assert places_of(CROSSTABLE) == [1, 2, 3, 3, 3]
    assert places_of(CROSSTABLE.replace("\n;;", "\n3;;")) == [1, 2, 3, 3, 3]
    pasted = text_of("crosstable_pasted.txt")
    assert places_of(pasted) == places_of(pasted.replace("Rk.", "Sija")) == [1, 4, 3, 2, 5]


def test_a_starting_rank_is_not_a_place():
    assert places_of(CROSSTABLE.replace("Rk.", "No.")) == [None] * 5
    assert places_of(text_of("round_robin.csv").replace("No.", "Pos")) == [None] * 5


def test_the_event_around_a_table():
    assert read(text_of("crosstable_pasted.txt")).name == "Made-up Open"
    details = "Päiväys;2026/03/14 - 2026/03/15\nMiettimisaika;15 min + 10 sek\nRk."
    event = read(CROSSTABLE.replace("Rk.", details))
    assert (event.start, event.end) == (date(2026, 3, 14), date(2026, 3, 15))
    assert (event.time_control.periods[0].minutes, event.time_control[2]) == (15, 10)
    assert "brisk" in read(CROSSTABLE.replace("Rk.", "Time control;brisk\nRk.")).clock_problem


def test_pairings_in_a_language_that_is_not_known():
    text = text_of("pairings.txt")
    words = "Bo.=Pöytä No.=Nro White=Valkea Black=Musta Result=Tulos Rtg=Luku Round=Kierros"
    for pair in words.split():
        text = text.replace(*pair.split("="))
    check_is_the_event(text)
    assert read(text).round_dates[2] == date(2026, 3, 14)


def test_pairings_broken_at_both_flags():
    text = (
        "Bo.\tNo.\t\t\tWhite\tRtg\tPts.\tResult\tPts.\t\tBlack\tRtg\t\tNo.\n"
        "1\t1\t\nWFM\tAnn Alder\t2100\t0\t1 - 0\t0\t\tCy Cedar\t1800\t\n3\n"
        "2\t4\t\nDi Dogwood\t1650\t0\t½ - ½\t0\t\tBen Brühl\t1950\t\n2\n"
    )
    assert ratings_of(read(text)) | {"Elm": None} == RATINGS
    assert history(text.encode()).games == 2


@pytest.mark.parametrize(
    "text",
    [
        GRID.replace("X", ""),
        GRID.replace("X", "-"),
        GRID.replace("Ann Alder,Ben Brühl,Cy Cedar,Di Dogwood,Eve Elm", "A,B,C,D,E"),
        text_of("round_robin.csv").replace("*", ""),
        text_of("round_robin.csv").replace("Name", "Jméno hráče"),
        CROSSTABLE.replace("Rtg", "Elo 2026"),
        CROSSTABLE.replace("b1", "m1").replace("b0", "m0").replace("b½", "m½").replace("b-", "m-"),
    ],
)
def test_other_spellings(text):
    check_is_the_event(text)


def test_a_vega_round_robin():
    lines = text_of("vega_crosstable.html").splitlines()
    rows = [line.partition('<td><div class="res">')[0] for line in lines[2:7]]
    scores = [line.split(",")[2:7] for line in GRID.replace("X", "").splitlines()[2:]]
    cells = ["".join(f'<td><div class="res">{s}</div></td>' for s in each) for each in scores]
    header = lines[1].replace("<th>3</th>", "<th>3</th><th>4</th><th>5</th>")
    body = [f"{row}{each}</tr>" for row, each in zip(rows, cells, strict=True)]
    check_is_the_event("\n".join([lines[0], header, *body, lines[-1]]))


def test_a_grid_with_names_alone():
    event = rate(FAULTS / "all-play-all-grid.csv").events[0]
    scores = [game.score for player in event.players for game in player.games]
    assert (event.system, scores.count(1), scores.count(0.5)) == ("elo", 3, 4)


def test_two_results_with_no_space():
    first, _ = read("No.,Name,1,2\n1,A,*,01\n2,B,10,*\n").players
    assert [cell.outcome.points for cell in first.cells] == [0, 1]


@pytest.mark.parametrize("command", [rate, history])
@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (STANDINGS, "standings"),
        (STANDINGS.replace("Name", "Pelaaja").replace("Pts.", "p."), "standings"),
        ("Bo.,Name,Rtg,FED\n1,Ann Alder,2100,ENG\n", "roster.*board pairings"),
        ("Bo.,Name,Rtg,1,2,3\n1,Ann Alder,2100,1,½,0\n2,Cy Cedar,1800,0,,1\n", "roster"),
        ('{"id":"a","speed":"blitz","createdAt":1}\n' * 2, "Lichess.*PGN"),
        ('{"config":{"byeValue":1},"players":{},"tournaments":{}}', "Coronate"),
        ('<html><a href="//ratings.fide.com"></a><table class="calc_table"></table>', "FIDE.*TRF"),
        ("ID Number      Name      Fed Sex\n900001  Alder, Ann  ENG F\n", "FIDE's rating list"),
        ("<playerslist>\n<player></player>\n</playerslist>\n", "FIDE's rating list"),
    ],
)
def test_files_with_no_games_say_what_they_are(command, text, cause):
    with pytest.raises(InputError, match=cause):
        command(text.encode())
    bundle = zipped({"other": text, "event": CROSSTABLE})
    assert "Skipped" in str(command(bundle).to_dict())


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("No.,Name,1,2\n1,A,*,1-0\n2,B,0-1,*\n", "'1-0' under player 2 is not a result"),
        (GRID.rpartition("Eve Elm,,")[0], "'Eve Elm' holds results"),
        (text_of("crosstable_spaces.txt").replace(" 5b1", ""), "line 3: The cells of this pasted"),
        (text_of("crosstable_pasted.txt")[:-12], "cannot be told apart"),
    ],
)
def test_what_cannot_be_told_is_refused(text, cause):
    with pytest.raises(InputError, match=cause):
        rate(text.encode())


@pytest.mark.parametrize("players", [STANDINGS, STARTING_LIST])
def test_a_sheet_of_players_is_skipped(players):
    book, buffer = openpyxl.Workbook(), io.BytesIO()
    for title, text in (("Players", players), ("Games", GRID)):
        sheet = book.create_sheet(title)
        for line in text.splitlines():
            sheet.append(line.split(","))
    book.save(buffer)
    result = rate(buffer.getvalue())
    assert [games_of(event) for event in result.events] == [GAMES]
    assert "Skipped the sheet Players" in notes_of(result)
    assert history(buffer.getvalue()).games == len(GAMES)


@pytest.mark.parametrize(
    "text",
    [
        "No,Player,Rating,Opponent,Score\n1,Ann,2100,Ben,1\n2,Cy,1800,Ben,0\n",
        "Place,Home,Away,Score\nHall,Ann,Ben,1\nInn,Cy,Di,0.5\n",
        "No,White,Team,Age,Result,Black,Team,Age,Date\n1,Ann,R,9,1 - 0,Ben,B,9,2026-03-14\n"
        "2,Cy,R,9,0 - 1,Di,B,9,2026-03-15\n",
    ],
)
def test_a_list_of_games_is_left_to_its_own_reader(text):
    (event,) = rate(text.encode()).events
    assert (event.system, sum(len(player.games) for player in event.players)) == ("elo", 4)


@pytest.mark.parametrize(
    "markup", ["<script>for(i=0;i<prev.length;i++){}</script>", "<!-- <pre><table><td> -->"]
)
def test_scripts_and_comments_do_not_cut_a_page_off(markup):
    check_is_the_event(text_of("crosstable.html").replace("</body>", f"{markup}</body>"))


HEADINGS = [
    "Rk.;;Name;Rtg;FED;1.Rd;2.Rd;3.Rd;Pts.;TB1",
    "Sija;;Pelaaja;Luku;Maa;1.krs;2.krs;3.krs;p.;Vert1",
    "Θέση;;Όνομα;Βαθμ;Χώρα;Γύρος 1;Γύρος 2;Γύρος 3;Πόντοι;Κρ1",
    "名次;;姓名;等级分;协会;第1轮;第2轮;第3轮;积分;小分1",
]


@pytest.mark.parametrize("seed", range(80))
def test_language_and_column_order_never_change_a_rating_in_silence(seed):
    chance = random.Random(seed)
    rows = [line.split(";") for line in [HEADINGS[seed % 4], *CROSSTABLE.splitlines()[2:]]]
    order = chance.sample(range(10), 10) if seed >= 4 else range(10)
    text = "".join(";".join(row[at] for at in order) + "\n" for row in rows)
    try:
        event = read(text)
    except InputError as error:
        # Only a heading that is not known, away from its usual place, is asked about.
        if seed < 4 or not seed % 4 or "may hold the players' ratings" not in str(error):
            raise
        text = text.replace(rows[0][3], "Rating")
        event = read(text)
    assert games_of(rate(text.encode(), system="elo").events[0]) == GAMES
    assert ratings_of(event) == RATINGS
    assert [player.place for player in event.players] == [1, 2, 3, 3, 3]
