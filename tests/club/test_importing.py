"""A file that is dropped on a club adds only what is new, and never doubles or drops unsaid."""

import random

import pytest

from chessrate.games.review import CORRECTED, DELETED, UNMATCHED
from tests.club.organiser import UNDATED, Organiser, sheet
from tests.formats.test_every_format import SAMPLES
from tests.replay.helpers import ratings
from tests.samples import EXAMPLES, FOLDER

LADDER = (EXAMPLES / "club-ladder.csv").read_bytes()
JANUARY = [
    "2026-01-08,Ann,Bob,1-0",
    "2026-01-08,Cy,Di,1/2-1/2",
    "2026-01-15,Bob,Cy,0-1",
    "2026-01-15,Di,Ann,0-1",
]
LATER = "2026-02-05,Bob,Di,1-0"


@pytest.fixture
def club():
    return Organiser(sheet(*JANUARY))


def answers(summary):
    return [question["answer"] for question in summary["questions"]]


@pytest.mark.parametrize("name", SAMPLES)
def test_any_file_gives_the_list_of_history_and_adds_nothing_twice(name):
    content = (FOLDER / name).read_bytes()
    club = Organiser(content)
    assert club.ratings() == pytest.approx(ratings(content))
    assert club.offer(content)["changes"] == {}


@pytest.mark.parametrize("options", [{"k": "tiers"}, {"system": "glicko2"}])
def test_a_growing_spreadsheet_gives_the_list_of_the_whole(options):
    header, *rows = LADDER.decode().splitlines()
    club = Organiser(**options)
    added = [club.drop(sheet(*rows[:end], header=header))["added"]["count"] for end in (2, 31, 68)]
    assert added == [2, 29, 37]
    assert club.ratings() == pytest.approx(ratings(LADDER, **options))


def test_two_identical_games_on_one_night_are_two(club):
    summary = club.drop(sheet(*JANUARY, JANUARY[3]))
    assert (summary["added"]["games"], summary["known"]) == (["Di 0-1 Ann on 2026-01-15"], 4)
    club.delete(3)
    summary = club.drop(sheet(*JANUARY, JANUARY[3]))
    assert (summary["changes"], summary["others"][DELETED]["count"]) == ({}, 1)


def test_corrections_and_deletions_stand(club):
    club.correct(0, result="0-1")
    club.delete(1)
    summary = club.drop(sheet(*JANUARY, LATER))
    assert summary["others"][CORRECTED]["games"] == ["Ann 1-0 Bob on 2026-01-08"]
    assert summary["others"][DELETED]["games"] == ["Cy ½-½ Di on 2026-01-08"]
    expected = ["2026-01-08,Ann,Bob,0-1", *JANUARY[2:], LATER]
    assert club.rows() == expected
    # The spreadsheet catches up.
    assert club.drop(sheet(*expected))["questions"] == []
    assert club.rows() == expected


def test_renamed_and_merged_members_are_known_by_either_name(club):
    club.edit("Ann", name="Ann Alder")
    club.mark("Di", into=club.key("Bob"))
    club.drop(sheet(*JANUARY, "2026-02-05,Ann,Di,1-0"))
    before = club.rows()
    assert (len(before), before[-1]) == (5, "2026-02-05,Ann Alder,Bob,1-0")
    summary = club.drop(sheet(*before))
    assert (summary["known"], summary["newcomers"], club.rows()) == (5, [], before)


def test_a_name_that_changed_in_the_file_can_be_put_to_its_member(club):
    renamed = sheet(*(row.replace("Bob", "Robert") for row in JANUARY))
    assert club.offer(renamed)["names"] == [["Robert", ""]]
    summary = club.drop(renamed, names={"Robert": club.key("Bob")})
    assert (summary["known"], club.rows()) == (4, JANUARY)
    assert club.offer(renamed)["names"] == []


@pytest.mark.parametrize(
    "changed",
    ["2026-01-15,Bob,Cy,1-0", "2026-01-16,Bob,Cy,0-1", "2026-01-15,Eve,Cy,0-1"],
    ids=["result", "date", "player"],
)
@pytest.mark.parametrize("answer", [None, "ours", "both"])
def test_a_changed_row_is_asked_about_once(club, changed, answer):
    rows = [*JANUARY[:2], changed, JANUARY[3]]
    summary = club.drop(sheet(*rows), answers={club.kept("game")[2][0]: answer})
    assert answers(summary) == [answer or "theirs"]
    assert club.rows() == {None: rows, "ours": JANUARY, "both": [*JANUARY, changed]}[answer]
    again = club.offer(sheet(*rows))
    assert (again["questions"], again["changes"]) == ([], {})


@pytest.mark.parametrize(("answer", "left"), [(None, 4), ("delete", 3)])
def test_a_row_that_has_gone_is_kept_unless_told(club, answer, left):
    summary = club.drop(sheet(*JANUARY[1:]), answers={"missing": answer})
    assert summary["questions"][0]["games"] == ["Ann 1-0 Bob on 2026-01-08"]
    assert len(club.rows()) == left
    assert club.offer(sheet(*JANUARY[1:]))["questions"] == []


def test_a_new_months_file_is_all_new_though_its_games_look_alike(club):
    february = [row.replace("-01-", "-02-") for row in JANUARY[:3]]
    assert club.drop(sheet(*february))["questions"] == []
    assert club.rows() == JANUARY + february


@pytest.mark.parametrize(
    ("row", "answer", "taken"),
    [
        (JANUARY[3], None, "same"),
        (JANUARY[3], "new", "new"),
        ("2026-01-15,Ann,Di,1-0", None, "new"),
    ],
    ids=["identical", "played again", "a return game"],
)
def test_a_game_like_one_from_another_file_is_asked_about(club, row, answer, taken):
    blitz = sheet(row, "2026-01-15,Bob,Di,1-0")
    assert answers(club.drop(blitz, answers={"elsewhere": answer})) == [taken]
    assert len(club.rows()) == {"same": 5, "new": 6}[taken]
    assert club.offer(blitz)["changes"] == {}
    assert len(club.offer(blitz)["questions"]) == (taken == "same")
    assert club.offer(sheet(*JANUARY))["questions"] == []


def test_a_return_round_in_its_own_file_does_not_replace_the_first():
    rounds = [JANUARY[:2], ["2026-01-08,Bob,Ann,0-1", "2026-01-08,Di,Cy,1-0"]]
    club = Organiser(sheet(*rounds[0]))
    club.drop(sheet(*rounds[1]))
    assert club.rows() == rounds[0] + rounds[1]


def test_old_rows_cut_from_a_sheet_are_not_taken_for_new_ones(club):
    club.drop(sheet(*JANUARY[2:], "2026-02-05,Ann,Bob,1-0"))
    assert club.rows() == [*JANUARY, "2026-02-05,Ann,Bob,1-0"]


@pytest.mark.parametrize(
    ("entered", "asked", "games"),
    [
        ("2026-02-05,Di,Bob,0-1", [], 5),
        ("2026-02-06,Bob,Di,1-0", ["ours"], 5),
        ("2026-02-05,Bob,Di,0-1", ["ours"], 5),
        ("2026-02-05,Di,Bob,1-0", ["both"], 6),
        ("2026-02-12,Bob,Di,1-0", [], 6),
    ],
    ids=["same", "a day late", "another result", "a return game", "next week"],
)
def test_a_game_that_was_entered_by_hand_and_is_in_the_file(club, entered, asked, games):
    club.play(entered)
    summary = club.drop(sheet(*JANUARY, LATER))
    assert (answers(summary), len(club.rows())) == (asked, games)
    assert club.offer(sheet(*JANUARY, LATER))["changes"] == {}


@pytest.mark.parametrize("day", ["2026-02-05", "2026-02-06", "2026-02-04", ""])
@pytest.mark.parametrize("name", ["Eve Elm", "Eve Elmm", "Eva Elm", "E. Elm"])
def test_a_game_entered_by_hand_is_not_doubled_by_a_slip_in_the_file(club, day, name):
    club.edit(None, name="Eve Elm")
    club.play("2026-02-05,Eve Elm,Di,1-0")
    file = sheet(f"{day},{name},Di,1-0") if day else sheet(f"{name},Di,1-0", header=UNDATED)
    assert club.drop(file)["newcomers"] == []
    assert club.rows() == [*JANUARY, "2026-02-05,Eve Elm,Di,1-0"]
    club.drop(file)
    assert len(club.rows()) == 5


@pytest.mark.parametrize(("answer", "games"), [(None, 5), ("new", 6)])
def test_merging_finds_a_game_that_was_kept_under_both_names(club, answer, games):
    club.play(LATER)
    summary = club.drop(sheet(LATER.replace("Bob", "Robert")))
    assert summary["others"][UNMATCHED]["games"] == ["Bob 1-0 Di on 2026-02-05"]
    club.merge("Robert", "Bob", answers={"twins": answer})
    assert len(club.rows()) == games
    assert club.offer(sheet(LATER.replace("Bob", "Robert")))["added"]["count"] == 0


def test_merged_members_of_a_starting_list_keep_the_games_of_both():
    club = Organiser(sheet("Ann,1600,10", "Anne,1500,4", "Bob,1400,7", header="name,rating,games"))
    club.merge("Anne", "Ann")
    assert {p["name"]: p["career_games"] for p in club.result()["players"]} == {"Ann": 14, "Bob": 7}


def test_a_workbook_carries_how_the_spreadsheet_is_read():
    both = (FOLDER.parent / "faults" / "club-both-sides.csv").read_bytes()
    club = Organiser()
    club.drop(both, both_sides=True)
    book = club.download("club", "xlsx", reading={"both_sides": "yes", "columns": ""})
    successor = Organiser(book)
    assert successor.fields["reading"] == {"both_sides": "yes"}
    assert successor.offer(both, **successor.fields["reading"])["added"]["count"] == 0
    assert ratings(book) == pytest.approx(club.ratings())


def test_undated_rows_are_known_by_their_order():
    rows = [row.partition(",")[2] for row in JANUARY]
    club = Organiser(sheet(*rows, header=UNDATED))
    summary = club.drop(sheet(*rows, rows[0], header=UNDATED))
    assert (answers(summary), summary["added"]["count"]) == (["same"], 1)
    another = sheet(rows[2], "Ann,Cy,1-0", rows[0], header=UNDATED)
    assert club.offer(another, answers={"undated": "same"})["added"]["count"] == 1
    summary = club.drop(another)
    assert (answers(summary), summary["added"]["count"]) == (["new"], 3)
    assert club.offer(another)["changes"] == {}


def test_an_undated_row_may_be_a_game_that_was_entered_by_hand():
    rows = [row.partition(",")[2] for row in [*JANUARY, LATER]]
    club = Organiser(sheet(*rows[:4], header=UNDATED))
    club.play(LATER)
    assert answers(club.drop(sheet(*rows, header=UNDATED))) == ["same", "ours"]
    assert club.rows()[4:] == [LATER]
    assert club.offer(sheet(*rows, header=UNDATED))["changes"] == {}


def test_an_undated_sheet_that_gains_dates_is_not_doubled():
    club = Organiser(sheet(*(row.partition(",")[2] for row in JANUARY), header=UNDATED))
    club.drop(sheet(*JANUARY, LATER))
    assert club.rows() == [*JANUARY, LATER]


def test_undated_games_join_a_dated_club_on_the_day_given(club):
    tonight = sheet("Ann,Bob,1-0", header=UNDATED)
    assert club.drop(tonight, day="2026-03-05")["needs_day"]
    assert club.rows()[-1] == "2026-03-05,Ann,Bob,1-0"
    assert answers(club.offer(tonight)) == ["same"]


@pytest.mark.parametrize("seed", range(10))
def test_following_an_edited_spreadsheet_gives_its_games(seed):
    chance = random.Random(seed)

    def row(day):
        pair = ",".join(chance.sample(["Ann", "Bob", "Cy", "Di"], 2))
        return f"2026-01-{day:02},{pair},{chance.choice(['1-0', '0-1', '1/2-1/2'])}"

    rows = [row(1 + number // 5) for number in range(20)]
    club = Organiser(sheet(*rows))
    for day in range(5, 9):
        del rows[chance.randrange(len(rows))]
        changed = chance.randrange(len(rows))
        rows[changed] = row(int(rows[changed][8:10]))
        rows += [row(day) for _ in range(4)]
        inserted = chance.randrange(len(rows))
        rows.insert(inserted, row(int(rows[inserted][8:10])))
        club.drop(sheet(*rows), answers={"missing": "delete", "order": "theirs"})
        assert sorted(club.rows()) == sorted(rows)
        assert club.ratings() == pytest.approx(ratings(sheet(*rows)))


def test_a_tournaments_names_are_put_to_members_and_its_ratings_wait():
    club = Organiser(LADDER, file_ratings="no")
    club.edit(None, name="Zed Zelkova")
    rows = ['2026-06-06,"Alder, Ada","Zelkova, Zed",1-0,2200,1900']
    summary = club.drop(sheet(*rows, header="date,white,black,result,white_elo,black_elo"))
    assert club.rows()[-1] == "2026-06-06,Ada Alder,Zed Zelkova,1-0"
    assert "not used for 1 newcomer" in summary["notes"][0]
    club.options["file_ratings"] = True
    start = sheet("Zed Zelkova,1900", header="name,rating")
    whole = ratings([LADDER, sheet("2026-06-06,Ada Alder,Zed Zelkova,1-0")], initial=start)
    assert club.ratings() == pytest.approx(whole)


def test_an_entrant_who_played_no_game_does_not_join():
    header = "white,black,result,white_fide_id,black_fide_id"
    summary = Organiser().offer(
        sheet("Ann,Bob,1-0,1001,1002", "Ann,Cy,+/-,1001,1003", header=header)
    )
    assert summary["newcomers"] == ["Ann", "Bob"]


def test_fide_ids_join_spellings_and_part_namesakes():
    header = "date,white,black,result,white_fide_id,black_fide_id"
    club = Organiser(sheet("2026-01-08,Ann Alder,Bob,1-0,1001,1002", header=header))
    club.drop(sheet("2026-02-05,A. Alder,Bob,1-0,1001,1003", header=header))
    assert club.rows()[-1] == "2026-02-05,Ann Alder,Bob (ID 1003),1-0"
    assert len(club.ratings()) == 3


def test_aliases_that_a_file_was_read_with_are_remembered():
    club = Organiser()
    club.drop(sheet(*JANUARY), alias=["Di=Diana"], hide=["Cy"])
    assert club.drop(sheet(*JANUARY, LATER))["added"]["count"] == 1
    assert set(club.ratings()) == {"Ann", "Bob", "Diana"}


def test_a_bad_row_is_pointed_to_and_can_be_skipped(club):
    bad = sheet(LATER, "2026-02-05,Ann,Cy,maybe")
    assert club.offer(bad, status=400)["place"]["line"] == 3
    summary = club.offer(bad, skip_bad_rows=True)
    assert (summary["added"]["count"], "1 bad row" in summary["notes"][0]) == (1, True)


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        (sheet(*JANUARY * 2), "up to 5 games"),
        (sheet("2026-01-08,Ann+Bob,Cy+Di,1-0"), "teams"),
        (sheet("Ann,Bob,3,0", header="player1,player2,score1,score2"), "scores"),
    ],
    ids=["large", "teams", "scores"],
)
def test_what_a_club_cannot_hold_is_said(monkeypatch, content, reason):
    monkeypatch.setattr("chessrate.club.incoming.MOST_GAMES", 5)
    assert reason in Organiser().offer(content)["cannot_keep"]


def test_rows_that_are_no_games_are_counted(club):
    summary = club.offer(sheet(LATER, "2026-02-05,Ann,Cy,+/-", "2026-02-05,Ann,Di,"))
    assert summary["notes"] == ["Left out as byes, forfeits or unfinished: 2 games."]


def test_a_member_who_was_renamed_on_another_device_is_not_doubled(club):
    other = Organiser(club.workbook())
    other.edit("Bob", name="Robert")
    other.play("2026-02-05,Robert,Di,1-0")
    assert club.drop(other.workbook())["names"] == [["Robert", club.key("Bob")]]
    assert club.rows() == [*JANUARY, LATER]


def test_a_file_that_may_be_misread_is_not_taken_unasked():
    both = (FOLDER.parent / "faults" / "club-both-sides.csv").read_bytes()
    assert Organiser().offer(both)["may_be_misread"]
    assert not Organiser().offer(both, both_sides=True)["may_be_misread"]
    assert not Organiser().offer(LADDER)["may_be_misread"]
