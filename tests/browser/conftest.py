"""The built site on a loopback server, and Chromium to visit it.

WORDQUILT_SITE names a site that is already built, and WORDQUILT_CHROMIUM a browser.
"""

import json
import os
import shutil
import subprocess
from pathlib import Path

import pytest
from browser.driving import ROOT, live
from browser.hosting import Host
from browser.posting import blog, post  # noqa: F401
from playwright.sync_api import expect, sync_playwright

PATIENCE_MS = 60_000
expect.set_options(timeout=PATIENCE_MS)


@pytest.fixture(scope="session")
def site_folder(tmp_path_factory):
    if built := os.environ.get("WORDQUILT_SITE"):
        return Path(built).resolve()
    folder = tmp_path_factory.mktemp("site")
    subprocess.run(["node", "scripts/run.js", "build", "--out", folder], cwd=ROOT, check=True)
    return folder


@pytest.fixture(scope="session")
def manifest(site_folder):
    """The site's `runtime`, `shelf` and `files`."""
    return json.loads((site_folder / "site.json").read_text("utf-8"))


@pytest.fixture(scope="session")
def site(site_folder):
    """A `Host` that tests share. One that sets faults starts its own."""
    with Host(site_folder) as host:
        yield host


@pytest.fixture(scope="session")
def browser():
    path = os.environ.get("WORDQUILT_CHROMIUM") or shutil.which("chromium")
    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=path, args=["--disable-quic"])
        yield chromium
        chromium.close()


@pytest.fixture
def new_page(browser):
    """Makes a page in a fresh profile, from the options of Playwright's `new_context`."""
    pages = []

    def make(**options):
        pages.append(_watched_page(browser, **options))
        return pages[-1]

    yield make
    for page in pages:
        page.context.close()


@pytest.fixture
def page(new_page):
    """A blank page in a fresh profile. The test fails on a console error or a request to another origin."""
    page = new_page()
    yield page
    assert page.faults == []


@pytest.fixture(scope="module")
def _started(browser, site):
    page = _watched_page(browser)
    page.goto(site.url)
    live(page)
    yield page
    page.context.close()


@pytest.fixture
def app(_started, site):
    """Opens an address such as `#view=lab`, in a page that has paid for start-up once for the module."""
    _started.faults.clear()

    def open_at(fragment="#"):
        _started.goto(site.url + fragment)
        return _started

    yield open_at
    assert _started.faults == []


def _watched_page(browser, **options):
    """Service workers are blocked unless a test asks for them, so that requests reach the server."""
    usual = {"service_workers": "block", "permissions": ["clipboard-read", "clipboard-write"]}
    context = browser.new_context(**usual | options)
    context.set_default_timeout(PATIENCE_MS)
    page = context.new_page()
    page.faults = []
    page.on("pageerror", lambda error: page.faults.append(str(error)))
    page.on("console", lambda message: message.type == "error" and page.faults.append(message.text))

    def check_origin(request):
        origin = request.url.split("/")[:3]
        if (
            request.url.startswith("http")
            and page.url.startswith("http")
            and origin != page.url.split("/")[:3]
        ):
            page.faults.append(f"request to {request.url}")

    context.on("request", check_origin)
    return page
