"""Takes the manual's screenshots again, from the made-up examples.

Usage: python -m scripts.screenshots
"""

import re
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path

from playwright.sync_api import Page

from benchmarks.browser import chromium

ROOT = Path(__file__).resolve().parent.parent
EXAMPLES = ROOT / "examples"


def press(page: Page, name: str) -> None:
    page.get_by_role("button", name=name, exact=True).click()


def event(page: Page, address: str) -> None:
    games = "W1700+D1650+L1800+W1580+1720"
    page.goto(f"{address}#v=1&view=event&system=fide&rating=1600&k=20&games={games}")
    page.locator(".working").first.wait_for(state="attached")
    press(page, "Keep as mine")


def record(page: Page, address: str) -> None:
    page.goto(f"{address}#v=1&view=record")
    page.locator("[name=rating]").fill("1712")
    page.get_by_label("Import games").set_input_files(EXAMPLES / "my-games.csv")
    page.get_by_role("listitem", name="Game 12").get_by_role("button", name="Win").click()


def run(page: Page, address: str) -> None:
    page.goto(f"{address}#v=1&view=run")
    entries = (EXAMPLES / "entries.csv").read_text("utf-8")
    for name, text in {"name": "Club Open (made up)", "rounds": "3", "pasted": entries}.items():
        page.locator(f"[name={name}]").fill(text)
    for button in ("Start the event", "Go to round 1", "Pair round 1"):
        press(page, button)
    page.get_by_role("listitem", name="Board 1", exact=True).focus()
    page.keyboard.type("15")


def club(page: Page, address: str) -> None:
    page.goto(f"{address}#v=1&view=club")
    press(page, "Try a made-up example")
    page.get_by_role("table", name="Leaderboard").wait_for()
    press(page, "Close")
    press(page, "Keep as mine")


VIEWS: dict[str, Callable[[Page, str], None]] = {
    "page": event,
    "record": record,
    "run": run,
    "club": club,
}


def main() -> None:
    command = [sys.executable, "-m", "chessrate", "serve", "--port", "0", "--no-browser"]
    with (
        subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server,
        chromium() as browser,
    ):
        try:
            assert server.stdout
            (address,) = re.findall(r"http\S+", server.stdout.readline())
            for name, show in VIEWS.items():
                with browser.new_context(viewport={"width": 1100, "height": 800}) as context:
                    page = context.new_page()
                    show(page, address)
                    page.wait_for_timeout(1500)
                    page.locator(".undo-bar.fresh").wait_for(state="detached")
                    page.evaluate("scrollTo(0, 0)")
                    page.screenshot(path=ROOT / "docs" / f"{name}.png")
        finally:
            server.terminate()


if __name__ == "__main__":
    main()
