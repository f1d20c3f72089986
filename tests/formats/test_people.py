"""Entries, starting lists and players tables, which share one reader."""

import pytest

from chessrate import InputError, history, rate, tournament_new
from tests.samples import FAULTS, named, text_of

BOTH = "Name,FIDE ID,FIDE Rating,USCF ID,USCF Rating\nAnn Alder,900000001,2010,12345678,2100\n"
GAME = b"white,black,result\nAnn Alder,Bo Birch,1-0\n"


def entered(table, system="fide"):
    table = table.encode() if isinstance(table, str) else table
    return tournament_new(table, rounds=1, system=system).players


def as_entry(table):
    return entered(table, "elo")[0].rating


def as_starting_list(table):
    # Against 1500, the gain is under a point for K = 1.
    return int(history(GAME, initial=table.encode(), k=1).players[0].rating)


def as_players_table(table):
    return named(rate(GAME, players=table.encode()), "Alder").rating


@pytest.mark.parametrize("read", [as_entry, as_starting_list, as_players_table])
@pytest.mark.parametrize(
    "table",
    [
        "Spieler;TWZ\nAnn Alder;2100\n",
        "Grade,Full name,Elo\n8,Ann Alder,2100\n",
        "Name,FIDE Rating,Rating\nAnn Alder,2010,2100\n",
        "Name,Elo,Rtg\nAnn Alder,2100,2100\n",
        "<html><h2>Club</h2><table><tr><th>Name<th>Rtg<tr><td>Ann Alder<td>2100</table><h3>End",
    ],
)
def test_one_table_gives_one_rating(read, table):
    assert read(table) == 2100


@pytest.mark.parametrize("read", [as_entry, as_starting_list, as_players_table])
def test_columns_that_compete_are_asked_about(read):
    with pytest.raises(InputError, match="line 1: The rating may be under 'Elo' or 'Rapid'"):
        read("Name,Elo,Rapid\nAnn Alder,2100,2000\n")


@pytest.mark.parametrize(
    "table", [BOTH, "Name,USCF,FIDE,US Chess no.,FIDE\nAnn Alder,2100,2010,12345678,900000001\n"]
)
@pytest.mark.parametrize(
    ("system", "own"), [("fide", ("900000001", 2010)), ("uschess", ("12345678", 2100))]
)
def test_the_events_system_chooses_the_columns(table, system, own):
    (ann,) = entered(table, system)
    assert (str(ann.id), ann.rating) == own
    ann = named(rate(GAME, players=table.encode(), system=system), "Alder")
    assert (ann.id, ann.rating) == own


@pytest.mark.parametrize(("system", "rating"), [("fide", 2010), ("uschess", 2100)])
def test_it_chooses_in_a_crosstable_too(system, rating):
    table = b"No,Name,USCF,FIDE,1\n1,Ann Alder,2100,2010,2w1\n2,Bo Birch,1800,1750,1b0\n"
    assert named(rate(table, system=system), "Alder").rating == rating


def test_another_federations_rating_seeds_an_event_but_corrects_none():
    table = "Name,USCF ID,USCF Rating\nAnn Alder,12345678,2000\n"
    assert [(each.id, each.rating) for each in entered(table)] == [(None, 2000)]
    event = text_of("crosstable.csv").encode()
    assert named(rate(event, players=table.encode()), "Alder").rating == 2100


@pytest.mark.parametrize(
    ("table", "rating"),
    [
        ("Name,Grade\nAnn,8\n", None),
        ("Name,Grade\nAnn,185\n", 185),
        ("Name,Luku\nAnn,1850\n", 1850),
        ("Name,Jg\nAnn,2012\n", None),
        ("Name,Email,Town,What is your rating?\nAnn,a@example.org,Ely,1850\n", 1850),
        ("Name,Fee\nAnn,1500\nBo,1500\nCy,1500\n", None),
    ],
)
def test_cells_decide_under_other_headings(table, rating):
    assert entered(table)[0].rating == rating


def test_figures_that_may_be_ratings_are_asked_about():
    with pytest.raises(InputError, match="'Postcode' may hold the players' ratings"):
        entered("Name,Email,Town,Postcode\nAnn,a@example.org,Ely,3000\n")


@pytest.mark.parametrize(
    ("table", "name"),
    [
        ("Name,Surname\nAda,Alder\n", "Alder, Ada"),
        ("Nom,Prénom\nAlder,Ada\n", "Alder, Ada"),
        ("Vorname,Nachname\nAda,Alder\n", "Alder, Ada"),
        ("Name,Surname\nAda Alder,Alder\n", "Ada Alder"),
        ("Name,First name\nAda Alder,Ada\n", "Ada Alder"),
    ],
)
def test_a_name_in_two_columns(table, name):
    assert entered(table)[0].name == name


@pytest.mark.parametrize(
    ("name", "ratings"),
    [
        ("starting-list.xlsx", [1900, 1850, 1800, 1750, 1700, 1650]),
        ("players.html", [1900, 1850, 1800, 1750, 1700, 1650]),
        ("sign-up.csv", [1750, 1600, 1450, 1300, 900, None]),
        ("pasted-entries.txt", [2312, None, None]),
    ],
)
def test_entry_lists_as_they_come(name, ratings):
    assert [each.rating for each in entered(FAULTS / name)] == ratings


def test_swisssyss_import_file_is_refused_by_name():
    with pytest.raises(InputError, match="SwissSys"):
        entered(FAULTS / "key-value-entries.txt")
