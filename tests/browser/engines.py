"""Firefox and WebKit under Selenium, and Chromium made to look like them."""

import os
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys

PATIENCE_SECONDS = 90


class SeleniumTab:
    def __init__(self, driver):
        self._driver = driver
        driver.set_script_timeout(PATIENCE_SECONDS)
        driver.set_window_size(1200, 900)

    def open(self, url):
        self._driver.get("about:blank")
        self._driver.get(url)

    def evaluate(self, function, argument=None):
        return self._driver.execute_script(f"return ({function})(arguments[0])", argument)

    def click(self, selector):
        self._driver.find_element(By.CSS_SELECTOR, selector).click()

    def enter(self, selector, text):
        self._driver.find_element(By.CSS_SELECTOR, selector).send_keys(text, Keys.ENTER)


class PlaywrightTab:
    def __init__(self, page):
        self._page = page
        self.evaluate, self.click = page.evaluate, page.click

    def open(self, url):
        self._page.goto("about:blank")
        self._page.goto(url)

    def enter(self, selector, text):
        self._page.fill(selector, text)
        self._page.press(selector, "Enter")


def _needed(path, advice):
    if not path:
        is_required = os.environ.get("WIZARDDUEL_ALL_BROWSERS") == "1"
        (pytest.fail if is_required else pytest.skip)(advice)
    return str(path)


@contextmanager
def firefox():
    advice = "needs Firefox and geckodriver on PATH (Debian: firefox-esr; conda-forge: geckodriver)"
    options = webdriver.FirefoxOptions()
    options.binary_location = _needed(
        shutil.which("firefox-esr") or shutil.which("firefox"), advice
    )
    options.add_argument("-headless")
    service = webdriver.FirefoxService(_needed(shutil.which("geckodriver"), advice))
    with webdriver.Firefox(options, service) as driver:
        yield SeleniumTab(driver)


@contextmanager
def _virtual_display(xvfb):
    command = [xvfb, "-displayfd", "1", "-screen", "0", "1280x1024x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        try:
            yield f":{int(server.stdout.readline())}"
        finally:
            server.terminate()


@contextmanager
def webkit():
    advice = "needs WebKitGTK's driver and a virtual screen (Debian: webkit2gtk-driver and xvfb)"
    program, xvfb = (_needed(shutil.which(name), advice) for name in ("WebKitWebDriver", "Xvfb"))
    options = webdriver.WebKitGTKOptions()
    browsers = Path("/usr/lib").glob("*/webkit*gtk-*/MiniBrowser")
    options.binary_location = _needed(min(browsers, default=None), advice)
    options.add_argument("--automation")
    with _virtual_display(xvfb) as display:
        # Without a GPU, compositing would emulate one.
        settings = {"DISPLAY": display, "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
        service = webdriver.WebKitGTKService(program, env=os.environ | settings)
        with webdriver.WebKitGTK(options, service) as driver:
            yield SeleniumTab(driver)
