"""One release is deployed over another: whole, cut off, beside a second deployment, and under a post."""

import json
import shutil
import subprocess

import pytest
from browser.driving import ROOT, generate, live
from browser.hosting import Host
from browser.writings import add_file, clear_http_cache, open_tab, prose, wait_for, wait_until_kept
from playwright.sync_api import expect

BUILD = """const { buildSite } = await import("./scripts/build/site.js");
await buildSite({ out: process.argv[1], added: [process.argv[2]], only: [] });"""
MARKED = {
    "main": "web/app/main.js",
    "lazy": "web/app/embed/view.js",
    "writer": "web/widget/writer.js",
    "worker": "web/runtime/worker.js",
}
UPDATE = """async () => {
    const registration = await navigator.serviceWorker.getRegistration();
    await registration.update();
    const worker = registration.installing ?? registration.waiting;
    while (worker && !/activated|redundant/.test(worker.state))
        await new Promise((resolve) => worker.addEventListener("statechange", resolve));
}"""
KEPT = """async (name) => (await (await caches.open(name)).keys()).map(({ url }) => url).sort()"""


@pytest.fixture(scope="module")
def releases(tmp_path_factory):
    """Two real builds. Their scripts say which they are, and their one text is of otters or of herons."""
    project = tmp_path_factory.mktemp("project")
    for folder in ("web", "scripts", "pycore", "requirements", "licences", "docs"):
        shutil.copytree(ROOT / folder, project / folder)
    (ROOT / ".cache").mkdir(exist_ok=True)
    for name in ("node_modules", ".venv", ".cache", "package.json", "LICENSE", "NOTICES"):
        (project / name).symlink_to(ROOT / name)
    sources = {part: (project / path).read_text("utf-8") for part, path in MARKED.items()}
    for release in ("otter", "heron"):
        for part, path in MARKED.items():
            (project / path).write_text(f'{sources[part]}\nglobalThis.{part}Release = "{release}";', "utf-8")
        (project / "notes.txt").write_text(prose(release))
        command = ["node", "--input-type=module", "-e", BUILD, project / release, project / "notes.txt"]
        subprocess.run(command, cwd=project, check=True)
    return project / "otter", project / "heron"


@pytest.fixture
def visitor(new_page):
    return new_page(service_workers="allow")


def first_visit(page, url):
    page.goto(url)
    live(page)
    wait_until_kept(page, "notes")


def release_of(page):
    """The one release that the page, a lazy view and the text all come from."""
    release = page.evaluate("mainRelease")
    page.evaluate("location.hash = 'corpus=notes'")
    assert release in live(page)
    open_tab(page, "Embed")
    expect(page.locator("wq-preview [data-sentence=live]")).to_be_visible()
    assert page.evaluate("lazyRelease") == release
    return release


def own_sentence(page):
    open_tab(page, "Texts")
    page.get_by_role("link", name="diary").click()
    return live(page)


def test_a_deploy_is_picked_up_whole_and_leaves_an_open_tab_working(visitor, releases):
    old, new = releases
    with Host(old) as host:
        first_visit(visitor, host.url)
        add_file(visitor, "diary.txt", prose("badger").encode())

        host.folder = new
        host.requests.clear()
        # The old pages stay in the HTTP cache, as under max-age=600.
        visitor.evaluate(UPDATE)
        assert not [path for path in host.requests if "/runtime/" in path]
    clear_http_cache(visitor)

    second = visitor.context.new_page()
    second.goto(host.url)
    assert release_of(second) == "heron"
    assert "badger" in own_sentence(second)
    assert "badger" in generate(visitor)
    assert release_of(visitor) == "otter"

    # Once no tab needs them, the old files go.
    visitor.close()
    second.reload()
    files = json.loads((new / "offline.json").read_text())
    wanted = sorted(host.url + path for path in files if "/on-demand/" not in path)
    wait_for(
        second, f"async (name) => (await ({KEPT})(name)).length <= {len(wanted)}", f"wordquilt {host.url}"
    )
    assert sorted(url.split("?")[0] for url in second.evaluate(KEPT, f"wordquilt {host.url}")) == wanted


@pytest.mark.parametrize("fault", ["half the files", "a cut download", "the old page"])
def test_a_deploy_that_is_cut_off_changes_nothing(visitor, releases, tmp_path, fault):
    old, new = releases
    added = sorted(path.name for path in new.glob("assets/*") if not (old / "assets" / path.name).exists())
    late = {"half the files": added[len(added) // 2 :], "the old page": ["index.html"]}.get(fault, [])
    broken = shutil.copytree(old, tmp_path / "site")
    shutil.copytree(new, broken, dirs_exist_ok=True, ignore=lambda *_: late)
    with Host(old) as host:
        first_visit(visitor, host.url)
        add_file(visitor, "diary.txt", prose("badger").encode())

        host.folder = broken
        host.faults = {} if late else {added[-1]: "cut"}
        visitor.evaluate(UPDATE)
        visitor.reload()
        assert release_of(visitor) == "otter"
        assert "badger" in own_sentence(visitor)

        # An attempt that met the fault may still be running, so let it end first.
        visitor.evaluate(UPDATE)
        host.folder, host.faults = new, {}
        visitor.evaluate(UPDATE)
        visitor.reload()
        assert release_of(visitor) == "heron"
        assert "badger" in own_sentence(visitor)


def test_deployments_on_one_origin_keep_apart(visitor, releases, tmp_path):
    old, new = releases
    places = {"site/": "heron", "site/inner/": "otter", "site-2/": "otter"}
    for place in places:
        shutil.copytree(old, tmp_path / place)
    with Host(tmp_path) as host:
        for place in places:
            first_visit(visitor, host.url + place)
        others = [f"wordquilt {host.url}{place}" for place in list(places)[1:]]
        before = [visitor.evaluate(KEPT, name) for name in others]

        shutil.copytree(new, tmp_path / "site", dirs_exist_ok=True)
        visitor.goto(f"{host.url}site/")
        visitor.evaluate(UPDATE)
    clear_http_cache(visitor)
    visitor.goto("about:blank")
    for place, release in places.items():
        visitor.goto(host.url + place)
        assert release_of(visitor) == release
    assert [visitor.evaluate(KEPT, name) for name in others] == before


def test_a_post_that_loaded_the_old_script_works_after_a_deploy(new_page, releases, tmp_path):
    old, new = releases
    page = new_page()
    with Host(old) as host, Host(tmp_path) as blog:
        snippet = f'<script type="module" src="{host.url}embed.js"></script><word-quilt corpus="notes">'
        (tmp_path / "index.html").write_text(snippet)
        page.goto(blog.url)
        expect(page.locator("[data-sentence=sample]")).to_contain_text("otter")
        host.folder = new
        # The old samples are shown until Python takes over, or they run out.
        for _ in range(50):
            page.get_by_role("button", name="Generate").click()
        expect(page.locator("[data-sentence=live]")).to_contain_text("heron")
        assert page.evaluate("writerRelease") == page.workers[0].evaluate("workerRelease") == "heron"
