"""The DWZ, the ECF and the CFC on the page."""

from playwright.sync_api import expect

from tests.web.driving import add_game, choose, fill, new_ratings, open_view
from tests.web.test_small_screens import DAMAGED


def test_a_visitors_own_system_is_remembered(tab, server):
    tab.set_viewport_size({"width": 320, "height": 700})
    tab.goto(server)
    more = tab.get_by_label("More ratings")
    more.select_option("dwz")
    fill(tab, rating="1800-3", opponent="1800-40")
    expect(new_ratings(tab)).to_have_text(["1822", "1786"])
    assert tab.evaluate(DAMAGED) == []

    open_view(tab, "Event")
    tab.reload()
    expect(more).to_have_value("dwz")
    fill(tab, rating="1800-3")
    add_game(tab, "1800-40", "Win")
    expect(new_ratings(tab)).to_have_text("1822")
    assert tab.evaluate(DAMAGED) == []

    more.select_option("ecf")
    fill(tab, rating="1800P")
    expect(new_ratings(tab)).to_have_text("no figure")
    assert tab.evaluate(DAMAGED) == []
    choose(tab, "FIDE")
    expect(more).to_have_value("")


def test_a_link_that_names_no_system_is_not_read_in_the_visitors(tab, server):
    tab.goto(server)
    tab.get_by_label("More ratings").select_option("ecf")
    fill(tab, rating=1500, opponent=1600)
    expect(new_ratings(tab).first).to_have_text("1513")
    link = tab.url.replace("system=ecf&", "")
    assert link != tab.url
    tab.goto(link)
    expect(new_ratings(tab).first).to_have_text("1520")
