"""The static site's first computed answer, against the same page on stock Pyodide."""

import gzip
import sys
import tempfile
from pathlib import Path
from statistics import median

from playwright.sync_api import Browser

from benchmarks.browser import chromium, static_host
from benchmarks.measure import report
from chessrate.web.site.build import build_site

# Not the opening example, whose answer is built in.
LINK = "#v=1&view=game&system=elo&rating=1613&opponent=1609&result=win"
SHOWN_AT = """new Promise(resolve => setInterval(() => {
    if (document.querySelector('.new strong')?.textContent === '1629') resolve(performance.now());
}, 5))"""
KEYSTROKE = """rating => new Promise(resolve => {
    const [field, answer] = ['[name=rating]', '.new strong'].map(s => document.querySelector(s));
    const started = performance.now();
    new MutationObserver(() => resolve(performance.now() - started))
        .observe(answer, { characterData: true, childList: true, subtree: true });
    field.value = rating;
    field.dispatchEvent(new Event('input'));
})"""


def visit(browser: Browser, address: str) -> tuple[float, float]:
    """Seconds to a new visitor's first answer, and then from a keystroke to its answer."""
    with browser.new_context(service_workers="block") as context:
        page = context.new_page()
        page.goto(address + LINK)
        first = page.evaluate(SHOWN_AT)
        keystrokes = [page.evaluate(KEYSTROKE, str(rating)) for rating in range(1700, 2100, 20)]
    return first / 1000, median(keystrokes) / 1000


def main(folder: Path) -> bool:
    site = build_site(folder / "ours")
    build_site(folder / "stock", precompile=False)
    with chromium() as browser, static_host(folder) as (address, received):
        rounds = [
            [visit(browser, f"{address}{name}/") for name in ("ours", "stock")] for _ in range(5)
        ]
    paths = {folder / line.removeprefix("GET /") for line in received if "/ours/" in line}
    fetched = [(path / "index.html" if path.is_dir() else path).read_bytes() for path in paths]
    print(
        f"Downloaded before the first answer: {sum(map(len, fetched)) / 1e6:.1f} MB, or "
        f"{sum(len(gzip.compress(data)) for data in fetched) / 1e6:.1f} MB from a host that gzips. "
        f"The whole site: {site.size / 1e6:.1f} MB."
    )
    print(f"From a keystroke to its answer: {1000 * median(r[0][1] for r in rounds):.0f} ms")
    ours, stock = (median(each[index][0] for each in rounds) for index in (0, 1))
    return report("First answer against stock Pyodide", ours, stock, at_most=0.6)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        sys.exit(not main(Path(scratch)))
