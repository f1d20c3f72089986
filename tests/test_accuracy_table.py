"""The counts in docs/accuracy.md are the ones that the code achieves."""

from pathlib import Path

import pytest

from tests import published
from tests.published import agrees, load, national, rate_uschess_section
from tests.published.national import NEW, OLD

PAGE = Path(__file__).parent.parent / "docs" / "accuracy.md"


def documented(label):
    line = next(line for line in PAGE.read_text("utf-8").splitlines() if f"| {label}" in line)
    return line.split("|")[2].strip()


def tally(verdicts):
    verdicts = list(verdicts)
    return f"{sum(verdicts)} of {len(verdicts)}"


def test_fide_rows():
    periods = [(p, published.rate_period(p)) for p in load("fide/periods.json")]
    games = sum(len(result.games) for _, result in periods)
    assert documented("FIDE: games") == f"{games} of {games}"
    assert documented("FIDE: the next list") == tally(
        result.new_rating == period["next_list_rating"]
        for period, result in periods
        if period["next_list_rating"]
    )
    assert documented("FIDE: its online calculator") == tally(
        published.rate_calculator_row(row).change == float(row["calculator_says"])
        for row in load("fide/official_calculator_2026-10.csv")
    )


def test_uschess_rows():
    verdicts = {"decimal": [], "integer": [], "inferred": []}
    for name in published.USCHESS_SECTIONS:
        section = load(f"uschess/{name}.json")
        plain = rate_uschess_section(section, with_inferred=False)
        helped = rate_uschess_section(section, with_inferred=True)
        for player in section["players"]:
            verdicts[section["precision"]].append(agrees(plain[player["pair"]], player))
            if not agrees(plain[player["pair"]], player):
                verdicts["inferred"].append(agrees(helped[player["pair"]], player))
    assert documented("US Chess: published inputs with decimals") == tally(verdicts["decimal"])
    assert documented("US Chess: published whole numbers") == tally(verdicts["integer"])
    assert documented("US Chess: the rest") == tally(verdicts["inferred"])


@pytest.mark.parametrize(
    ("label", "pairs"),
    [
        ("DWZ until June 2026: rows of players' cards", national.dwz_cards),
        ("DWZ until June 2026: from", lambda: national.dwz_events(OLD, "dwz/old_events")),
        ("DWZ until June 2026: a third", lambda: national.dwz_events(OLD, "dwz/old_third_party")),
        ("DWZ: real events", lambda: national.dwz_events(NEW, "dwz/2026_event", "dwz/2026_portal")),
        ("DWZ: expected scores", national.dwz_expected_scores),
        ("DWZ: the one-off rise", national.dwz_rises),
        ("DWZ: the regulations' worked example", national.dwz_worked_example),
        ("CFC: events", national.cfc_events),
    ],
)
def test_national_rows(label, pairs):
    assert documented(label) == tally(ours == theirs for ours, theirs in pairs())
