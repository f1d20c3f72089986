"""A new build arrives while a page of the old one is open."""

import shutil
from contextlib import contextmanager
from http.server import SimpleHTTPRequestHandler

import pytest
from playwright.sync_api import expect

from benchmarks.browser import static_host
from tests.samples import FOLDER
from tests.web.caching import caches_left
from tests.web.driving import column, download, open_view, upload

# Each of these holds back a part of the page's start until `resume()` is called.
HOLD_PYTHON = """
const post = Worker.prototype.postMessage, held = [];
Worker.prototype.postMessage = function (message) { held.push([this, message]); };
window.resume = () => {
  Worker.prototype.postMessage = post;
  for (const [worker, message] of held) worker.postMessage(message);
};
"""
HOLD_SCRIPT = """
new MutationObserver(() => {
  const script = document.querySelector("script[type=module]");
  if (!script) return;
  script.type = "text/plain";
  window.resume = () => import(script.src).then(() => {});
}).observe(document, { childList: true, subtree: true });
"""
# Requests at the moment of the swap, as from a page that is still loading.
KEEP_WORKER_BUSY = """async () => {
  const registration = await navigator.serviceWorker.ready;
  registration.addEventListener("updatefound", async () => {
    while (registration.installing) await fetch("index.html");
    for (let count = 0; count < 30; count++) {
      await fetch("index.html");
      await new Promise((resolve) => setTimeout(resolve, count % 4));
    }
  }, { once: true });
}"""
# A navigation starts an update of its own, which may have read the host before or after the change.
UPDATE = """async ([oldWorker, ask]) => {
  const registration = await navigator.serviceWorker.ready;
  for (let tries = 0, waits = 0; navigator.serviceWorker.controller === oldWorker; tries++) {
    if (tries === 600) throw new Error("The new worker was not installed");
    if (registration.waiting && ++waits > 10) return "waiting";
    if (ask) await registration.update().catch(() => {});
    await new Promise((resolve) => setTimeout(resolve, 100));
  }
  return "replaced";
}"""


@contextmanager
def replacing_the_worker(tab, *, ask):
    """On leaving, waits for the host's new service worker to take over, and may `ask` for it.

    Chromium stops the old worker to make the swap. A request at that moment starts it again, and
    the swap then waits until it is stopped for being idle. With a debugger attached, as Playwright
    is, that never happens, so it is done here.
    """
    old_worker = tab.evaluate_handle("navigator.serviceWorker.controller")
    devtools, versions = tab.context.new_cdp_session(tab), []
    devtools.on("ServiceWorker.workerVersionUpdated", lambda e: versions.extend(e["versions"]))
    devtools.send("ServiceWorker.enable")
    while not (active := [v["versionId"] for v in versions if v["status"].startswith("activat")]):
        tab.wait_for_timeout(10)
    yield
    for _ in range(30):
        if tab.evaluate(UPDATE, [old_worker, ask]) == "replaced":
            return
        devtools.send("ServiceWorker.stopWorker", {"versionId": max(active, key=int)})
    pytest.fail("The new worker did not take over")


@pytest.fixture
def publish(tab, site_folder, rebuild, tmp_path, monkeypatch):
    """Makes a first visit, and gives a function that replaces the site and awaits its worker."""
    end_headers = SimpleHTTPRequestHandler.end_headers

    def uncached(handler):
        # The browser's own cache would hide a file that the service worker has lost.
        handler.send_header("Cache-Control", "no-store")
        end_headers(handler)

    monkeypatch.setattr(SimpleHTTPRequestHandler, "end_headers", uncached)
    folder = shutil.copytree(site_folder, tmp_path / "site")

    def replace(version, *, visitor=None):
        rebuild(tmp_path / "upcoming", version)
        with replacing_the_worker(tab, ask=not visitor):
            folder.rename(tmp_path / f"before-{version}")
            (tmp_path / "upcoming").rename(folder)
            if visitor:
                visitor.goto(tab.url)

    with static_host(folder) as (address, received):
        tab.goto(address)
        expect(tab.locator("html")).to_have_attribute("data-offline", "kept")
        received.clear()
        yield replace
    assert [line for line in received if "runtime-" in line or "bundle-" in line] == []


def use_files(tab):
    open_view(tab, "Tournament")
    upload(tab, FOLDER / "event.trf")
    expect(column(tab, "Standings", ".link")).to_have_count(5)
    assert download(tab, "Excel").startswith(b"PK")
    open_view(tab, "Club")
    tab.get_by_role("button", name="Try a made-up example").click()
    expect(tab.get_by_role("table").first).to_be_visible()


@pytest.mark.parametrize("hold", [HOLD_PYTHON, HOLD_SCRIPT], ids=["python", "script"])
def test_an_update_that_lands_while_the_page_starts(tab, publish, hold):
    tab.add_init_script(hold)
    tab.reload()
    publish("99.0")
    tab.evaluate("resume()")
    expect(tab.get_by_text("A new version is ready")).to_be_visible()
    use_files(tab)


def test_a_returning_visitor_is_offered_the_new_build(tab, publish):
    visitor = tab.context.new_page()
    publish("99.0", visitor=visitor)
    tab.close()
    expect(visitor.locator("html")).to_have_attribute("data-offline", "updated")
    visitor.get_by_role("button", name="Reload").click()
    expect(visitor.locator("footer")).to_contain_text("chessrate 99.0")
    assert len(caches_left(visitor, 1)) == 1


def test_an_update_during_the_first_visit(tab, publish):
    publish("99.0")
    use_files(tab)
    expect(tab.get_by_text("A new version is ready")).to_be_visible()


def test_a_build_is_kept_for_as_long_as_a_page_uses_it(tab, publish):
    tab.reload()
    publish("98.0")
    other = tab.context.new_page()
    other.goto(tab.url)
    expect(other.locator("footer")).to_contain_text("chessrate 98.0")
    tab.evaluate(KEEP_WORKER_BUSY)
    publish("99.0")
    names = tab.evaluate("caches.keys()")
    assert len(names) == 3

    # Browsers stop an idle worker, and it must still know its pages afterwards.
    devtools = tab.context.new_cdp_session(tab)
    devtools.send("ServiceWorker.enable")
    devtools.send("ServiceWorker.stopAllWorkers")
    other.get_by_role("button", name="Reload").click()
    expect(other.locator("footer")).to_contain_text("chessrate 99.0")
    assert caches_left(other, 2) == [names[0], names[2]]
    use_files(tab)

    tab.close()
    other.reload()
    assert caches_left(other, 1) == [names[2]]
    expect(other.locator("html")).to_have_attribute("data-offline", "kept")
