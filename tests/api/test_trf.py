import pytest

from chessrate import rate
from tests.commands import check_trf, trf
from tests.formats.test_every_format import SAMPLES
from tests.samples import CORPUS, EXAMPLES, FOLDER, needs_corpus, text_of

TRF = text_of("event.trf")
REAL_FILES = [
    path for kind in ("trf", "tables", "uschess") for path in sorted(CORPUS.glob(f"{kind}/*"))
]


def players_and_games(event):
    return {
        player.number: (
            " ".join(player.name.split())[:33].strip(),
            int(player.rating + 0.5),
            sorted((game.opponent_number, game.score, game.colour or "") for game in player.games),
        )
        for player in event.players
    }


def check_round_trip(path):
    for event in rate(path, system="elo").events:
        (again,) = rate(trf(path, section=event.section).text.encode(), system="elo").events
        assert players_and_games(again) == players_and_games(event)


@pytest.mark.parametrize("name", SAMPLES)
def test_written_and_read_again(name):
    check_round_trip(FOLDER / name)


@needs_corpus
@pytest.mark.parametrize(
    "path", [p for p in REAL_FILES if p.name != "api_member.json"], ids=lambda p: p.name
)
def test_real_files_written_and_read_again(path):
    check_round_trip(path)


def test_a_trf_keeps_its_lines_and_gains_those_of_trf26():
    source = (
        TRF.replace("1975      ", "1975/00/00")
        + "013 Made-up team                       1    2\nZZZ anything at all\n"
    )
    lines = trf(source.encode()).text.splitlines()
    assert set(source.splitlines()) <= set(lines)
    assert "222 5400+30" in lines


def test_nothing_is_invented():
    report = trf(FOLDER / "swiss_perfect.txt")
    lines = report.text.splitlines()
    assert [line[:3] for line in lines if line[:3] != "001"] == ["062", "072", "142"]
    assert {(line[57:79].strip(), line[96]) for line in lines if line[:3] == "001"} == {("", "-")}
    missing = " ".join(report.missing)
    assert all(word in missing for word in ("name", "first day", "FIDE ID of 5", "colours of 5"))


def test_a_us_chess_id_is_not_a_fide_id():
    lines = trf(FOLDER / "msa.txt").text.splitlines()
    assert {line[48:68].strip() for line in lines if line[:3] == "001"} == {""}


def test_options_and_the_list_complete_a_report(store):
    store()
    report = trf(
        FOLDER / "games.csv",
        name="Made-up Open",
        city="Nowhere",
        federation="eng",
        arbiter="Made-up Arbiter",
        time_control="40/90,SD/30;+30",
        players=[
            {"name": n, "id": 900000000 + i}
            for i, n in enumerate(
                ["Ann Alder", "Ben Brühl", "Cy Cedar", "Di Dogwood", "Eve Elm"], 1
            )
        ],
    )
    assert report.missing == ()
    assert "222 40/5400+30:1800+30" in report.text
    assert "mWFM Alder, Ann                        2100 ENG   900000001 1990/00/00" in report.text


def faults(text, **options):
    return [(fault.line, fault.message) for fault in check_trf(text.encode(), **options).faults]


@pytest.mark.parametrize(
    ("old", "new", "line", "words"),
    [
        ("3 w 1", "3 w +", 10, "on line 12"),
        ("3 w 1", "3 b 1", 10, "so has Cedar"),
        ("3 w 1", "3 - 1", 10, "no colour"),
        ("3 w 1", "3 w ?1", 10, "Round 2 reads"),
        ("900000003", "900000001", 12, "also that of Alder"),
        ("900000003", "        0", 12, "no FIDE ID"),
        ("042 2026/03/14", "042 soon", 4, "must be a date"),
        ("052 2026/03/15", "052 2025/03/15", 5, "on or after the first"),
        ("102 Made-up Arbiter", "102", None, "Record 102"),
        ("90 min + 30 sec", "45 min + 30 sec", 7, "where 90 are needed"),
        ("122 90 min + 30 sec", "122 25+10\n092 Swiss (standard)", 7, "does not fit standard"),
    ],
)
def test_each_fault_with_its_line(old, new, line, words):
    ((found_line, message),) = faults(TRF.replace(old, new))
    assert (found_line, words in message) == (line, True)


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({"  26/03/15  26/03/16": ""}, "3 dates, for 5 rounds"),
        ({"26/03/15  26/03/16": "26/03/15  26/04/16"}, "outside the event's days: 26/04/16"),
        ({"0     4 w 1": "0     4 w  ", "1     1 b 0": "1     1 b  "}, "1 game with no result"),
        ({"062 12": "062 12\nXXR 6"}, "1 round still to pair"),
        ({"90 min": "45 min"}, "will not do"),
    ],
)
def test_writing_finds_what_checking_finds(changes, words):
    text = (EXAMPLES / "spring-open.trf").read_text("utf-8")
    for old, new in changes.items():
        text = text.replace(old, new, 1)
    ((_, message),) = faults(text)
    assert words in message
    assert trf(text.encode()).missing == (message,)


def test_names_and_ratings_against_the_list(store):
    store()
    found = faults(TRF.replace("Dogwood, Di", "Hazel, Hugo"))
    assert [line for line, _ in found] == [12, 13, 14]
    assert "belongs to Dogwood, Di" in found[1][1]


def test_exit_status(cli, tmp_path):
    (tmp_path / "odd.trf").write_text(TRF.replace(" 2.5 ", " 3.5 "), "utf-8")
    (tmp_path / "bad.trf").write_text(TRF.replace("3 w 1", "3 w +"), "utf-8")
    names = (tmp_path / "odd.trf", tmp_path / "bad.trf", FOLDER / "games.csv")
    assert [cli("trf", "--check", name).status for name in names] == [0, 1, 2]
    assert "is an input" in cli("trf", names[0], "-o", names[0]).err


def test_chosen_rounds_and_a_missing_date_are_disclosed(cli):
    def codes(*options):
        report = cli("trf", FOLDER / "round_robin.csv", "--json", *options).json
        return {message["code"] for message in report["messages"]}

    assert {"rounds-chosen", "default-date"} <= codes()
    assert "default-date" not in codes("--date", "2026-03-14")
