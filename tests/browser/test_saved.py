"""Texts and favourite sentences stay in the browser."""

import zipfile

import pytest
from browser import made_texts as made
from browser.driving import accessibility_faults, generate, live, paste, write_from_it
from browser.writings import open_tab, prose
from playwright.sync_api import expect

from wordquilt import Corpus

STALE_PACKS = """async () => {
  const [{ name }] = await indexedDB.databases();
  const done = (request) => new Promise((resolve) => { request.onsuccess = () => resolve(request.result); });
  const store = (await done(indexedDB.open(name))).transaction("saved", "readwrite").objectStore("saved");
  for (const key of await done(store.getAllKeys())) {
    const stale = { core: "an earlier release", bytes: new Uint8Array(9) };
    if (key.startsWith("text ")) await done(store.put(stale, key.replace("text", "pack")));
  }
}"""

# A text as the first release stored it: its record, its files, and the pack that it made of them.
OLD_TEXT = """async ([id, name, bytes, pack]) => {
  const done = (request) => new Promise((resolve) => { request.onsuccess = () => resolve(request.result); });
  const [database] = await indexedDB.databases();
  const opened = await done(indexedDB.open(database.name));
  const store = opened.transaction("saved", "readwrite").objectStore("saved");
  const text = { version: 1, id, title: "Old", added: 1, options: {}, words: 9, tokens: "words" };
  store.put(text, `text ${id}`);
  store.put([{ name, bytes: new Uint8Array(bytes).buffer }], `files ${id}`);
  await done(store.put({ core: "runtime/core-0.bin", bytes: new Uint8Array(pack) }, `pack ${id}`));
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


def open_old_text(page, site, files):
    """Store a zip whose old pack has learnt both otters and badgers, and write from it."""
    data = made.zipped(files)
    page.goto(site.url)
    live(page)
    pack = Corpus.from_text(prose("otter", "badger")).to_bytes()
    page.evaluate(OLD_TEXT, ["own_0a1b2c3d4e5f", "export.zip", list(data), list(pack)])
    page.goto(f"{site.url}#view=texts")
    page.reload()
    page.get_by_role("link", name="Old", exact=True).click()
    page.get_by_label("Include a word").fill("badger")
    assert "badger" in generate(page)
    return data


def test_an_old_text_that_is_now_refused_writes_and_exports_but_is_not_published(
    page, new_page, site, tmp_path
):
    data = open_old_text(page, site, {"comments.csv": prose("otter"), "messages.csv": prose("badger")})
    open_tab(page, "Embed")
    expect(page.get_by_role("alert")).to_contain_text("whole Reddit account")
    expect(page.get_by_role("button", name="Download the folder")).to_have_count(0)
    with page.expect_download() as download:
        texts(page).get_by_role("button", name="Export").click()
    download.value.save_as(backup := tmp_path / "saved.zip")
    with zipfile.ZipFile(backup) as archive:
        assert data in map(archive.read, archive.namelist())

    other = new_page()
    other.goto(site.url + "#view=texts")
    other.get_by_label("Import").set_input_files(backup)
    other.get_by_role("link", name="Old", exact=True).click()
    assert set(live(other).split()) <= set(prose("otter", "badger").split())


def test_an_old_text_is_published_by_the_present_rules(page, site):
    open_old_text(
        page, site, {"hugo.toml": "", "content/a.md": prose("otter"), "public/b.html": prose("badger")}
    )
    page.get_by_label("Include a word").fill("")
    open_tab(page, "Embed")
    public = page.get_by_role("region", name="This will be public")
    public.get_by_role("button", name="Show more").click()
    expect(public.get_by_role("list", name="Public sentences").get_by_role("listitem")).to_have_count(9)
    expect(public).not_to_contain_text("badger")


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


def test_a_deleted_text_stops_writing_in_a_blend_and_in_another_tab(page, site):
    page.goto(site.url)
    paste(page, made.prose())
    write_from_it(page, title="Diary")
    alone = page.url
    page.get_by_role("button", name="Save").click()
    page.get_by_label("Mix with", exact=True).select_option("moby-dick")
    mixed = live(page)
    page.get_by_role("button", name="Save").click()
    other = page.context.new_page()
    other.goto(site.url + "#view=texts")
    text = texts(other)
    text.get_by_role("button", name="Delete").click()
    expect(text).to_contain_text("Its 2 saved sentences will stay")
    text.get_by_role("button", name="Yes, delete").click()
    expect(text).to_have_count(0)
    expect(other.get_by_role("link", name=mixed)).to_be_visible()
    for again in (lambda: None, page.get_by_role("button", name="Generate").click, lambda: page.goto(alone)):
        again()
        expect(page.get_by_role("alert")).to_contain_text("not in this browser")
        expect(page.locator("[data-sentence], .passage")).to_have_count(0)
    expect(page.get_by_role("link", name=mixed)).to_have_count(0)


def test_a_title_reaches_passages_and_saved_sentences_which_can_go_with_the_text(page, site):
    page.goto(site.url)
    paste(page, made.prose())
    sentence = write_from_it(page, title="Diary")
    expect(page.locator(".place").first).to_contain_text("Diary")
    page.get_by_role("button", name="Save").click()
    texts(page).get_by_role("button", name="Rename").click()
    page.get_by_label("New title").fill("Journal")
    page.keyboard.press("Enter")
    expect(page.locator(".favourites")).to_contain_text("Journal")
    page.get_by_role("link", name=sentence).click()
    for _ in range(2):
        assert live(page) == sentence
        assert all(place.startswith("Journal ·") for place in page.locator(".place").all_inner_texts())
        page.reload()
    text = texts(page)
    text.get_by_role("button", name="Delete").click()
    text.get_by_label("Delete the 1 saved sentence too").check()
    text.get_by_role("button", name="Yes, delete").click()
    expect(page.get_by_role("heading", name="Saved sentences")).to_have_count(0)


@pytest.mark.parametrize("pause", [0, 120])
def test_a_double_click_does_its_work_once(app, pause):
    page = app("#corpus=moby-dick&seed=1")
    paste(page, made.prose())
    page.get_by_label("Title").fill(f"Twice {pause}")
    page.get_by_role("button", name="Write from this text").dblclick()
    sentence = generate(page)
    page.get_by_role("button", name="Save").dblclick(delay=pause)
    expect(page.get_by_role("button", name="Saved")).to_be_visible()
    expect(texts(page).filter(has_text=f"Twice {pause}")).to_have_count(1)
    favourite = page.locator(".favourites li").filter(has_text=f"Twice {pause}")
    expect(favourite).to_contain_text([sentence])
    favourite.get_by_role("button", name="Delete").dblclick(delay=pause)
    expect(favourite.get_by_role("button", name="Keep it")).to_be_visible()
    expect(favourite).to_have_count(1)
