"""After one visit, the site works with its server gone."""

import os
import shutil
import threading

import pytest
from browser.driving import accessibility_faults, generate, live
from browser.hosting import Host
from browser.writings import add_file, clear_http_cache, docx, open_tab, prose, wait_for, wait_until_kept
from playwright.sync_api import expect


@pytest.fixture
def visitor(new_page):
    return new_page(service_workers="allow")


@pytest.fixture
def reader(browser):
    """A page with storage partitioning, as users have it. Playwright's list of features turns that off."""
    path = os.environ.get("WORDQUILT_CHROMIUM") or shutil.which("chromium")
    chromium = browser.browser_type.launch(executable_path=path, args=["--disable-features=Translate"])
    page = chromium.new_page()
    page.set_default_timeout(90_000)
    yield page
    chromium.close()


def test_everything_works_with_the_server_stopped(visitor, site_folder, manifest):
    page, other = visitor, manifest["shelf"][-1]["id"]
    with Host(site_folder) as host:
        page.goto(host.url)
        live(page)
        page.goto(f"{host.url}#corpus={other}")
        live(page)
        wait_until_kept(page, "moby-dick", other)
        assert len([path for path in host.requests if ".wasm" in path]) == 1
    clear_http_cache(page)

    page.goto(f"{host.url}?from=a-link#corpus=moby-dick")
    page.reload()
    assert live(page) != generate(page)
    page.goto(f"{host.url}#view=counts&corpus=moby-dick&n=2")
    expect(page.get_by_role("table").first).to_contain_text("of the")
    page.goto(f"{host.url}#corpus={other}")
    live(page)
    assert "otter" in add_file(page, "notes.docx", docx(prose("otter")))
    open_tab(page, "Embed")
    with page.expect_download():
        page.get_by_role("button", name="Download the folder").click()

    for name in ("embed.html#corpus=moby-dick", "example.html"):
        page.goto(host.url + name)
        page.get_by_role("button", name="Generate").first.click()
        expect(page.locator("[data-sentence=live]")).to_be_visible()


def test_nothing_is_fetched_for_later_until_the_first_live_sentence(visitor, site_folder, manifest):
    with Host(site_folder) as host:
        host.faults[manifest["shelf"][0]["lean"]["path"]] = held = threading.Event()
        with visitor.expect_request("**/packs/lean/*.bin"):
            visitor.goto(host.url)
        expect(visitor.locator("[data-sentence=sample]")).to_be_visible()
        assert visitor.evaluate("navigator.serviceWorker.getRegistrations()") == []
        assert not [path for path in host.requests if path.endswith(("sw.js", ".whl"))]
        held.set()
        live(visitor)
        wait_until_kept(visitor, "moby-dick")
        packs = {
            path
            for path in host.requests
            if "/packs/" in path and "/lean/" not in path and path.endswith(".bin")
        }
        assert len(packs) == 1


def test_the_shelf_says_what_is_kept_and_keeps_it_all(visitor, site_folder, manifest):
    page, shelf = visitor, manifest["shelf"]
    with Host(site_folder) as host:
        page.goto(host.url)
        live(page)
        wait_until_kept(page, "moby-dick")
        expect(page.locator(".kept")).to_have_count(1)
        expect(page.locator("wq-offline")).to_contain_text(f"1 of its {len(shelf)} texts")
        assert accessibility_faults(page) == []

        host.faults[shelf[-1]["pack"]["path"]] = "cut"
        page.get_by_role("button", name="Keep all offline").click()
        expect(page.get_by_role("alert")).to_contain_text("Check your connection")
        expect(page.locator(".kept")).to_have_count(len(shelf) - 1)
        host.faults.clear()
        page.get_by_role("button", name="Try again").click()
        expect(page.locator("wq-offline")).to_contain_text("with all its texts")
    clear_http_cache(page)
    page.goto(f"{host.url}index.html#corpus={shelf[-1]['id']}")
    assert live(page)


def test_the_site_is_installable(visitor, site):
    visitor.goto(site.url)
    session = visitor.context.new_cdp_session(visitor)
    assert session.send("Page.getAppManifest")["manifest"]["startUrl"] == site.url
    errors = session.send("Page.getInstallabilityErrors")["installabilityErrors"]
    # A test's profile is a private one.
    assert {error["errorId"] for error in errors} <= {"in-incognito"}


def test_an_iframe_that_was_used_works_offline(reader, site_folder, manifest, tmp_path):
    with Host(tmp_path) as blog:
        with Host(site_folder) as host:
            frame = (
                f'<iframe src="{host.url}embed.html" sandbox="allow-scripts allow-same-origin" height="300">'
            )
            (tmp_path / "index.html").write_text(frame)
            # Another site, not just another port.
            reader.goto(blog.url.replace("127.0.0.1", "localhost"))
            widget = reader.frame_locator("iframe")
            widget.get_by_role("button", name="Generate").click()
            expect(widget.locator("[data-sentence=live]")).to_be_visible()
            is_kept = """async (pack) =>
                (await navigator.serviceWorker.getRegistration())?.active && await caches.match(pack)"""
            wait_for(reader.frames[1], is_kept, manifest["shelf"][0]["pack"]["path"])
        clear_http_cache(reader)
        reader.reload()
        widget.get_by_role("button", name="Generate").click()
        expect(widget.locator("[data-sentence=live]")).to_be_visible()
