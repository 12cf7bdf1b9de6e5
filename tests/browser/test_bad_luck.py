"""Failed downloads, a dead worker, huge texts and long sessions."""

import threading

import pytest
from browser import made_texts as made
from browser.driving import generate, live, paste, preview, write_from_it
from browser.hosting import Host
from playwright.sync_api import expect

CLICKS = """async (count) => {
  const button = document.querySelector(".steer button");
  const cloth = document.querySelector(".cloth");
  let answered;
  const observer = new MutationObserver(() => cloth.querySelector(".progress") || answered());
  observer.observe(cloth, { childList: true, subtree: true });
  for (let i = 0; i < count; i++) {
    await new Promise((resolve) => {
      answered = resolve;
      button.click();
    });
  }
  observer.disconnect();
}"""

# Pyodide is not a global, so the worker notes its memory as it is made.
NOTE_MEMORY = """{
  const instantiate = WebAssembly.instantiate;
  WebAssembly.instantiate = async (module, imports) => {
    const made = await instantiate(module, imports);
    self.memory ??= made.exports?.memory ?? imports?.env?.memory;
    return made;
  };
}"""


@pytest.mark.parametrize(
    ("file", "fault", "message"),
    [
        (".wasm", 404, "Could not download Python: the server answered 404"),
        (".wasm", "cut", "Python"),
        ("stdlib-", 503, "Could not download Python"),
        ("runtime/pyodide-script", 404, "Could not load Python's script"),
        ("worker-", 404, "Could not start Python's worker"),
        ("PACK", "cut", "Could not download the text"),
    ],
)
def test_a_failed_download_is_explained_and_can_be_retried(
    new_page, site_folder, manifest, file, fault, message
):
    page, entry = new_page(), manifest["shelf"][0]
    with Host(site_folder) as host:
        paths = [entry["pack"]["path"], entry["lean"]["path"]] if file == "PACK" else [file]
        host.faults = dict.fromkeys(paths, fault)
        page.goto(host.url)
        expect(page.get_by_role("alert")).to_contain_text(message)
        sample = page.locator("[data-sentence=sample]").text_content()
        host.faults.clear()
        page.get_by_role("button", name="Try again").click()
        assert live(page) == sample


def test_readers_that_failed_to_download_are_fetched_again(new_page, site_folder):
    page = new_page()
    with Host(site_folder) as host:
        host.faults["runtime/parts/"] = 503
        page.goto(host.url)
        paste(page, made.prose())
        expect(page.get_by_role("alert")).to_contain_text("Could not download the file readers")
        host.faults.clear()
        page.get_by_role("button", name="Try again").click()
        expect(page.locator(".report")).to_contain_text("25 sentences")


def test_a_strict_policy_needs_only_to_allow_webassembly(page, new_page, site_folder):
    with Host(site_folder) as host:
        host.headers["Content-Security-Policy"] = "default-src 'self'"
        blocked = new_page()
        blocked.goto(host.url)
        expect(blocked.get_by_role("alert")).to_contain_text("add 'wasm-unsafe-eval' to script-src")
        host.headers["Content-Security-Policy"] = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'"
        page.goto(host.url)
        paste(page, made.prose())
        assert set(write_from_it(page).split()) <= made.words_of(made.ENGLISH)


def test_a_dead_worker_restarts_with_the_visitors_text(page, site):
    page.goto(site.url)
    paste(page, made.prose())
    write_from_it(page)
    for death in ("self.close()", "setTimeout(() => { throw new Error('crash'); })"):
        worker = page.workers[0]
        with worker.expect_event("close"):
            worker.evaluate(f"void setTimeout(() => {{ {death} }}, 50)")
        assert set(generate(page).split()) <= made.words_of(made.ENGLISH)
    page.faults[:] = [fault for fault in page.faults if "crash" not in fault]


def test_too_much_text_is_refused_without_waiting_for_python(page, site_folder, tmp_path):
    (huge := tmp_path / "huge.txt").write_bytes(b"word " * 10_000_001)
    with Host(site_folder) as host:
        host.faults[".wasm"] = held = threading.Event()
        page.goto(host.url + "#view=add")
        page.get_by_label("Choose files").set_input_files(huge)
        expect(page.get_by_role("alert")).to_contain_text("huge.txt is over the 50 MB")
        held.set()
        page.get_by_role("button", name="Remove").click()
        (bomb := tmp_path / "small.zip").write_bytes(made.zipped({"huge.txt": huge.read_bytes()}))
        page.get_by_label("Choose files").set_input_files(bomb)
        expect(page.get_by_role("alert")).to_contain_text("50 MB")


def test_fifty_megabytes_show_progress_can_be_cancelled_and_load(page, site, tmp_path):
    paragraphs = "\n\n".join(made.prose(8, seed=seed) for seed in range(90_000)).encode()
    (big := tmp_path / "big.txt").write_bytes(paragraphs[:49_900_000].rpartition(b"\n\n")[0])
    assert big.stat().st_size > 49_000_000
    page.goto(site.url + "#view=add")
    page.get_by_label("Choose files").set_input_files(big)
    expect(page.locator("progress[aria-label=Reading][value]")).to_be_visible()
    page.get_by_role("button", name="Cancel").click()
    page.get_by_role("link", name="Write", exact=True).click()
    live(page)
    page.get_by_role("link", name="Use your own text").click()
    page.get_by_role("button", name="Go back to it").click()
    page.locator(".report").wait_for(timeout=900_000)
    assert set(preview(page).get_by_role("listitem").first.inner_text().split()) <= made.words_of(
        made.ENGLISH
    )


def test_ten_thousand_clicks_leak_nothing(page, site):
    def prepend(route):
        response = route.fetch()
        route.fulfill(response=response, body=NOTE_MEMORY + response.text())

    page.context.route("**/worker-*.js", prepend)
    page.goto(site.url)
    live(page)
    page.evaluate("document.body.hidden = true")  # The DOM still changes, and painting is most of the time.
    session = page.context.new_cdp_session(page)

    def held():
        session.send("HeapProfiler.collectGarbage")
        return {
            "page": session.send("Runtime.getHeapUsage")["usedSize"],
            "python": page.workers[0].evaluate("memory.buffer.byteLength"),
            **session.send("Memory.getDOMCounters"),
        }

    page.evaluate(CLICKS, 500)
    before = held()
    page.evaluate(CLICKS, 10_000)
    after = held()
    assert after["page"] - before["page"] < 500_000
    assert after["nodes"] - before["nodes"] < 2_000
    assert after["jsEventListeners"] - before["jsEventListeners"] < 50
    # Python's caches are bounded, and its memory grows a fifth at a time.
    assert after["python"] <= 1.25 * before["python"]
