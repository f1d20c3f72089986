"""Answers before Python has loaded, downloads on demand, and long work."""

import pytest
from playwright.sync_api import expect

from benchmarks.browser import gzipped, static_host
from tests.samples import FOLDER
from tests.web.driving import add_game, choose, column, fill, new_ratings, open_view, upload
from tests.web.test_updates import HOLD_PYTHON

GAME = "#v=1&view=game&system=fide&rating=1613&opponent=1609&result=win"
EVENT = "#v=1&view=event&system=fide&rating=1600&games=W1700+D1650&peak=1700"
"""With a peak, only Python answers."""


def test_python_replaces_the_quick_answer_and_nothing_moves(tab, site):
    tab.add_init_script(HOLD_PYTHON)
    tab.goto(site + GAME)
    expect(new_ratings(tab)).to_have_text(["1623", "1599"])
    fill(tab, rating=1200)
    expect(new_ratings(tab)).to_have_count(0)
    fill(tab, rating=1700)
    expect(new_ratings(tab).first).to_have_text("1708")
    places = [tab.locator(each) for each in (".verdict", "form", ".prospects", ".chart")]
    before = [place.bounding_box() for place in places]
    tab.evaluate(
        "window.changes = 0; new MutationObserver(() => changes++).observe("
        "document.querySelector('.verdict'),"
        "{ attributes: true, characterData: true, childList: true, subtree: true }); resume()"
    )
    expect(tab.get_by_text("The working")).to_be_visible()
    assert [place.bounding_box() for place in places] == before
    assert tab.evaluate("changes") == 0


@pytest.mark.parametrize(
    ("system", "rating"), [("elo", "1641"), ("fide", "1626"), ("uschess", "1677")]
)
def test_an_event_is_answered_before_python_has_loaded(tab, site, system, rating):
    """2.5 points against 1.22 expected. US Chess has K 37.85, and a bonus of the gain above 20."""
    tab.add_init_script(HOLD_PYTHON)
    tab.goto(f"{site}#v=1&view=event&system={system}&rating=1600&games=W1700+D1650+bye+1500")
    add_game(tab, 1650, "Win")
    expect(new_ratings(tab)).to_have_text(rating)
    expect(column(tab, "Games still to play", "tr")).to_have_count(1)
    shown = [tab.locator(each) for each in (".verdict", ".detail > :first-child")]
    before = [each.inner_text() for each in shown]
    tab.evaluate("resume()")
    expect(tab.get_by_text("The working")).to_be_visible()
    assert [each.inner_text() for each in shown] == before


def test_a_return_visit_shows_the_last_answers_until_python_confirms_them(tab, site):
    tab.goto(f"{site}#v=1&view=tournament")
    upload(tab, FOLDER / "event.trf")
    tab.get_by_label("K of Alder, Ann").fill("37")
    expect(tab.locator(".detail:not(.stale) .roster")).to_be_visible()
    rated = column(tab, "Standings", "b").all_inner_texts()
    open_view(tab, "Run")
    tab.get_by_label("Open a TRF").set_input_files(FOLDER.parent / "stored/event-1/open.trf")
    expect(tab.locator(".boards li").first).to_be_visible()
    open_view(tab, "Record")
    fill(tab, rating=1600)
    add_game(tab, 1700, "Win")
    expect(tab.locator(".verdict:not(.stale)")).to_contain_text("1612.8")
    expect(tab.get_by_text("Ready for use offline.")).to_be_visible()

    tab.add_init_script(HOLD_PYTHON)
    tab.reload()
    expect(tab.locator(".verdict.stale")).to_contain_text("1612.8")
    open_view(tab, "Run")
    expect(tab.locator(".boards li").first).to_be_visible()
    open_view(tab, "Tournament")
    expect(column(tab, "Standings", "b")).to_have_text(rated)
    expect(tab.get_by_text("Your last answer, being checked")).to_be_visible()
    tab.evaluate("resume()")
    expect(tab.locator(".detail:not(.stale) .roster")).to_be_visible()
    expect(tab.get_by_text("Your last answer, being checked")).to_have_count(0)


def test_the_example_is_never_mixed_with_entries(tab, server):
    tab.goto(server)
    expect(tab.locator(".verdict")).to_contain_text("Example")
    expect(tab.locator("[name=opponent]")).to_have_value("")
    fill(tab, rating=1700)
    expect(tab.locator(".verdict")).to_have_text("Now enter your opponent's rating.")
    expect(tab.get_by_role("alert")).to_have_count(0)
    fill(tab, opponent=1700, k=16)
    expect(new_ratings(tab)).to_have_text(["1708", "1692"])
    choose(tab, "FIDE")
    expect(new_ratings(tab)).to_have_text(["1710", "1690"])


def test_a_library_comes_only_when_needed_and_a_failed_download_can_be_retried(
    browser, site_folder
):
    with (
        static_host(site_folder) as (address, received),
        browser.new_context(service_workers="block") as context,
    ):
        tab = context.new_page()
        tab.goto(address + EVENT)
        expect(new_ratings(tab)).to_have_text("1614")
        open_view(tab, "Tournament")
        upload(tab, FOLDER / "event.trf")
        expect(column(tab, "Standings", ".link")).to_have_count(5)
        assert [line.rpartition("/")[2] for line in received if ".xz" in line] == ["chessrate.xz"]
        assert sum(len(gzipped(site_folder / line[5:])) for line in received) <= 5.6e6

        open_view(tab, "Club")
        context.route("**/openpyxl.xz", lambda route: route.abort(), times=1)
        upload(tab, FOLDER.parent / "stored" / "club-1" / "club.xlsx")
        expect(tab.get_by_role("alert")).to_contain_text("could not be fetched")
        tab.get_by_role("button", name="Try again").click()
        expect(column(tab, "Leaderboard", "b")).to_have_text(["1610", "1590", "1500"])


def test_a_slow_call_to_the_server_can_be_cancelled_and_retried(tab, server):
    held = []
    tab.route("**/page/event", lambda route: held.append(route), times=1)
    tab.goto(server + EVENT)
    expect(tab.get_by_role("progressbar")).to_be_visible()
    with tab.expect_event("requestfailed"):
        tab.get_by_role("button", name="Cancel").click()
    expect(tab.locator("[name=rating]")).to_have_value("1600")
    tab.get_by_role("button", name="Try again").click()
    expect(new_ratings(tab)).to_have_text("1614")
    expect(tab.locator(".activity")).to_have_count(0)


def test_long_work_in_the_worker_counts_games_and_can_be_cancelled(tab, site, tmp_path):
    rows = (f"P{game % 997},Q{game % 991},1-0\n" for game in range(1_500_000))
    (tmp_path / "games.csv").write_text("white,black,result\n" + "".join(rows))
    tab.goto(f"{site}#v=1&view=club")
    upload(tab, tmp_path / "games.csv")
    expect(tab.locator(".activity")).to_contain_text("games rated")
    tab.get_by_role("button", name="Cancel").click()
    expect(tab.get_by_role("button", name="Try again")).to_be_visible()
    tab.goto(site + EVENT)
    expect(new_ratings(tab)).to_have_text("1614")


@pytest.mark.parametrize("status", [None, 404, 500])
def test_a_failed_call_is_told_in_plain_words(tab, server, status):
    def fail(route):
        return route.fulfill(status=status, body="Traceback") if status else route.abort()

    tab.route("**/page/event", fail)
    tab.goto(server + EVENT)
    expect(tab.get_by_role("alert")).to_be_visible()
    for raw in ("Traceback", "JSON", "fetch", "chessrate serve"):
        expect(tab.get_by_role("alert")).not_to_contain_text(raw)
