"""Entries as a form exports them. The children are made up."""

import pytest

import chessrate


def started(text, **options):
    return chessrate.tournament_new(text.encode(), rounds=3, system="uschess", **options)


@pytest.mark.parametrize(
    ("names", "cells"),
    [
        ("Player's First Name,Player's Last Name", "Ava,Smith"),
        ("Student First Name,Student Last Name", "Ava,Smith"),
        ("First name,Last name,Child's name", 'Pat,Jones,"Smith, Ava"'),
        ("Parent Name,Student's Full Name", 'Pat Jones,"Smith, Ava"'),
        ("Name,Name of player", 'Pat Jones,"Smith, Ava"'),
        ("Student", '"Smith, Ava"'),
        ("Name,Student", '"Smith, Ava",yes'),
    ],
)
@pytest.mark.parametrize(
    "others",
    [
        "Current Grade,School/Team,USCF ID (leave blank if none),USCF Rating (if any)",
        "What grade is your child in?,What school does your child attend?,USCF #,Current rating",
        "Grade Level,School Name,US Chess ID,US Chess Rating",
    ],
)
def test_a_forms_wording(names, cells, others):
    (ava,) = started(f"{names},{others}\n{cells},4,Oak Hill,30000037,778\n").players
    assert (ava.name, ava.grade, ava.club, ava.id, ava.rating) == (
        *("Smith, Ava", "4", "Oak Hill", "30000037", 778),
    )


@pytest.mark.parametrize(
    ("dates", "first"),
    [
        (("3/4/2018", "5/17/2018"), "2018-03-04"),
        (("3/4/2018", "17/5/2018"), "2018-04-03"),
        (("3.4.2018", "1.2.2018"), "2018-04-03"),
        (("3/4/55", "5/17/18"), "1955-03-04"),
        (("3/4/2018", "1/2/2018"), "2018"),
    ],
)
def test_one_birth_date_settles_the_order_of_the_others(dates, first):
    state = started("name,rating,dob\nAl,900,{}\nBo,800,{}\n".format(*dates))
    assert state.players[0].born == first
    assert ("Only the year is kept" in " ".join(state.notes)) == (first == "2018")


def test_a_section_may_be_typed_with_no_hyphen():
    state = started("name,section\nAl,K-3\nBo,k3\nCy,K-5\nDi,K5\n")
    assert [len(each.players) for each in (state, *state.other_sections)] == [2, 2]


def test_several_sections_are_set_at_once():
    state = started("name,section\nAl,K-3\nBo,K-3\nCy,K-5\nDi,K-5\n")
    state = chessrate.tournament_set([state, *state.other_sections], points="3,1,0")
    assert [each.scoring for each in (state, *state.other_sections)] == [(3, 1, 0)] * 2


def test_a_child_who_is_moved_counts_for_their_school_once():
    rows = "Big,1400,Oak,A\nAl,400,Oak,A\nBo,300,Elm,A\nCy,200,Oak,A\nDi,900,Elm,B\nEd,800,Elm,B\n"
    first = started(f"name,rating,school,section\n{rows}", top=2)
    (second,) = first.other_sections
    first = chessrate.tournament_pair(first, by_hand="1-3 2-4")
    moved = chessrate.tournament_move(
        chessrate.tournament_result(first, "1=1-0 2=1-0"), "Big", second
    )
    (oak,) = chessrate.standings(moved.text.encode()).teams
    assert (oak.players, oak.game_points) == (("Al", "Cy"), 1)
    assert moved.other_sections[0].players[0].club == "Oak"


def test_a_published_working_does_not_lead_back_to_a_birthday(cli, tmp_path):
    """2,607 days of age give a start of 356.88."""
    state = started("name,rating,born\nAl,900,\nBo,,2019-09-25\n", date="2026-11-14")
    state = chessrate.tournament_result(chessrate.tournament_pair(state), "1=1/2-1/2")
    (tmp_path / "a.trf").write_text(state.text, newline="")
    assert cli("rate", tmp_path / "a.trf", "--explain", "-o", tmp_path / "a.html").status == 0
    page = (tmp_path / "a.html").read_text("utf-8")
    assert ("50 x the age" in page, "356.8" in page, "357" in page) == (True, False, False)
