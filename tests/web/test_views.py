"""Every view, over both transports, against the command's own figures."""

import re

from playwright.sync_api import expect

from tests.api.test_tournament_norms import OPEN
from tests.samples import EXAMPLES
from tests.web.driving import (
    choose,
    column,
    download,
    fill,
    new_ratings,
    open_view,
    upload,
)


def test_game(page, cli):
    expect(new_ratings(page)).to_have_text(["1520", "1580"])
    fill(page, rating=1734, opponent=2210)
    choose(page, "Draw")
    expect(page.get_by_text("The working")).to_be_visible()
    for title, system in (("FIDE", "fide"), ("US Chess", "uschess"), ("Elo", "elo")):
        choose(page, title)
        sides = [cli(system, 1734, "D2210", "--json"), cli(system, 2210, "D1734", "--json")]
        expect(new_ratings(page)).to_have_text([str(side.json["new_rating"]) for side in sides])

    choose(page, "Master 16")
    game = cli("elo", 1734, 2210, "--k", "master", "--json").json["pending"][0]
    prospects = [str(game[name]["new_rating"]) for name in ("win", "draw", "loss")]
    expect(page.locator(".prospects strong")).to_have_text(prospects)
    expect(page.get_by_role("img", name="You expect 6% against 2210")).to_be_visible()

    fill(page, opponent="22x")
    field = page.get_by_label("Opponent's rating")
    expect(field).to_have_accessible_description(re.compile("from 1 to 4000"))
    expect(field).to_have_value("22x")


def test_a_slow_answer_never_replaces_a_newer_one(tab, server):
    tab.goto(f"{server}#v=1&view=game&system=elo&rating=1500&opponent=1600&result=win")
    expect(tab.get_by_text("The working")).to_be_visible()
    held = []
    tab.route("**/page/game", lambda route: held.append(route), times=1)
    with tab.expect_request("**/page/game"):
        fill(tab, rating=1000)
    fill(tab, rating=1600)
    tab.evaluate(
        "window.shown = []; const answer = document.querySelector('.new strong');"
        "new MutationObserver(() => shown.push(answer.textContent))"
        ".observe(answer, { characterData: true, subtree: true })"
    )
    held[0].continue_()
    expect(new_ratings(tab).first).to_have_text("1616")
    assert tab.evaluate("shown") == ["1616"]


def test_the_example_on_the_page_is_the_documented_one():
    from chessrate.web.assets import PAGE

    examples = [*PAGE.glob("*.trf"), *PAGE.glob("*.csv")]
    assert examples
    assert [path.read_bytes() for path in examples] == [
        (EXAMPLES / p.name).read_bytes() for p in examples
    ]


def pick_kapok_by_name(page):
    fill(page, opponent=1600)
    field = page.get_by_role("combobox", name="Your rating")
    field.fill("kofi kap")
    expect(page.get_by_role("option", name="Kapok, Kofi")).to_be_visible()
    field.press("ArrowDown")
    field.press("Enter")
    expect(field).to_have_value("900000011")
    # K 40 from the list, and 1540 expects 0.42 against 1600.
    expect(new_ratings(page).first).to_have_text("1563")


def test_the_server_suggests_players(tab, server, server_home, cli, monkeypatch):
    monkeypatch.setenv("CHESSRATE_HOME", str(server_home))
    cli("players", "import", EXAMPLES / "standard_mar26frl.txt")
    tab.goto(server)
    choose(tab, "FIDE")
    pick_kapok_by_name(tab)
    cli("players", "remove", "2026-03")


def test_the_static_site_keeps_a_chosen_list(tab, site):
    tab.goto(site)
    choose(tab, "FIDE")
    tab.get_by_text("FIDE's list").click()
    tab.get_by_label("Choose a list").set_input_files(EXAMPLES / "standard_mar26frl.txt")
    expect(tab.get_by_text("2026-03, standard, 11 players")).to_be_visible()
    tab.reload()
    pick_kapok_by_name(tab)
    tab.get_by_text("FIDE's list: 2026-03").click()
    tab.get_by_role("button", name="Remove 2026-03").click()
    expect(tab.get_by_role("alert")).to_contain_text("no standard list is stored")


def test_outlook_and_norms(page, cli, tmp_path):
    open_view(page, "Event")
    fill(page, rating=1980, games="W1900 2050 2110", target=2000)
    outlook = cli("fide", 1980, "W1900", 2050, 2110, "--json").json["outlook"]
    expect(column(page, "Outlook", "b")).to_have_text(
        [str(f["new_rating"]) for f in outlook["finishes"]]
    )
    expect(page.get_by_text("To reach 2000 you need 1½ from 2 games")).to_be_visible()

    open_view(page, "Norm")
    fill(page, games="D2500 " * 9)
    expect(new_ratings(page)).to_have_text(["No", "Depends"])
    tests = cli("norm", *["D2500"] * 9, "--json").json["norms"][0]["tests"]
    expect(column(page, "GM norm", "td:nth-child(3)")).to_have_text([test["has"] for test in tests])

    (tmp_path / "open.trf").write_bytes(OPEN)
    players = cli("rate", tmp_path / "open.trf", "--norms", "--json").json["events"][0]["players"]
    open_view(page, "Tournament")
    upload(page, tmp_path / "open.trf")
    page.get_by_label("Check for FIDE title norms").check()
    names = [player["name"] for player in players for _ in player["norms"]]
    expect(column(page, "Norms", "td:first-child")).to_have_text(names)


def test_club(page, cli, tmp_path):
    def leaderboard(*options):
        players = cli("history", EXAMPLES / "club-ladder.csv", "--json", *options).json["players"]
        return [f"{player['rating']:.0f}" for player in players]

    open_view(page, "Club")
    upload(page, EXAMPLES / "club-ladder.csv")
    ratings = column(page, "Leaderboard", "b")
    expect(ratings).to_have_text(leaderboard())
    fill(page, k=64)
    expect(ratings).to_have_text(leaderboard("--k", 64, "-o", tmp_path / "list.csv"))
    assert download(page, "CSV") == (tmp_path / "list.csv").read_bytes()
    page.get_by_role("button", name="Hugo Hazel").click()
    expect(page.get_by_role("img", name="The ratings of Hugo Hazel over time")).to_be_visible()
    page.get_by_label("System").select_option("glicko2")
    expect(ratings).to_have_text(leaderboard("--system", "glicko2"))


def test_a_norm_in_reach_shows_its_chance(tab, server):
    games = "W2210//GER+W2315/FM/FRA+D2540/GM/IND+W2405/IM/ESP+L2580/GM/UKR+W2350/FM/GER"
    games += "+D2470/IM/POL+2505/GM/NOR+2430/IM/NED"
    tab.goto(f"{server}#v=1&view=norm&federation=GER&rounds=9&games={games}")
    expect(tab.locator(".norms")).to_contain_text("The estimated chance is")
