"""A new build arrives while a page of the old one is open."""

import shutil
from http.server import SimpleHTTPRequestHandler

import pytest
from playwright.sync_api import expect

from benchmarks.browser import static_host
from chessrate.web import assets
from chessrate.web.site.build import build_site
from tests.samples import FOLDER
from tests.web.caching import caches_left
from tests.web.driving import column, download, in_one_worker, open_view, upload

pytestmark = in_one_worker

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
# A navigation starts an update of its own, which may have read the host before or after the change.
UPDATE = """async (oldWorker) => {
  const registration = await navigator.serviceWorker.ready;
  for (let tries = 0; navigator.serviceWorker.controller === oldWorker; tries++) {
    if (tries === 600) throw new Error("The new worker did not take over");
    await registration.update().catch(() => {});
    await new Promise((resolve) => setTimeout(resolve, 100));
  }
}"""


@pytest.fixture(scope="module")
def builds(site_folder, tmp_path_factory):
    """Later builds of the site, by version."""
    folders = {version: tmp_path_factory.mktemp("build") for version in ("98.0", "99.0")}
    for version, folder in folders.items():
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(assets, "__version__", version)
            build_site(folder)
    return folders


@pytest.fixture
def publish(tab, site_folder, builds, tmp_path, monkeypatch):
    """Makes a first visit, and gives a function that replaces the site and awaits its worker."""
    end_headers = SimpleHTTPRequestHandler.end_headers

    def uncached(handler):
        # The browser's own cache would hide a file that the service worker has lost.
        handler.send_header("Cache-Control", "no-store")
        end_headers(handler)

    monkeypatch.setattr(SimpleHTTPRequestHandler, "end_headers", uncached)
    folder = shutil.copytree(site_folder, tmp_path / "site")

    def replace(version):
        old_worker = tab.evaluate_handle("navigator.serviceWorker.controller")
        upcoming = shutil.copytree(builds[version], tmp_path / "upcoming")
        folder.rename(tmp_path / f"before-{version}")
        upcoming.rename(folder)
        tab.evaluate(UPDATE, old_worker)

    with static_host(folder) as (address, received):
        tab.goto(address)
        expect(tab.locator("html")).to_have_attribute("data-offline", "kept")
        received.clear()
        yield replace
    assert [line for line in received if "runtime-" in line] == []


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
