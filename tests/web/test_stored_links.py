import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.web.driving import new_ratings

STORED = Path(__file__).parents[1] / "stored"
LINKS = [
    item
    for path in sorted(STORED.glob("*/links.json"))
    for item in json.loads(path.read_text()).items()
]


@pytest.mark.parametrize(("link", "answers"), LINKS, ids=range(len(LINKS)))
def test_a_shared_link_still_opens(tab, server, link, answers):
    tab.goto(server + link)
    expect(new_ratings(tab)).to_have_text(answers)


def test_a_link_from_a_later_version_is_not_misread(tab, server):
    tab.goto(f"{server}#v=99&view=game&rating=1000")
    expect(tab.get_by_role("alert")).to_contain_text("newer version")


def test_a_link_with_too_little_or_too_much_still_opens(tab, server):
    tab.goto(f"{server}#v=1&view=game&rating=1500&opponent=1700")
    expect(new_ratings(tab)).to_have_text(["1524", "1676"])
    tab.goto(f"{server}#v=1&view=event&rating=1600&games=W1700&rows=3")
    expect(new_ratings(tab)).to_have_text(["1613"])
