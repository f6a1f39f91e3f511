"""The flows that Firefox goes through, in Debian's WebKitGTK, which shares Safari's engine."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest
from selenium import webdriver

from tests.browser import test_firefox as flows

# Selenium's class for WebKitGTK calls its own deprecated argument.
pytestmark = pytest.mark.filterwarnings("ignore:setting remote_server_addr:DeprecationWarning")


class WebKit(webdriver.WebKitGTK):
    @property
    def window_handles(self):
        """The window in hand comes first. The driver's own order is arbitrary."""
        current = self.current_window_handle
        return sorted(super().window_handles, key=lambda handle: handle != current)


@pytest.fixture(scope="module")
def display():
    """WebKitGTK has no headless mode."""
    program = shutil.which("Xvfb")
    assert program, "Xvfb is missing: run make tools"
    command = [program, "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1280x1024x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield f":{server.stdout.readline().strip()}"
        finally:
            server.terminate()


@pytest.fixture(scope="module")
def driver(display):
    program = shutil.which("WebKitWebDriver")
    browser = next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser"), None)
    assert program, "WebKitWebDriver is missing: run make tools"
    assert browser, "WebKit's MiniBrowser is missing: run make tools"
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(browser)
    options.add_argument("--automation")
    service = webdriver.WebKitGTKService(program, env=os.environ | {"DISPLAY": display})
    with WebKit(options, service) as driver:
        yield driver


@pytest.mark.parametrize(
    "flow",
    [flow for name, flow in vars(flows).items() if name.startswith("test_")],
    ids=lambda flow: flow.__name__.removeprefix("test_"),
)
def test_in_webkit(driver, starter, address_of, flow):
    flow(flows.Reader(driver, address_of(starter)))
