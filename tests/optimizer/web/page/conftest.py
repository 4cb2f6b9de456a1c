import os
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.optimizer.web.page.maker import Maker
from tests.optimizer.web.serving import PATIENCE

BROWSERS = ["chromium", "chromium-browser", "google-chrome"]
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]


def require(found, reason):
    if not found:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)
    return found


@pytest.fixture(scope="package")
def browser():
    paths = filter(None, map(shutil.which, [os.environ.get("SNL_TEST_BROWSER", ""), *BROWSERS]))
    path = require(next(paths, None), "the page's tests need Chromium; see SNL_TEST_BROWSER")
    expect.set_options(timeout=1000 * PATIENCE / 3)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=[*QUIET, "--disable-quic"])


@pytest.fixture
def visit(browser, server):
    """Opens the page in a browser that has never seen it."""
    makers = []

    def open_page(address=server.address, **settings):
        usual = {"viewport": {"width": 1440, "height": 900}, "locale": "en-GB"}
        makers.append(Maker(browser.new_context(**usual | settings).new_page(), address))
        return makers[-1]

    yield open_page
    for maker in makers:
        maker.page.context.close()
    assert [fault for maker in makers for fault in maker.faults] == []


@pytest.fixture
def maker(visit):
    return visit()
