"""After one visit, the site works with its server gone."""

import os
import shutil
import threading

import pytest
from browser.driving import accessibility_faults, generate, live
from browser.hosting import Host
from browser.writings import add_file, clear_http_cache, docx, open_tab, prose, wait_for, wait_until_kept
from playwright.sync_api import expect

IS_INSTALLED = "async () => (await navigator.serviceWorker.getRegistration())?.active?.state === 'activated'"
POEM_ADDRESS, POEM = "#view=poem&form=haiku", "[data-poem=haiku]"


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
        held = threading.Event()
        host.faults = {manifest["shelf"][0][kind]["path"]: held for kind in ("pack", "lean")}
        with visitor.expect_request("**/packs/**.bin"):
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


@pytest.mark.parametrize("view", ["lab", "texts"])
def test_a_first_visit_that_asks_nothing_of_python_keeps_the_site(visitor, site_folder, view):
    with Host(site_folder) as host:
        visitor.goto(f"{host.url}#view={view}")
        wait_for(visitor, IS_INSTALLED)
        assert visitor.workers == []
    clear_http_cache(visitor)
    visitor.reload()
    assert "otter" in add_file(visitor, "notes.txt", prose("otter").encode())


def test_verse_is_fetched_only_for_a_poem_and_is_then_kept(visitor, site_folder, manifest):
    late, parts = manifest["runtime"]["late"], manifest["runtime"]["parts"]
    [verse] = [late[i]["path"] for i in parts["wordquilt.verse"] if "on-demand" in late[i]["path"]]
    with Host(site_folder) as host:
        # The service worker comes too late to see the download.
        host.faults["sw.js"] = held = threading.Event()
        visitor.goto(host.url)
        live(visitor)
        assert not [path for path in host.requests if "/parts/" in path or "/on-demand/" in path]
        visitor.goto(host.url + POEM_ADDRESS)
        expect(visitor.locator(POEM)).to_be_visible()
        held.set()
        wait_for(visitor, IS_INSTALLED)
        wait_for(visitor, "(path) => caches.match(path)", verse)
        wait_until_kept(visitor, "moby-dick")
        assert {path for path in host.requests if "/on-demand/" in path} == {host.prefix + verse}
    clear_http_cache(visitor)
    visitor.goto("about:blank")
    visitor.goto(host.url + POEM_ADDRESS)
    expect(visitor.locator(POEM)).to_be_visible()


def test_a_first_visit_takes_the_small_files_and_the_next_the_ready_ones(visitor, site_folder, manifest):
    runtime, entry = manifest["runtime"], manifest["shelf"][0]
    ready = [*(runtime[name] for name in ("wasm", "stdlib", "core")), entry["pack"]]
    small = [file["xz"] for file in ready[:3]]
    asked, workers = [], []
    visitor.on("worker", lambda worker: workers.append(worker))
    visitor.on("request", lambda request: asked.append(request.url))
    with Host(site_folder) as host:

        def taken(files):
            return [host.url + file["path"] in asked for file in files]

        visitor.goto(f"{host.url}#seed=7")
        first = live(visitor)
        assert all(taken(small)) and not any(taken(ready[:3]))
        wait_until_kept(visitor, entry["id"])
        # A second Python runs the kept copies once, so that the browser compiles them, and then ends.
        while len(workers) < 2:
            visitor.wait_for_event("worker")
        while len(visitor.workers) > 1:
            with workers[1].expect_event("close"):
                pass
        assert not [file for file in ready[:3] if host.prefix + file["path"] in host.requests]
    visitor.goto("about:blank")
    asked.clear()
    visitor.goto(f"{host.url}#seed=7")
    assert live(visitor) == first
    assert all(taken(ready)) and not any(taken([*small, entry["lean"]]))


@pytest.mark.parametrize(("tick", "kind"), [(0.001, "pack"), (10_000, "lean")])
def test_only_a_fast_line_carries_the_index(new_page, site_folder, manifest, tick, kind):
    def with_clock(route):
        """The worker judges the line by its clock, which here moves on so many ms each time it is read."""
        response = route.fetch()
        clock = f"{{ let now = 0; performance.now = () => now += {tick}; }}"
        route.fulfill(response=response, body=clock + response.text())

    page = new_page()
    page.context.route("**/worker-*.js", with_clock)
    with Host(site_folder) as host:
        with page.expect_request("**/packs/**.bin") as asked:
            page.goto(host.url)
        assert asked.value.url == host.url + manifest["shelf"][0][kind]["path"]
        assert live(page)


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
