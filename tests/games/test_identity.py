from itertools import permutations

import pytest

from chessrate import InputError, career, history, rate
from tests.samples import both_ways, everyone, text_of


def table(*rows, header="white,black,result"):
    return "\n".join([header, *rows, ""]).encode()


def games_by_name(result):
    players = result.players if hasattr(result, "last_day") else everyone(result)
    return {p.name: p.games if isinstance(p.games, int) else len(p.games) for p in players}


@both_ways
@pytest.mark.parametrize(
    "names",
    [
        ("Ada Alder", "Alder, Ada", "Alder Ada"),
        ("Müller, Jo", "Jo Mueller", "Muller, Jo"),
        ("FM Ada Alder", "Ada Alder", "WIM Alder, Ada"),
        ("J. Smith", "Smith, J", "j smith"),
        ("Ada (1850)", "Ada (1862)", "Ada"),
    ],
)
def test_spellings_of_one_name_in_any_order(read, names):
    for order in permutations(names):
        result = read(table(*(f'"{name}",Bo,1-0' for name in order)))
        assert list(games_by_name(result).values()) == [3, 3]


@both_ways
@pytest.mark.parametrize(
    "names",
    [
        ("Li Wei", "Wei Li"),
        ("GM Smith", "Smith"),
        ("Martin, Thomas", "Thomas, Martin"),
        ("Jo Smith", "Joe Smith"),
        ("john_doe", "john-doe"),
        ("Engine 1.7", "Engine 17"),
        ("Engine C+", "Engine C++"),
    ],
)
def test_names_of_two_people(read, names):
    result = read(table(*(f'"{name}",Bo,1-0' for name in names)))
    assert games_by_name(result) == {names[0]: 1, names[1]: 1, "Bo": 2}


@both_ways
@pytest.mark.parametrize("names", [("Sam (2012)", "Sam (2014)"), ("Li Wei", "Wei, Li")])
def test_two_who_played_each_other_are_two(read, names):
    rows = [f'"{names[0]}",Bo,1-0', f'"{names[1]}",Cy,0-1', '"{}","{}",1-0'.format(*names)]
    for order in permutations(rows):
        assert games_by_name(read(table(*order))) == {names[0]: 2, names[1]: 2, "Bo": 1, "Cy": 1}


def test_brackets_that_tell_two_apart_are_not_ratings():
    assert [each.rating for each in history(table("Sam (2012),Sam (2014),1-0")).players] == [
        1516,
        1484,
    ]


@both_ways
def test_an_id_joins_a_name_to_another_spelling_whenever_it_is_given(read):
    rows = [
        '"Alder,A",Bo,1-0,',
        '"Alder,A",Bo,1-0,9001',
        "Ada Alder,Bo,1-0,",
        "Ada Alder,Bo,1-0,9001",
    ]
    for order in permutations(rows):
        result = read(table(*order, header="white,black,result,white_id"))
        assert list(games_by_name(result).values()) == [4, 4]


@pytest.mark.parametrize("last", ["Ada,Di,1-0,,Spring,", "Ada,Di,1-0,,Summer,1900"])
def test_a_namesake_with_no_id_is_shown_by_the_event_or_the_rating(last):
    rows = ["Ada,Bo,1-0,9001,Winter,1500", "Ada,Cy,1-0,9002,Spring,1900", last]
    for order in permutations(rows):
        file = table(*order, header="white,black,result,white_id,event,white_rating")
        games = games_by_name(history(file))
        assert (games["Ada (ID 9001)"], games["Ada (ID 9002)"]) == (1, 2)
        assert career(file, player=9002).careers[0].games == 2
        assert (
            sum(len(p.games) for e in rate(file).events for p in e.players if p.id == "9002") == 2
        )


def test_an_opponents_namesake_changes_no_career():
    rows = ["Ada,Bo,1-0,9001", "Ada,Bo,1-0,9002", "Ada,Bo,0-1,"]
    file = table(*rows, header="white,black,result,white_id")
    assert career(file, player="Bo", rating=1500).careers[0].games == 3
    with pytest.raises(InputError, match="has no ID here"):
        career(file, player=9001, rating=1500)


@both_ways
def test_small_ids_hold_within_one_event_only(read):
    header = "event,white,black,result,white_id"
    one = read(table("A,Ada,Bo,1-0,1", "A,Ada,Cy,1-0,2", header=header))
    two = history(table("A,Ada,Bo,1-0,1", "B,Ada,Cy,1-0,2", header=header))
    assert (len(one.rows()), len(two.rows())) == (4, 3)


def test_namesakes_in_a_crosstable_are_two_and_a_member_is_one():
    namesakes = text_of("msa.txt").replace("EVE ELM ", "CY CEDAR").encode()
    assert {"CY CEDAR (USA 90000003)", "CY CEDAR (USA 90000005)"} < games_by_name(
        history(namesakes)
    ).keys()
    respelt = text_of("msa.txt").replace("EVE ELM ", "EVA ELM ").encode()
    assert len(history([text_of("msa.txt").encode(), respelt], repeats=False).players) == 5


def test_two_rows_of_a_list_stay_two_players():
    start = table("Müller,1600", "Muller,1400", header="name,rating")
    result = history(table("Muller,Bo,1/2"), initial=start)
    assert games_by_name(result) == {"Müller": 0, "Bo": 1, "Muller": 1}


def test_a_slip_in_the_owners_name_loses_no_game():
    rows = [f'2026-03-0{day},"Berg, Anna",P{day},1-0' for day in range(1, 6)]
    file = table(*rows, '2026-03-07,Bo,"Berg, A.",0-1', header="date,white,black,result")
    assert career(file, rating=1500).careers[0].score == 6
