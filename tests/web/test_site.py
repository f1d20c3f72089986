"""The static site's own promises."""

import shutil

import pytest
from playwright.sync_api import expect

from benchmarks.browser import static_host
from chessrate.web import assets
from tests.samples import FOLDER
from tests.web.driving import (
    choose,
    column,
    download,
    fill,
    new_ratings,
    open_view,
    upload,
)


def test_works_offline_and_sends_nothing(tab, site_folder):
    asked = []
    tab.context.on("request", lambda request: asked.append(request))
    with static_host(site_folder) as (address, received):
        tab.goto(address)
        expect(tab.locator("html")).to_have_attribute("data-offline", "kept")
        fill(tab, rating=1613, opponent=1609)
        expect(new_ratings(tab).first).to_have_text("1629")
        open_view(tab, "Tournament")
        upload(tab, FOLDER / "event.trf")
        expect(column(tab, "Standings", ".link")).to_have_count(5)
        errors = tab.context.new_cdp_session(tab).send("Page.getInstallabilityErrors")
        assert {each["errorId"] for each in errors["installabilityErrors"]} <= {"in-incognito"}

    own_files = {"GET /", *(f"GET /{name}" for name, _ in assets.files_under(site_folder))}
    assert set(received) <= own_files
    assert {request.url.removeprefix("blob:")[: len(address)] for request in asked} == {address}
    assert not any(request.post_data for request in asked)

    # The host is gone now.
    tab.context.set_offline(True)
    tab.reload()
    upload(tab, FOLDER / "event.trf")
    assert download(tab, "Excel").startswith(b"PK")
    open_view(tab, "Club")
    upload(tab, FOLDER.parent / "stored" / "club-1" / "club.xlsx")
    expect(column(tab, "Leaderboard", "b")).to_have_text(["1610", "1590", "1500"])
    choose(tab, "Publish")
    assert b"<h1>Made-up club</h1>" in download(tab, "Page to publish")


def test_the_policy_stops_the_page_and_the_worker_reaching_another_origin(tab, site, tmp_path):
    attempt = "url => fetch(url, { mode: 'no-cors' }).then(() => 'sent', () => 'blocked')"
    with static_host(tmp_path) as (elsewhere, received):
        with tab.expect_worker() as started:
            tab.goto(site)
        expect(tab.locator("html")).to_have_attribute("data-runtime", "ready")
        assert [each.evaluate(attempt, elsewhere) for each in (tab, started.value)] == [
            "blocked"
        ] * 2
    assert received == []


def test_a_new_build_replaces_the_old_one_in_its_folder(site_folder, rebuild, tmp_path):
    folder = shutil.copytree(site_folder, tmp_path / "site")
    rebuild(folder, "99.0")
    (app,) = folder.glob("app-*")
    assert "99.0" in (app / "settings.js").read_text("utf-8")


@pytest.mark.parametrize("missing", ["pyodide.asm.wasm", "chessrate.xz"])
def test_the_example_needs_no_runtime_and_a_failure_to_load_is_told(
    tab, site_folder, tmp_path, missing
):
    shutil.copytree(site_folder, tmp_path / "site", ignore=shutil.ignore_patterns(missing))
    with static_host(tmp_path / "site") as (address, _):
        tab.goto(address)
        expect(tab.get_by_role("alert")).to_contain_text("could not be loaded")
        expect(new_ratings(tab)).to_have_text(["1520", "1580"])


def test_loading_shows_progress(tab, site):
    tab.goto(site, wait_until="commit")
    expect(tab.get_by_role("progressbar")).to_be_visible()
    expect(tab.get_by_role("progressbar")).to_have_count(0)


def test_another_site_is_not_overwritten(cli, tmp_path):
    (tmp_path / "index.html").write_text("Our club")
    assert "another site" in cli("site", tmp_path).err


def test_pyodide_with_the_wrong_hash_is_refused(cli, site_folder, tmp_path):
    altered = next(site_folder.glob("runtime-*"))
    assert "wrong hash" in cli("site", tmp_path, "--pyodide", altered).err
