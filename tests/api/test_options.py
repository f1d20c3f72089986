"""An option either has its effect, or says why not."""

import json

import pytest

from chessrate import InputError, fide, rate
from chessrate.web import routes
from tests.samples import FOLDER, notes_of

TRF = FOLDER / "event.trf"


def test_every_output_is_written(cli, tmp_path):
    cli("elo", 1500, "W1600", "-o", tmp_path / "a.csv", "-o", tmp_path / "b.json")
    assert sorted(path.name for path in tmp_path.iterdir()) == ["a.csv", "b.json"]


def test_one_file_cannot_be_two_outputs(cli, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    ran = cli("rate", TRF, "--write-players", "a.csv", "-o", "./a.csv")
    assert (ran.status, "written twice" in ran.err, list(tmp_path.iterdir())) == (2, True, [])


def test_fide_has_no_tiers_of_k():
    with pytest.raises(InputError, match="whole number"):
        rate(TRF, k="new")


@pytest.mark.parametrize(
    ("system", "option"),
    [
        ("fide", {"start": 1200}),
        ("uschess", {"k": 20}),
        ("uschess", {"approved_fast": True}),
        ("elo", {"kind": "rapid"}),
        ("elo", {"norms": True}),
    ],
)
def test_an_option_with_no_effect_is_a_warning(system, option):
    first = rate(TRF, system=system, **option).events[0].messages[0]
    assert (first.code, first.level, first.field) == ("unused-option", "warning", *option)


def test_empty_text_is_not_given():
    assert rate(TRF, kind="", encoding="") == rate(TRF)
    assert fide(1600, "W1700", kind="") == fide(1600, "W1700")


def test_a_missing_system_is_called_missing():
    answer = routes.respond("page/event", json.dumps({"rating": 1500, "games": "W1600"}))[1]
    assert "The system is missing" in answer


def test_an_audits_cause_has_a_note_that_names_the_column():
    def row(number, before, after, outcome):
        return {
            "ordinal": number,
            "lastName": f"P{number}",
            "ratings": [{"ratingSystem": "R", "preRating": before, "postRating": after}],
            "roundOutcomes": [{"outcome": outcome, "opponentOrdinal": 3 - number}],
        }

    file = json.dumps({"items": [row(1, 1500, 1500, "Loss"), row(2, 1500, 1523, "Win")]})
    assert "(P1). Give floor in `players=`." in notes_of(rate(file.encode()))
