"""The main paths in Firefox and WebKit. `make test-browsers` runs these; `make test` does not."""

import csv

import pytest
from selenium.webdriver.common.keys import Keys

from benchmarks.browser import static_host
from chessrate.web.site.build import build_site
from tests.browsers.tabs import BROWSERS, new_tab
from tests.samples import EXAMPLES, FOLDER
from tests.web.conftest import server, server_home, site  # noqa: F401
from tests.web.test_game_rows import EIGHT

# Selenium warns about its own way of starting WebKit.
pytestmark = pytest.mark.filterwarnings("ignore:setting remote_server_addr")
VERDICT = ".verdict:not(.stale) .new strong"
RATINGS = "tbody b"


@pytest.fixture(scope="session")
def site_folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("host") / "club" / "ratings"
    build_site(folder)
    return folder


@pytest.fixture(params=BROWSERS)
def tab(request, tmp_path_factory):
    with new_tab(request.param, tmp_path_factory.mktemp(request.param)) as opened:
        yield opened


@pytest.fixture(params=["server", "site"])
def address(request):
    return request.getfixturevalue(request.param)


def enter_an_event(tab):
    """With K 20, a win against 1700 gives 12.8 and a draw against 1650 gives 1.4."""
    tab.open_view("My event")
    tab.type("Your rating", "1600")
    tab.type("Add a game", "1700")
    tab.click("Win")
    tab.type("Add a game", "1650", "d")
    tab.expect(VERDICT, "1614")


def correct_a_tournament(tab):
    """Birch, 2188, scores 4 and expects 3.33: 13.4 with K 20, and 26.8 with K 40."""
    tab.open_view("Rate a file")
    tab.upload("Choose files", EXAMPLES / "spring-open.trf")
    tab.expect(RATINGS, "2311", "2201")
    tab.type("K of Birch, Bruno", "40")
    tab.expect(RATINGS, "2311", "2215")


def rate_a_club(tab):
    tab.open_view("Club ratings")
    tab.upload("Choose files", EXAMPLES / "club-ladder.csv")
    tab.expect(RATINGS, "1654")


def test_game_event_and_norm(tab, address):
    tab.driver.get(address)
    tab.type("Your rating", "1613")
    tab.type("Opponent's rating", "1609")
    tab.click("Draw")
    tab.expect(VERDICT, "1613", "1609")
    tab.click("Win")
    tab.expect(VERDICT, "1629", "1593")

    enter_an_event(tab)
    tab.type("Or paste games", "L1800", Keys.ENTER)
    tab.expect_value("Opponent in game 3", "1800")
    tab.expect(VERDICT, "1609")
    tab.type("Opponent in game 2", "1600")
    tab.expect(VERDICT, "1608")
    tab.select("Result in game 2", "Win")
    tab.expect(VERDICT, "1618")

    # The link is opened afresh, as a friend would.
    tab.driver.get("about:blank")
    games = f"{EIGHT} L2430/IM/ITA".replace(" ", "+")
    tab.driver.get(f"{address}#v=1&view=norm&federation=GER&games={games}")
    tab.expect(VERDICT, "No", "Yes")


def test_a_page_that_is_left_while_it_starts_answers_on_return(tab, request):
    games = f"{EIGHT} L2430/IM/ITA".replace(" ", "+")
    tab.driver.get(f"{request.getfixturevalue('site')}#v=1&view=norm&federation=GER&games={games}")
    tab.driver.get("about:blank")
    tab.driver.back()
    tab.expect(VERDICT, "No", "Yes")


def test_files_and_keeping(tab, address):
    tab.driver.get(address)
    enter_an_event(tab)
    correct_a_tournament(tab)
    rows = csv.DictReader(tab.download("CSV").splitlines())
    assert {row["name"]: row["new_rating"] for row in rows}["Birch, Bruno"] == "2215"
    rate_a_club(tab)

    tab.reload()
    tab.expect(RATINGS, "1654")
    tab.driver.back()
    tab.expect(RATINGS, "2311", "2215")
    tab.expect_value("K of Birch, Bruno", "40")
    tab.driver.back()
    tab.expect(VERDICT, "1614")

    tab.open_view("Saved")
    tab.expect(".records small", "Club ratings", "Rate a file", "My event")
    tab.type("Name", "Ladder", Keys.ENTER)
    tab.expect(".records [aria-label=Ladder]", "Club")
    tab.reload()
    tab.click("Open")
    tab.expect(".record-name", "Ladder")
    tab.expect(RATINGS, "1654")


def test_the_static_site_keeps_fides_list(tab, request):
    tab.driver.get(request.getfixturevalue("site"))
    tab.click("FIDE")
    tab.type("Opponent's rating", "1600")
    tab.click("Win")
    tab.click("FIDE's list")
    tab.upload("Choose a list", EXAMPLES / "standard_mar26frl.txt")
    tab.expect("details .buttons", "2026-03, standard, 11 players")
    assert tab.texts("details [role=alert]") == []

    tab.reload()
    tab.expect("form summary", "FIDE's list: 2026-03")
    tab.type("Your rating", "kofi kap")
    tab.expect("[role=option]", "Kapok, Kofi")
    for key in (Keys.ARROW_DOWN, Keys.ENTER):
        tab.driver.switch_to.active_element.send_keys(key)
    # K 40 from the list, and 1540 expects 0.42 against 1600.
    tab.expect(VERDICT, "1563")


def test_the_static_site_works_offline_after_one_visit(tab, site_folder):
    with static_host(site_folder) as (address, _):
        tab.driver.get(address)
        tab.expect("html[data-offline=kept]", "")
    # The host is gone now.
    tab.reload()
    enter_an_event(tab)
    correct_a_tournament(tab)
    rate_a_club(tab)
    # A workbook needs a library that is fetched on first use.
    tab.click("New")
    tab.upload("Choose files", FOLDER.parent / "stored" / "club-1" / "club.xlsx")
    tab.expect(RATINGS, "1610", "1590", "1500")
