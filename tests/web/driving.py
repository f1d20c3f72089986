"""What the browser tests do again and again."""

from playwright.sync_api import expect

TITLES = {
    "Game": "One game",
    "Event": "My event",
    "Record": "My record",
    "Norm": "Title norm",
    "Run": "Run a tournament",
    "Tournament": "Rate a file",
    "Club": "Club ratings",
    "Saved": "Saved",
}


def open_view(page, name):
    page.get_by_role("link", name=TITLES[name], exact=True).click()
    expect(page.get_by_role("main", name=TITLES[name])).to_be_visible()


def fill(page, **values):
    for name, value in values.items():
        page.locator(f"[name={name}]").fill(str(value))


def choose(page, name):
    page.get_by_role("radio", name=name, exact=True).check()


def new_ratings(page):
    return page.locator(".verdict:not(.stale) .new strong")


def column(page, table, selector):
    return page.get_by_role("table", name=table).locator(f"tbody {selector}")


def upload(page, *paths):
    page.get_by_label("Choose files").set_input_files(paths)


def download(page, button):
    with page.expect_download() as started:
        page.get_by_role("button", name=button, exact=True).click()
    return started.value.path().read_bytes()


def add_game(page, opponent, result):
    page.get_by_label("Add a game").fill(str(opponent))
    page.get_by_role("button", name=result, exact=True).click()


def paste(page, field, text):
    """Through the real clipboard."""
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    field.focus()
    page.evaluate("text => navigator.clipboard.writeText(text)", text)
    page.keyboard.press("ControlOrMeta+V")


def game_rows(page):
    return page.get_by_role("list", name="Your games").get_by_role("listitem")
