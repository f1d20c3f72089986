"""A new visitor's tab in Firefox or WebKit, through WebDriver."""

import os
import shutil
import time
from contextlib import contextmanager

from selenium import webdriver
from selenium.common import exceptions
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.select import Select

PATIENCE = 60
_NOT_YET = (
    AssertionError,
    exceptions.ElementNotInteractableException,
    exceptions.NoSuchElementException,
    exceptions.NoSuchFrameException,  # WebKit, while a page unloads.
    exceptions.StaleElementReferenceException,
)
_QUIET_FIREFOX = {
    "app.normandy.enabled": False,
    "app.update.disabledForTesting": True,
    "datareporting.policy.dataSubmissionEnabled": False,
    "extensions.update.enabled": False,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    # The tests use only 127.0.0.1, so this stops whatever the other settings miss.
    "network.dns.disabled": True,
    "toolkit.telemetry.enabled": False,
}
# WebKit's test browser asks where to save in a dialog that WebDriver cannot answer.
_CATCH_DOWNLOAD = """
    const create = URL.createObjectURL, blobs = new Map();
    URL.createObjectURL = (blob) => { const url = create(blob); blobs.set(url, blob); return url; };
    HTMLAnchorElement.prototype.click = async function () {
        window.caught = await blobs.get(this.href).text();
    };
"""


def _program(*names):
    # With no path, Selenium would go and download one.
    path = next(filter(None, map(shutil.which, names)), None)
    assert path, f"{names[0]} is not on the PATH: run make test-browsers"
    return path


def _firefox(folder, environment):
    options = webdriver.FirefoxOptions()
    options.binary_location = _program("firefox-esr", "firefox")
    options.add_argument("-headless")
    saving = {"browser.download.folderList": 2, "browser.download.dir": str(folder / "downloads")}
    for name, value in (_QUIET_FIREFOX | saving).items():
        options.set_preference(name, value)
    service = webdriver.FirefoxService(_program("geckodriver"), env=environment)
    return webdriver.Firefox(options, service)


def _webkit(_, environment):
    service = webdriver.WebKitGTKService(_program("WebKitWebDriver"), env=environment)
    return webdriver.WebKitGTK(service=service)


BROWSERS = {"firefox": _firefox, "webkit": _webkit}


@contextmanager
def new_tab(browser, folder):
    """`folder` is the browser's home, so that it neither reads nor changes the user's."""
    environment = {name: value for name, value in os.environ.items() if "XDG_" not in name}
    with BROWSERS[browser](folder, environment | {"HOME": str(folder)}) as driver:
        driver.set_window_size(1280, 1000)
        yield Tab(driver, folder / "downloads" if browser == "firefox" else None)


def eventually(attempt):
    """WebDriver does not wait for the page by itself."""
    deadline = time.monotonic() + PATIENCE
    while True:
        try:
            return attempt()
        except _NOT_YET:
            if time.monotonic() > deadline:
                raise
        time.sleep(0.1)


class Tab:
    def __init__(self, driver, downloads):
        self.driver, self.downloads = driver, downloads

    def _act(self, xpath, action):
        def attempt():
            element = self.driver.find_element(By.XPATH, xpath)
            # At the edge of the window, a sticky header may cover it.
            self.driver.execute_script("arguments[0].scrollIntoView({block: 'center'})", element)
            return action(element)

        return eventually(attempt)

    def _act_on_field(self, label, action):
        named = f'//label[normalize-space()="{label}"]'
        self._act(f'//*[@aria-label="{label}" or @id={named}/@for] | {named}//input', action)

    def click(self, text):
        kinds = "self::a or self::button or self::label or self::summary"
        self._act(f'//*[{kinds}][normalize-space()="{text}"]', lambda element: element.click())

    def reload(self):
        """Firefox's driver forces its own reload, which passes the service worker by."""
        self.driver.execute_script("document.body.id = 'old'; setTimeout(() => location.reload())")
        self._act('//body[not(@id="old")]//main', lambda _: None)

    def open_view(self, name):
        self.click(name)
        self._act(f'//main[@aria-label="{name}"]', lambda _: None)

    def type(self, label, *keys):
        """Unlike a keyboard, Firefox's driver lets the page render only between the parts."""

        def replace(field):
            field.send_keys(Keys.CONTROL, "a")
            for part in keys:
                field.send_keys(part)

        self._act_on_field(label, replace)

    def select(self, label, option):
        self._act_on_field(label, lambda field: Select(field).select_by_visible_text(option))

    def upload(self, label, path):
        self._act_on_field(label, lambda field: field.send_keys(str(path)))

    def download(self, button):
        """The text of the file."""

        def saved():
            files = list(self.downloads.glob("*"))
            assert len(files) == 1 and files[0].suffix != ".part" and files[0].stat().st_size
            return files[0].read_text("utf-8-sig")

        def caught():
            text = self.driver.execute_script("return window.caught")
            assert text
            return text

        if not self.downloads:
            self.driver.execute_script(_CATCH_DOWNLOAD)
        self.click(button)
        return eventually(saved if self.downloads else caught)

    def texts(self, selector):
        script = "return [...document.querySelectorAll(arguments[0])].map((e) => e.textContent)"
        return [text.strip() for text in self.driver.execute_script(script, selector)]

    def expect(self, selector, *texts):
        """The first elements that match contain these texts."""

        def check():
            shown = self.texts(selector)[: len(texts)]
            assert len(shown) == len(texts) and all(map(str.__contains__, shown, texts)), (
                f"{selector} shows {shown}, not {texts}. Alerts: {self.texts('[role=alert]')}"
            )

        eventually(check)

    def expect_value(self, label, value):
        def check(field):
            assert field.get_property("value") == value

        self._act_on_field(label, check)
