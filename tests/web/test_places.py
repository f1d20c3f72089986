"""A file's league table, tie-breaks and prizes, on the page."""

from playwright.sync_api import expect

from tests.samples import EXAMPLES, FAULTS
from tests.web.driving import upload


def cells(tab, table, at):
    return tab.locator(f'.places table[aria-label="{table}"] tbody td:nth-child({at})')


def test_a_league_opens_on_its_table(tab, server):
    tab.goto(f"{server}#v=1&view=tournament")
    upload(tab, FAULTS / "league-season.csv")
    expect(cells(tab, "Teams", 2)).to_have_text(["Riverside", "Old Mill", "Northgate"])
    tab.get_by_text("Match cards").click()
    expect(tab.get_by_role("heading", name="Riverside 1 - 1 Old Mill")).to_be_visible()
    tab.get_by_text("Tie-breaks, scoring and prizes").click()
    tab.get_by_label("Match points", exact=True).fill("3,1,0")
    expect(cells(tab, "Teams", 7)).to_have_text(["4", "2", "1"])
    tab.reload()
    expect(cells(tab, "Teams", 7)).to_have_text(["4", "2", "1"])


def test_an_individual_event_gives_its_prizes_when_asked(tab, server):
    tab.goto(f"{server}#v=1&view=tournament")
    upload(tab, EXAMPLES / "spring-open.trf")
    tab.get_by_role("button", name="Tie-breaks, schools and prizes").click()
    tab.get_by_text("Tie-breaks, scoring and prizes").click()
    tab.get_by_label("Prizes file").set_input_files(EXAMPLES / "prizes.csv")
    expect(tab.locator(".places").get_by_text("1st + 2nd").first).to_be_visible()
    with tab.expect_download() as waiting:
        tab.locator(".places").get_by_role("button", name="CSV", exact=True).click()
    assert "1st + 2nd" in waiting.value.path().read_text("utf-8-sig")


def test_a_forecast_is_made_when_asked_for(tab, server):
    tab.goto(f"{server}#v=1&view=tournament")
    upload(tab, EXAMPLES / "spring-open.trf")
    tab.get_by_text("Forecast", exact=True).click()
    forecast = tab.locator(".forecast")
    forecast.get_by_label("Rounds in the event").fill("5")
    forecast.get_by_label("After round").fill("3")
    expect(forecast.get_by_text("Estimated chances after round 3 of 5")).to_be_visible()
    expect(forecast.get_by_role("row", name="Ironwood, Ines")).to_contain_text("cannot win")
    expect(forecast.locator(".chart circle")).to_have_count(5 * 4)


def test_my_event_gives_the_chance_of_a_target(tab, server):
    tab.goto(f"{server}#v=1&view=event&system=fide&rating=1600&games=1600&target=1605")
    expect(tab.get_by_text("The estimated chance is 41%.")).to_be_visible()
