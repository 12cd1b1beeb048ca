"""The real site, built once, served from a sub-path and opened in Chromium."""

import pytest
from playwright.sync_api import sync_playwright

from climb.testing.driver import SUB_PATH, Driver, build_site, launch_chromium, new_context, serving


@pytest.fixture(scope="session")
def site_root(tmp_path_factory):
    """The server's root. Under xdist each worker has its own, from the one build cache."""
    return tmp_path_factory.mktemp("server")


@pytest.fixture(scope="session")
def site(site_root):
    """The built site's folder."""
    return build_site(site_root / SUB_PATH)


@pytest.fixture(scope="session")
def site_url(site, site_root):
    with serving(site_root) as server:
        yield f"{server.url}{SUB_PATH}/"


@pytest.fixture(scope="package")
def browser():
    # Not for the whole session: while Playwright runs, other tests cannot start an event loop.
    with sync_playwright() as playwright:
        yield launch_chromium(playwright)


@pytest.fixture
def open_game(browser, site_url):
    """Opens the site in a clean profile, and returns its `Driver` once the first screen is still.

    `query` and `fragment` go in the address, `init` is a script that runs before the page's own, `url` names
    another site, and the other options are those of `new_context`. Afterwards the test fails if the page
    logged an error or asked for anything outside the site's folder.
    """
    drivers = []

    def open_game(query="", *, fragment="", lang=None, init=None, url=site_url, wait=True, **options):
        driver = Driver(new_context(browser, **options), url)
        drivers.append(driver)
        if init:
            driver.context.add_init_script(init)
        if lang:
            query = f"{query}&lang={lang}".lstrip("&") if isinstance(query, str) else {**query, "lang": lang}
        driver.goto(query, fragment, wait)
        return driver

    yield open_game
    for driver in drivers:
        driver.context.close()
    for driver in drivers:
        driver.assert_clean()
