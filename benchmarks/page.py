"""The static site's first answers: how soon they come, and what is downloaded for them."""

import sys
import tempfile
from pathlib import Path
from statistics import median

from playwright.sync_api import Browser

from benchmarks.browser import Line, chromium, gzipped, static_host
from benchmarks.measure import report, within
from chessrate.web.site.build import build_site

LINK = "#v=1&view=game&system={}&rating=1613&opponent=1609&result=win"
EVENT = "#v=1&view=event&system={}&rating=1600&games=W1700+D1650+W1650"
SYSTEMS = ("elo", "fide", "uschess")
LINE = (5e6, 0.06)
VIEWS = {
    "Event": EVENT.format("fide"),
    "Norm": "#v=1&view=norm&games=" + "D2500%0A" * 9,
    "Tournament": "#v=1&view=tournament",
    "Club": "#v=1&view=club",
}
# Only Python's answer has the working.
WATCH = """window.shownAt = {};
new MutationObserver(() => {
    const parts = { form: '[name=rating]', answer: '.new strong', python: '.working',
        offline: '[data-offline=kept]' };
    for (const [name, selector] of Object.entries(parts)) {
        if (document.querySelector(selector)) shownAt[name] ??= performance.now() / 1000;
    }
}).observe(document, { attributes: true, childList: true, subtree: true });"""
# A visitor with no delay of their own: a rating and a game, as soon as there is a form.
TAP_IN = """new MutationObserver(async (_, observer) => {
    if (!document.querySelector('[name=next]')) return;
    observer.disconnect();
    for (const [name, value] of [['rating', '1600'], ['next', '1700']]) {
        Object.assign(document.querySelector(`[name=${name}]`), { value })
            .dispatchEvent(new Event('input'));
        await new Promise(requestAnimationFrame);
    }
    document.querySelector('.results button').click();
}).observe(document, { childList: true, subtree: true });"""
KEYSTROKE = """rating => new Promise(resolve => {
    const [field, answer] = ['[name=rating]', '.new strong'].map(s => document.querySelector(s));
    const started = performance.now();
    new MutationObserver(() => resolve(performance.now() - started))
        .observe(answer, { characterData: true, childList: true, subtree: true });
    field.value = rating;
    field.dispatchEvent(new Event('input'));
})"""


def visit(browser: Browser, address: str, until: str, script: str = "") -> dict[str, float]:
    """Seconds until a new visitor sees each part, and from a keystroke to Python's answer."""
    with browser.new_context(service_workers="block") as context:
        page = context.new_page()
        page.add_init_script(WATCH + script)
        page.goto(address)
        page.wait_for_function(f"() => shownAt.{until}", timeout=120_000)
        seconds: dict[str, float] = page.evaluate("shownAt")
        if until == "python":
            keystrokes = [page.evaluate(KEYSTROKE, str(each)) for each in range(1700, 2100, 20)]
            seconds["keystroke"] = median(keystrokes) / 1000
    return seconds


def first_answer(browser: Browser, address: str) -> float:
    """Seconds until Python has answered a view: its link, or else its example."""
    with browser.new_context(service_workers="block") as context:
        page = context.new_page()
        page.goto(address)
        if "games=" not in address:
            page.get_by_role("button", name="Try a made-up example").click()
        page.locator(".working" if "view=event" in address else "tbody tr").first.wait_for(
            timeout=120_000
        )
        return float(page.evaluate("performance.now()")) / 1000


def at_once(browser: Browser, site: Path) -> bool:
    met = []
    for system in SYSTEMS:
        for way, link, script in (
            ("Game, a link", LINK, ""),
            ("Event, a link", EVENT, ""),
            ("Event, tapped in", "#v=1&view=event&system={}", TAP_IN),
        ):
            with static_host(site, Line(*LINE)) as (address, _):
                seen = visit(browser, address + link.format(system), "answer", script)
            label = f"{way}, {system}: the answer against the form"
            met.append(within(1.5, label, seen["answer"], seen["form"]))
    return all(met)


def return_visit(browser: Browser, site: Path) -> None:
    """With a peak, the event has no answer from the tables."""
    with static_host(site, Line(*LINE)) as (address, _), browser.new_context() as context:
        context.add_init_script(WATCH)
        visits: list[dict[str, float]] = []
        for link in (EVENT.format("fide") + "&peak=1700", "#v=1&view=event"):
            with context.new_page() as page:
                page.goto(address + link)
                page.wait_for_function("() => shownAt.python && shownAt.offline", timeout=120_000)
                if not visits:
                    page.get_by_role("button", name="Keep as mine").click()
                    page.wait_for_timeout(500)
                visits.append(page.evaluate("shownAt"))
    first, again = visits
    report("Ready for use offline against Python's first answer", first["offline"], first["python"])
    report("A return visit: the last answer against the form", again["answer"], again["form"])


def throttled(browser: Browser, site: Path) -> bool:
    print("At 5 Mbit/s with 60 ms of delay, from a host that gzips:")
    for path in filter(Path.is_file, site.rglob("*")):
        gzipped(path)
    met = [at_once(browser, site)]
    return_visit(browser, site)
    for view, link in VIEWS.items():
        with static_host(site, Line(*LINE)) as (address, received):
            seconds = first_answer(browser, address + link)
        size = sum(len(gzipped(site / line.removeprefix("GET /"))) for line in received)
        label = f"{view}: downloaded for Python's first answer, after {seconds:.1f} s"
        met.append(within(1, label, size / 1e6, 5.6, "MB"))
    return all(met)


def against_stock(browser: Browser, folder: Path) -> None:
    build_site(folder / "stock", precompile=False)
    with static_host(folder) as (address, _):
        links = [f"{address}{name}/{LINK.format('elo')}" for name in ("ours", "stock")]
        rounds = [[visit(browser, link, "python") for link in links] for _ in range(5)]
    keystroke = median(ours["keystroke"] for ours, _ in rounds)
    print(f"From a keystroke to its answer: {1000 * keystroke:.0f} ms")
    ours, stock = (median(each[index]["python"] for each in rounds) for index in (0, 1))
    report("Python's first answer against stock Pyodide", ours, stock)


def main(folder: Path) -> bool:
    print(f"The whole site: {build_site(folder / 'ours').size / 1e6:.1f} MB.")
    with chromium() as browser:
        against_stock(browser, folder)
        return throttled(browser, folder / "ours")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        sys.exit(not main(Path(scratch)))
