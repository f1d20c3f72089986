import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.samples import EXAMPLES
from tests.web.driving import choose, fill, new_ratings

SAMPLES = sorted((Path(__file__).parents[1] / "stored").glob("*/browser/indexeddb.json"))
SEED = """([{ name, version, stores }, files]) => new Promise((resolve, reject) => {
  const opening = indexedDB.open(name, version);
  opening.onupgradeneeded = () => {
    for (const { name, keyPath, autoIncrement, records } of stores) {
      const store = opening.result.createObjectStore(name, { keyPath, autoIncrement });
      for (const { key, blob } of records) {
        store.put(new Blob([Uint8Array.from(files[blob.file])], { type: blob.type }), key);
      }
    }
  };
  opening.onsuccess = () => resolve(opening.result.close());
  opening.onerror = () => reject(opening.error);
})"""


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda path: path.parents[1].name)
def test_a_list_kept_in_the_browser_still_opens(tab, site, sample):
    files = {path.name: list(path.read_bytes()) for path in sample.parent.glob("*.sqlite")}
    # The host's folder listing has the site's origin and none of its code.
    tab.goto(f"{site}..")
    tab.evaluate(SEED, [json.loads(sample.read_text()), files])

    tab.goto(site)
    choose(tab, "FIDE")
    expect(tab.get_by_text("FIDE's list: 2026-03")).to_be_visible()
    fill(tab, opponent=2100, rating="cy ced")
    cedar = tab.get_by_role("option", name="Cedar, Cy")
    expect(cedar).to_contain_text("1810")
    cedar.click()
    expect(tab.locator("[name=rating]")).to_have_value("900000003")
    # K 40 from the list, and 1810 expects 0.16 against 2100.
    expect(new_ratings(tab).first).to_have_text("1844")


def test_a_list_is_removed_alone_and_put_back_after_a_reload(page):
    march = (EXAMPLES / "standard_mar26frl.txt").read_bytes()

    def store(name, content):
        file = {"name": name, "mimeType": "text/plain", "buffer": content}
        page.get_by_label("Choose a list").set_input_files(file)

    choose(page, "FIDE")
    page.get_by_text("FIDE's list").click()
    fill(page, month="2026-03")
    store("standard.txt", march)
    expect(page.locator("[name=month]")).to_have_value("")
    store("rapid.txt", march)
    page.get_by_role("button", name="Remove 2026-03 rapid").click()
    expect(page.get_by_text("Removed or replaced: 2026-03, rapid")).to_be_visible()
    expect(page.get_by_role("button", name="Remove 2026-03")).to_have_text(
        ["Remove 2026-03 standard"]
    )

    store("standard.txt", march.rsplit(b"9000000", 1)[0])
    expect(page.get_by_text("standard, 10 players")).to_be_visible()
    page.reload()
    page.get_by_text("FIDE's list").click()
    page.get_by_role("button", name="Put back").click()
    expect(page.get_by_text("standard, 11 players")).to_be_visible()
    page.reload()
    page.get_by_text("FIDE's list").click()
    expect(page.get_by_text("standard, 11 players")).to_be_visible()
    page.get_by_role("button", name="Remove 2026-03").click()
    expect(page.get_by_role("button", name="Remove 2026-03")).to_have_count(0)
