import os

import pytest

from tests.optimizer.web.page.maker import CHROMIUM, Maker, chromium


def require(found, reason):
    if not found:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)


@pytest.fixture(scope="package")
def browser():
    require(CHROMIUM, "the page's tests need Chromium, on the PATH or in SNL_TEST_BROWSER")
    with chromium() as launched:
        yield launched


@pytest.fixture
def visit(browser, server):
    """Opens the page in a browser that has never seen it."""
    makers = []

    def open_page(address=server.address, kind=Maker, **settings):
        usual = {"viewport": {"width": 1440, "height": 900}, "locale": "en-GB"}
        makers.append(kind(browser.new_context(**usual | settings).new_page(), address))
        return makers[-1]

    yield open_page
    for maker in makers:
        maker.page.context.close()
    assert [fault for maker in makers for fault in maker.faults] == []


@pytest.fixture
def maker(visit):
    return visit()
