"""The page for keyboards, screen readers and small screens."""

from collections import Counter

import pytest
from playwright.sync_api import expect

from tests.samples import EXAMPLES, FOLDER
from tests.web.driving import choose, column, fill, new_ratings, open_view, upload

SPILLING = """[...document.querySelectorAll("nav > div, nav a, .choice > div, .scrolls, button")]
  .filter((each) => each.scrollWidth > each.clientWidth).map((each) => each.textContent)"""
TOO_SMALL = """[...document.querySelectorAll(
    "a, button, .button, summary, select, textarea, .check, input:not(.unseen, [type=checkbox])")]
  .filter((each) => each.checkVisibility() && Math.min(each.offsetWidth, each.offsetHeight) < 44)
  .map((each) => each.outerHTML)"""


@pytest.mark.parametrize(("width", "scheme"), [(320, "light"), (1200, "dark")])
def test_axe_finds_no_serious_fault_and_nothing_overflows(tab, server, axe_source, width, scheme):
    tab.set_viewport_size({"width": width, "height": 800})
    tab.emulate_media(color_scheme=scheme)
    tab.goto(server)
    tab.evaluate(axe_source)

    def check(ready):
        expect(tab.locator(ready).first).to_be_visible()
        tab.evaluate("document.querySelectorAll('details').forEach((each) => (each.open = true))")
        violations = tab.evaluate("axe.run().then((report) => report.violations)")
        serious = [v for v in violations if v["impact"] in ("serious", "critical")]
        assert [(v["id"], v["nodes"][0]["html"]) for v in serious] == []
        assert tab.evaluate("document.documentElement.scrollWidth") <= width
        assert tab.evaluate(SPILLING) == []
        if width == 320:
            assert tab.evaluate(TOO_SMALL) == []

    fill(tab, rating=1500, opponent=1600)
    check(".chart")
    fill(tab, rating="x", opponent=1600)
    check("[role=alert]")
    open_view(tab, "Event")
    fill(tab, rating=1850, games="W1720 D1905 bye 1960")
    tab.keyboard.press("Enter")
    check(".game-rows")
    check(".chart")
    open_view(tab, "Norm")
    fill(tab, games="W2450/GM/IND bye " + "D2500 " * 7)
    tab.keyboard.press("Enter")
    check(".game-rows")
    check("table")
    open_view(tab, "Tournament")
    upload(tab, FOLDER / "msa.txt")
    check(".roster")
    column(tab, "Standings", ".link").first.click()
    check("dialog .working")
    tab.keyboard.press("Escape")
    open_view(tab, "Club")
    upload(tab, EXAMPLES / "club-ladder.csv")
    check(".chart")
    upload(tab, EXAMPLES / "club-june.csv")
    choose(tab, "Members")
    tab.get_by_role("button", name="Edit Ada Alder").click()
    check(".review .main")
    open_view(tab, "Saved")
    check(".records li")


def test_the_views_are_grouped_by_who_they_are_for(tab, server):
    tab.goto(server)
    groups = {
        "For players": ["One game", "My event", "My record", "Title norm"],
        "For organisers": ["Run a tournament", "Rate a file", "Club ratings"],
    }
    for name, titles in groups.items():
        expect(tab.get_by_role("group", name=name).get_by_role("link")).to_have_text(titles)
    for width, rows in ((320, [4, 3]), (390, [4, 3]), (433, [4, 3]), (1024, [7])):
        tab.set_viewport_size({"width": width, "height": 800})
        tops = [link.bounding_box()["y"] for link in tab.locator("nav a").all()]
        assert list(Counter(tops).values()) == rows
        assert tab.evaluate(SPILLING) == tab.evaluate(TOO_SMALL) == []


def test_the_charts_label_stays_between_its_axis_and_its_edge(tab, server):
    tab.goto(server)
    for width in (320, 360, 390):
        tab.set_viewport_size({"width": width, "height": 800})
        tab.wait_for_function(
            """() => {
                const [chart, label] = [".chart svg", ".mark text"].map((each) =>
                    document.querySelector(each)?.getBoundingClientRect());
                const drawn = document.querySelector(".chart svg")?.viewBox.baseVal.width;
                return Math.abs(drawn - chart?.width) < 1
                    && label.left > chart.left + 46 && label.right < chart.right;
            }"""
        )


def tab_to(page, locator):
    expect(locator).to_be_attached()
    for _ in range(80):
        page.keyboard.press("Tab")
        if locator.evaluate("element => element === document.activeElement"):
            return
    pytest.fail("Tab never reaches it")


def test_by_keyboard_alone(tab, server):
    tab.goto(server)
    tab_to(tab, tab.get_by_label("Your rating"))
    tab.keyboard.type("1500")
    tab.keyboard.press("Tab")
    tab.keyboard.type("1600")
    tab_to(tab, tab.get_by_role("radio", name="Win"))
    tab.keyboard.press("ArrowRight")
    expect(new_ratings(tab).first).to_have_text("1504")

    tab_to(tab, tab.get_by_role("link", name="My event"))
    tab.keyboard.press("Enter")
    tab_to(tab, tab.get_by_label("Add a game"))
    tab.keyboard.type("2000w1500d")
    expect(column(tab, "Games", "td:nth-child(3)")).to_have_text(["Win", "Draw"])

    tab_to(tab, tab.get_by_role("link", name="Rate a file"))
    tab.keyboard.press("Enter")
    tab_to(tab, tab.get_by_label("Choose files"))
    tab_to(tab, tab.get_by_role("button", name="Try a made-up example"))
    tab.keyboard.press("Enter")
    name = tab.get_by_role("button", name="Alder, Ada")
    tab_to(tab, name)
    tab.keyboard.press("Enter")
    expect(tab.get_by_role("dialog")).to_be_visible()
    tab.keyboard.press("Escape")
    expect(name).to_be_focused()
    expect(tab.locator("dialog")).to_have_count(0)
    tab_to(tab, tab.get_by_label("K of Alder, Ada"))
    tab.keyboard.type("40")
    expect(column(tab, "Standings", "b").first).to_have_text("2310")
