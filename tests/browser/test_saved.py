"""Texts and favourite sentences stay in the browser."""

import zipfile

import pytest
from browser import made_texts as made
from browser.driving import accessibility_faults, generate, live, paste, write_from_it
from playwright.sync_api import expect

STALE_PACKS = """async () => {
  const [{ name }] = await indexedDB.databases();
  const done = (request) => new Promise((resolve) => { request.onsuccess = () => resolve(request.result); });
  const store = (await done(indexedDB.open(name))).transaction("saved", "readwrite").objectStore("saved");
  for (const key of await done(store.getAllKeys())) {
    const stale = { core: "an earlier release", bytes: new Uint8Array(9) };
    if (key.startsWith("text ")) await done(store.put(stale, key.replace("text", "pack")));
  }
}"""


def texts(page):
    page.get_by_role("navigation", name="Main").get_by_role("link", name="Texts").click()
    return page.locator(".shelf").first.get_by_role("listitem")


def test_a_text_and_a_sentence_outlive_a_release_and_move_to_another_browser(page, new_page, site, tmp_path):
    page.goto(site.url)
    paste(page, made.prose())
    sentence = write_from_it(page, title="Diary")
    page.get_by_role("button", name="Save").click()
    expect(page.get_by_role("button", name="Saved")).to_be_visible()
    generate(page)
    page.evaluate(STALE_PACKS)
    page.reload()
    texts(page).get_by_role("button", name="Rename").click()
    page.get_by_label("New title").fill("Journal")
    page.keyboard.press("Enter")
    expect(page.get_by_role("link", name="Journal")).to_be_visible()
    assert accessibility_faults(page) == []
    with page.expect_download() as download:
        page.get_by_role("button", name="Export all").click()
    download.value.save_as(backup := tmp_path / "saved.zip")
    with zipfile.ZipFile(backup) as archive:
        assert made.prose() in [archive.read(name).decode("utf-8-sig") for name in archive.namelist()]
    page.get_by_role("link", name=sentence).click()
    assert live(page) == sentence

    other = new_page()
    other.goto(site.url + "#view=texts")
    (cut := tmp_path / "cut.zip").write_bytes(backup.read_bytes()[:-40])
    other.get_by_label("Import").set_input_files(cut)
    expect(other.get_by_role("alert")).to_contain_text("cut.zip is not a whole Wordquilt export")
    for outcome in ("Imported 1 text and 1 sentence", "is here already"):
        other.get_by_label("Import").set_input_files(backup)
        expect(other.get_by_text(outcome)).to_be_visible()
    other.get_by_role("link", name=sentence).click()
    assert live(other) == sentence
    assert other.locator(".passage").count() >= 2


def test_two_tabs_keep_both_their_texts_and_deleting_asks_first(page, site):
    tabs = {"First": page, "Second": page.context.new_page()}
    for tab in tabs.values():
        tab.goto(site.url)
        paste(tab, made.prose())
    for title, tab in tabs.items():
        write_from_it(tab, title=title)
    for tab in tabs.values():
        expect(texts(tab)).to_contain_text(["Second", "First"])
    second = texts(page).first
    second.get_by_role("button", name="Delete").click()
    second.get_by_role("button", name="Keep it").click()
    expect(texts(page)).to_have_count(2)
    second.get_by_role("button", name="Delete").click()
    second.get_by_role("button", name="Yes, delete").click()
    expect(texts(tabs["Second"])).to_have_count(1)
    page.reload()
    expect(texts(page).get_by_role("link")).to_have_text(["First"])


@pytest.mark.parametrize(
    ("method", "error", "cause"),
    [
        ("IDBObjectStore.prototype.put", "QuotaExceededError", "full"),
        ("indexedDB.open", "SecurityError", "blocked"),
    ],
)
def test_without_storage_the_app_says_so_and_goes_on(page, site, method, error, cause):
    page.add_init_script(f"{method} = () => {{ throw new DOMException('no', '{error}'); }}")
    page.goto(site.url)
    paste(page, made.prose())
    write_from_it(page, title="Diary")
    expect(page.get_by_role("alert")).to_contain_text(f"storage is {cause}")
    assert set(generate(page).split()) <= made.words_of(made.ENGLISH)
    expect(texts(page)).to_contain_text(["Diary"])
