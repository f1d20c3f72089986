"""A system that is registered from one module works in every way in, with nothing else touched."""

import json

import pytest

from chessrate import rate, systems, tournament_new, tournament_pair, tournament_result
from chessrate.web import assets, routes
from tests.samples import FOLDER, named

TRF = FOLDER / "event.trf"


@pytest.fixture(autouse=True)
def ladder(monkeypatch):
    monkeypatch.setattr(systems, "_MODULES", dict(systems._MODULES))
    systems.register("ladder", "tests.systems.ladder")


def test_it_rates_a_player(cli):
    out = cli("ladder", 1500, "W1400", "W1600", "D1500").out
    assert out.startswith("1500 -> 1520  (+20)\nMade-up Ladder")
    assert "--step sets it" in out
    assert cli("ladder", 1500, "L1400", "--step", 3, "--json").json["new_rating"] == 1497


def test_it_has_a_route_and_fields_on_the_page():
    _, answer = routes.respond("api/ladder", '{"rating": 1500, "games": "W1400", "step": 7}')
    assert json.loads(answer)["new_rating"] == 1507
    _, answer = routes.respond(
        "page/event",
        json.dumps(
            {"system": "ladder", "rating": 900, "rows": [{"result": "W", "opponent": "800"}]}
        ),
    )
    assert json.loads(answer)["result"]["notes"] == ["A step is 10. “Step” sets it."]
    assert b'"label": "Step"' in assets.app_files(None)["settings.js"]


def test_it_rates_a_tournament():
    result = rate(TRF, system="ladder", players=[{"name": "Ben Brühl", "step": 50}])
    # Alder has two wins and a draw, and Brühl a loss and two draws.
    assert [named(result, name).new_rating for name in ("Alder", "Brühl")] == [2120, 1900]


def test_it_takes_its_own_federations_records_from_a_trf():
    record = f"ZZZ    1{'':40}1234{'':5}{'Z-17':>11}\n"
    file = (TRF.read_text("utf-8") + record).encode()
    own, usual = (named(rate(file, system=name), "Alder") for name in ("ladder", "fide"))
    assert [(own.rating, own.id), (usual.rating, usual.id)] == [(1234, "Z-17"), (2100, "900000001")]


def test_an_event_is_run_on_its_ratings_and_ids():
    entries = [{"name": "Ann", "rating": 900, "id": "Z-1"}, {"name": "Bo", "rating": 800}]
    state = tournament_pair(tournament_new(entries, system="ladder", round_robin=True))
    state = tournament_result(state, "1=1-0")
    ann = named(rate(state.text.encode()), "Ann")
    assert (state.players[0].id, ann.system, ann.id, ann.new_rating) == (
        "Z-1",
        "ladder",
        "Z-1",
        910,
    )


def test_it_gets_its_reports(cli, tmp_path):
    files = [tmp_path / f"report.{extension}" for extension in ("html", "csv", "xlsx", "json")]
    outputs = [word for file in files for word in ("-o", file)]
    table = ["--write-players", tmp_path / "players.csv"]
    ran = cli("rate", TRF, "--system", "ladder", "--step", 100, *outputs, *table)
    assert ("Made-up Ladder" in ran.out, "2300" in ran.out) == (True, True), ran.err
    assert "Made-up Ladder" in files[0].read_text("utf-8")
    assert all(file.exists() for file in files)
