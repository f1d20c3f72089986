import sqlite3
from contextlib import closing
from datetime import date

import pytest

from chessrate import norm
from chessrate.lists import store as storage
from chessrate.lists.importing import store_list
from tests.commands import find_players, stored_lists
from tests.lists.made_up import TEXT, XML
from tests.samples import CORPUS, EXAMPLES, FAULTS, needs_corpus
from tests.samples.builders import zipped

SINGLE = (EXAMPLES / "standard_mar26frl.txt").read_text("utf-8")
LONG_TITLES = (FAULTS / "list-long-titles.txt").read_text("utf-8")


def everyone():
    return [find_players(900000000 + number).players for number in range(1, 8)]


def test_a_player_as_json(store, cli):
    store()
    assert cli("players", "find", 900000001, "--json").json["players"] == [
        {"id": 900000001, "name": "Alder, Ann", "federation": "ENG", "title": "WFM", "sex": "m"}
        | {"birth_year": 1990, "standard": {"rating": 2100, "k": 20}}
        | {"rapid": {"rating": 2050, "k": 20}, "blitz": None, "womens_title": None}
    ]


def test_a_row_shifted_by_officials_titles(store):
    store()
    (player,) = find_players("dogwood").players
    assert (player.standard.rating, player.standard.k, player.rapid, player.birth_year) == (
        1650,
        20,
        None,
        1990,
    )


def test_officials_titles_that_run_into_the_next_field(store):
    assert store(LONG_TITLES).json["lists"][0]["players"] == 11
    found = find_players("over").players
    assert [(p.standard.rating, p.standard.k, p.birth_year) for p in found] == [
        (2100, 20, 1999)
    ] * 2


def test_a_womans_second_title_counts_for_a_norm(store):
    store(LONG_TITLES)
    (player,) = find_players(900000).players
    assert (player.title, player.womens_title) == ("FM", "WIM")
    games = [f"{'W' if n < 4 else 'D'}{900000 + n}" for n in range(9)]
    wim = norm(games, woman=True, federation="GER").norms[-1]
    assert (wim.title, wim.achieved) == ("WIM", True)


SECOND_IN_XML = XML[XML.index("<player>") :].replace("900000001", "900000002")


@pytest.mark.parametrize(
    ("content", "players", "line"),
    [
        (TEXT.replace("2100", "21x0"), 6, 2),
        (XML.replace("</playerslist>\n", SECOND_IN_XML.replace("&amp;", "&")), 1, 6),
        (XML.replace("</playerslist>\n", SECOND_IN_XML.replace("2222", "high")), 1, 6),
    ],
    ids=["TXT", "broken XML", "XML with no number"],
)
def test_an_unreadable_row_costs_only_itself(store, content, players, line):
    answer = store(content, "standard 2026-03").json
    assert answer["lists"][0]["players"] == players
    assert f"1 unreadable row (line {line})" in answer["notes"][0]


@pytest.mark.parametrize(
    "content",
    [
        zipped({"players_list_foa.txt": TEXT, "readme.txt": "Hello"}),
        TEXT.encode("utf-16"),
        TEXT.encode("cp1252"),
        TEXT.replace("Åke ", "Åke"),
        "\n".join(line.rstrip() for line in TEXT.splitlines()),
    ],
    ids=["zip", "UTF-16", "Windows-1252", "padded by bytes", "trimmed"],
)
def test_however_it_was_saved(store, content):
    store()
    clean = everyone()
    assert store(content).json["lists"][0]["players"] == 7
    assert everyone() == clean


@pytest.mark.parametrize(
    ("query", "names"),
    [
        ("ann alder", ["Alder, Ann"]),
        ("ALDER,", ["Alder, Ann", "Alderson, Anton"]),
        ("ald an", ["Alderson, Anton", "Alder, Ann"]),
        ("cedar c", ["Cedar, Cy"]),
        ("cedar x", []),
        ("Brühl", ["Bruehl, Ben"]),
        ("Élm", ["Elm, Eve"]),
        ("ake o’ash", ["O'Ash, Åke"]),
        ('" OR 1=1; * NOT', []),
        ("%", []),
    ],
)
def test_find_by_name(store, query, names):
    store()
    assert [player.name for player in find_players(query).players] == names


@pytest.mark.parametrize(
    ("content", "name", "options", "month", "kind"),
    [
        (SINGLE, "rapid_rating_list.txt", [], "2026-03", "rapid"),
        (
            SINGLE,
            "standard_jan20.txt",
            ["--month", "2025-07", "--kind", "blitz"],
            "2025-07",
            "blitz",
        ),
        (zipped({"list.xml": XML}), "blitz_feb15frl_xml.zip", [], "2015-02", "blitz"),
        (TEXT, "players_list_foa.txt", [], f"{date.today():%Y-%m}", "combined"),
    ],
    ids=["header", "options", "name", "nothing"],
)
def test_month_and_kind(store, content, name, options, month, kind):
    answer = store(content, name, *options).json
    assert (answer["lists"][0]["month"], answer["lists"][0]["kind"]) == (month, kind)
    assert bool(answer["notes"]) == (kind == "combined")


def test_a_single_list_amends_a_combined_one(store):
    store()
    store(XML, "blitz 2026-03.xml")
    (player,) = find_players(900000001).players
    assert (player.standard.rating, player.blitz.rating) == (2100, 2222)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (TEXT[:-80], "line 8: The file is cut off"),
        (TEXT.replace("ENG", "E?G"), "line 2: This row and 5 more cannot be read"),
        (zipped({"list.txt": TEXT})[:-30], "damaged"),
        (XML.replace("</playerslist>", ""), "cut off"),
        (XML.replace("&amp;", "&laugh;"), "line 3: This row"),
        (TEXT.splitlines()[0] + "\n", "no players"),
        ("<html>Busy</html>", "a web page"),
    ],
    ids=lambda value: value if len(value) < 40 else "",
)
def test_a_failed_import_leaves_what_was_there(store, home, content, cause):
    store()
    before = {path: path.read_bytes() for path in home.rglob("*.*")}
    status, _, err = store(content, "standard 2026-03")
    assert (status, cause in err) == (2, True)
    assert {path: path.read_bytes() for path in home.rglob("*.*")} == before


def test_readers_see_the_old_list_during_and_after_an_interrupted_import(store):
    store()
    before = everyone()

    def batches():
        yield [("900000001", "Other", "", "", "", *[""] * 8)]
        assert everyone() == before
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        store_list(storage.list_file("2026-03", "combined"), batches(), lambda rows: None)
    assert everyone() == before
    assert len(list(storage.folder().iterdir())) == 1


def test_months_are_listed_and_removed(store, cli):
    store()
    store(TEXT, "list 2026-04.txt")
    assert cli("players", "remove", "2026-03").status == 0
    assert [each.month for each in stored_lists().lists] == ["2026-04"]
    assert cli("players", "remove", "2026-03").status == 2


def test_a_newer_or_damaged_database_is_named(store, cli):
    store()
    path = storage.stored_files()[0].path
    with closing(sqlite3.connect(path)) as database:
        database.execute("PRAGMA user_version = 99")
    assert "newer chessrate" in cli("players", "find", "elm").err
    path.write_bytes(b"x" * 5000)
    assert "import it again" in cli("players", "find", "elm").err


@needs_corpus
@pytest.mark.parametrize(
    ("name", "players", "fide_id", "rating", "born"),
    [
        ("combined_before_FOA_excerpt.txt", 3, 1701991, 2393, 1972),
        ("combined_excerpt.txt", 5, 10001492, 1638, 1974),
        ("combined_excerpt.xml", 2, 419214, 1736, None),
        ("single_excerpt.xml", 2, 88180085, 1415, 2011),
        ("single_standard_MAR26_excerpt.txt", 12, 7500327, 1974, None),
    ],
)
def test_excerpts_of_real_lists(cli, name, players, fide_id, rating, born):
    stored = cli("players", "import", CORPUS / "fide-lists" / name, "--kind", "standard", "--json")
    (player,) = find_players(fide_id).players
    assert (stored.json["lists"][0]["players"], player.standard.rating, player.birth_year) == (
        players,
        rating,
        born,
    )
