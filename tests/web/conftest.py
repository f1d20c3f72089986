import os
import re
import subprocess
import sys
import tarfile

import pytest
from playwright.sync_api import expect

from benchmarks.browser import chromium, static_host
from chessrate.web import assets
from chessrate.web.site import build, bundles
from chessrate.web.site.build import build_site
from chessrate.web.site.pyodide import npm_pack, pyodide_files

expect.set_options(timeout=30_000)


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """One worker runs all the tests of the static site, so that it is built only once."""
    for item in items:
        parameters = item.callspec.params if hasattr(item, "callspec") else {}
        if "bundled" in getattr(item, "fixturenames", ()) or parameters.get("page") == "site":
            item.add_marker(pytest.mark.xdist_group("site"))


@pytest.fixture(scope="session")
def server_home(tmp_path_factory):
    return tmp_path_factory.mktemp("server-home")


@pytest.fixture(scope="session")
def server(server_home):
    """The address of a running `chessrate serve`."""
    command = [sys.executable, "-m", "chessrate", "serve", "--port", "0", "--no-browser"]
    environment = os.environ | {"CHESSRATE_HOME": str(server_home)}
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=environment) as process:
        yield re.search(r"http\S+", process.stdout.readline())[0]
        process.terminate()


@pytest.fixture(scope="session")
def bundled():
    return bundles.bundled(pyodide_files(), precompile=True)


@pytest.fixture(scope="session")
def site_folder(tmp_path_factory, rebuild, bundled):
    assert bundled.is_precompiled
    folder = tmp_path_factory.mktemp("host") / "club" / "ratings"
    rebuild(folder, assets.__version__)
    return folder


@pytest.fixture(scope="session")
def rebuild(bundled):
    """Builds a version of the site. Only the page differs, so the Python is reused."""
    pyodide = pyodide_files()

    def build_version(folder, version):
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(assets, "__version__", version)
            patch.setattr(build, "pyodide_files", lambda _: dict(pyodide))
            patch.setattr(bundles, "bundled", lambda *_, **__: bundled)
            build_site(folder)

    return build_version


@pytest.fixture(scope="session")
def site(site_folder):
    """The address of the static site, under a sub-path."""
    with static_host(site_folder.parents[1]) as (address, _):
        yield f"{address}club/ratings/"


@pytest.fixture(scope="session")
def browser():
    with chromium() as launched:
        yield launched


@pytest.fixture
def tab(browser):
    """A new visitor's blank tab, in which any uncaught error fails the test."""
    with browser.new_context() as context:
        page, errors = context.new_page(), []
        page.on("pageerror", lambda error: errors.append(error))
        yield page
    assert errors == []


@pytest.fixture(params=["server", "site"])
def page(request, tab):
    """The page, over each transport."""
    tab.goto(request.getfixturevalue(request.param))
    return tab


@pytest.fixture(scope="session")
def axe_source(tmp_path_factory):
    with tarfile.open(npm_pack("axe-core@4.14.1", tmp_path_factory.mktemp("axe"))) as archive:
        return archive.extractfile("package/axe.min.js").read().decode()
