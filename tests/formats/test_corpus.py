"""Real files, which belong to other people and are not part of the project."""

import json
import re

import pytest

from chessrate import rate
from tests.published import agrees, load
from tests.samples import CORPUS, everyone, named, needs_corpus

pytestmark = needs_corpus
EXPECTED = json.loads((CORPUS / "expected.json").read_text()) if CORPUS.is_dir() else {}


def counts(result):
    scores = [game.score for player in everyone(result) for game in player.games]
    return {
        "players": len(everyone(result)),
        "decisive": scores.count(1),
        "drawn": scores.count(0.5) / 2,
    }


@pytest.mark.parametrize("name", EXPECTED)
def test_expected_counts(name):
    assert counts(rate(CORPUS / name, system="elo")).items() >= EXPECTED[name].items()
    assert everyone(rate(CORPUS / name))


@pytest.mark.parametrize(
    ("name", "players"),
    [
        ("tables/cr_arad2026_a_crosstable.html", 209),
        ("tables/cr_crosstable_2025_top150.xlsx", 150),
        ("tables/cr_list_2018.xlsx", 150),
        ("tables/cr_moscow_open_2018.csv", 220),
        ("tables/cr_sinquefield_2014_dutch.csv", 6),
        ("tables/cr_ussa2026_roundrobin_crosstable.html", 9),
        ("tables/swissperfect_gonzaga_2010.txt", 56),
        ("tables/swissperfect_limerick_2009.txt", 18),
        ("tables/vega12_crosstable.txt", 9),
        ("uschess/msa_crosstable.html", 18),
        ("uschess/rating_report.txt", 25),
        ("uschess/wintd_crosstable.txt", 7),
        ("uschess/standings_2026-05-29_ladder.json", 116),
    ],
)
def test_results_add_up_to_the_files_own_points(name, players):
    found = everyone(rate(CORPUS / name, system="elo"))
    sums = [sum(g.score for g in p.games) + sum(u.points for u in p.unplayed) for p in found]
    assert (len(found), sums) == (players, [player.points for player in found])


@pytest.mark.parametrize(
    ("name", "games"),
    [("club_games_2023.csv", 70), ("school_ladder.csv", 104), ("cr_frome2026_open_r1.html", 13)],
)
def test_lists_of_games(name, games):
    found = counts(rate(CORPUS / "tables" / name))
    assert found["decisive"] + found["drawn"] == games


def test_player_cards():
    card = named(rate(CORPUS / "tables/cr_player_card_2025.txt", date="2025-10-05"), "L'ami")
    assert (card.change, card.performance, card.score, card.audit.agrees) == (1.9, 2631, 6.5, True)
    russian = everyone(rate(CORPUS / "tables/cr_player_card_russian.html"))[0]
    assert (russian.number, russian.rating, russian.score) == (8, 1180, 7.5)


def test_the_directors_two_exports_of_one_section_agree():
    from_dbf = rate(CORPUS / "uschess/dbf").events
    from_swisssys = rate(CORPUS / "uschess/swisssys_one_section.sjson").events
    assert [len(event.players) for event in from_dbf[::2]] == [16, 18, 14, 16]
    assert [event.kind for event in from_dbf] == ["regular", "quick"] * 4
    ratings = [
        [p.new_rating_exact for p in events[0].players] for events in (from_dbf, from_swisssys)
    ]
    assert ratings[0] == ratings[1]


@pytest.mark.parametrize(
    ("file", "case"),
    [
        ("standings_2025-08-31_u1500.json", "2025-08-31-u1500-R"),
        ("standings_2025-08-31_u1500.json", "2025-08-31-u1500-Q"),
        ("standings_2026-03-29_extra_games.json", "2026-03-29-extra-games-R"),
        ("standings_2026-03-29_u1800.json", "2026-03-29-u1800-R"),
        ("standings_2026-05-29_ladder.json", "2026-05-29-ladder-R"),
        ("msa_crosstable.html", "2025-07-10-open-R"),
        ("rating_report.txt", "2025-undated-report-R"),
    ],
)
def test_official_results_without_the_official_figures(file, case):
    section = load(f"uschess/{case}.json")
    text = (CORPUS / "uschess" / file).read_text()
    text = re.sub(r'"postRating(Decimal)?":', r'"removed\1":', text)
    overrides = [
        {"number": player["pair"]} | {k: v for k, v in player["inferred"].items() if k != "why"}
        for player in section["players"]
        if "inferred" in player and "not fitted" not in player["inferred"].get("why", "")
    ]
    result = rate(
        text.encode(), players=overrides, date=section["end_date"] or section["rules_date"]
    )
    ours = {player.number: player for player in result.events[section["system"] == "Q"].players}
    assert [p["pair"] for p in section["players"] if not agrees(ours[p["pair"]], p)] == []
