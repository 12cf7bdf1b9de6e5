"""The widget in someone else's post, on another origin."""

import gzip
import html
import json
import re
from urllib.parse import urlencode

import pytest
from browser.driving import ROOT, accessibility_faults, overflows
from browser.hosting import Host
from browser.posting import shown_by
from browser.writings import clear_http_cache, prose, wait_for, written
from playwright.sync_api import expect

BUDGET = 40_000
HOSTILE = "<img/src=x/onerror=window.hacked=1>"
HOSTILE_CSS = """
* { font: italic 40px/3 cursive !important; letter-spacing: 5px; text-transform: uppercase; --ink: red }
p, span, div, button { display: none !important } word-quilt { text-indent: 9em; direction: rtl }"""


def documented_policy(origin):
    guide = (ROOT / "docs/embedding.md").read_text("utf-8")
    return " ".join(re.search(r"```\n(script-src[^`]+)```", guide)[1].split()).replace("SITE", origin)


def test_three_widgets_and_an_iframe_under_the_documented_policy(post, blog, site_folder):
    (blog.folder / "post.css").write_text("word-quilt { display: block; min-height: 300px }")
    (blog.folder / "lines.json").write_text(json.dumps(prose(HOSTILE).replace(". ", ".\n").split("\n")))
    with Host(site_folder) as site:
        address = urlencode({"corpus": "moby-dick", "n": 3, "label": HOSTILE, "accent": f"red;{HOSTILE}"})
        page = post(
            f"""<link rel="stylesheet" href="post.css"><h1>A post</h1>
            <word-quilt id="book" corpus="moby-dick" n="3" contains="whale" max-words="20"></word-quilt>
            <word-quilt id="file" src="lines.json" label="{html.escape(HOSTILE)}"></word-quilt>
            <article><p>{html.escape(prose(HOSTILE))}</p>
            <word-quilt id="own" from="article"></word-quilt></article>
            <iframe title="Generator" height="300" src="{site.url}embed.html#{html.escape(address)}"></iframe>
            <p>The end.</p>""",
            policy=f"default-src 'self'; {documented_policy(site.origin)}",
            site=site,
            viewport={"width": 800, "height": 1500},
        )
        frame = page.frame_locator("iframe")
        expect(page.locator("#book .invitation, #book [data-sentence=sample]")).to_be_visible()
        expect(frame.locator("[data-sentence=sample]")).to_be_visible()
        expect(frame.locator(".title")).to_contain_text(HOSTILE)
        page.wait_for_load_state("networkidle")

        # The element and the frame together, with no cache between them, and 300 bytes of headers a file.
        files = [(site_folder / path.removeprefix(site.prefix)).read_bytes() for path in set(site.requests)]
        shared = [(site_folder / path).read_bytes() for path in ("embed.js", "embed/texts/moby-dick.json")]
        assert sum(len(gzip.compress(file, 6)) + 300 for file in files + shared) <= BUDGET
        assert page.workers == []
        assert page.evaluate("shifts") == 0
        end = page.get_by_text("The end.").evaluate("(it) => it.offsetTop")

        sentence = written(page.locator("#book"))
        assert "whale" in sentence.lower() and len(sentence.split()) <= 20
        assert HOSTILE in written(page.locator("#file"))
        assert HOSTILE in written(page.locator("#own"))
        assert len(page.workers) == 1
        assert page.get_by_text("The end.").evaluate("(it) => it.offsetTop") == end
        page.locator("#own .word").first.click()
        expect(page.locator("#own .passage[aria-expanded=true]")).to_contain_text(HOSTILE)
        assert written(frame)

    assert page.locator("img").count() == frame.locator("img").count() == 0
    assert [one.evaluate("window.hacked") for one in page.frames] == [None, None]
    assert [fault for fault in page.faults if not fault.startswith(f"request to {site.url}")] == []


def test_the_method_the_event_and_a_change_of_attributes(post):
    page = post('<word-quilt corpus="moby-dick" seed="7"></word-quilt>' * 2)
    heard, first, again, second, steered = page.evaluate("""async () => {
        await customElements.whenDefined("word-quilt");
        const [one, other] = document.querySelectorAll("word-quilt");
        const heard = [];
        document.addEventListener("sentence", ({ detail }) => heard.push(detail.text));
        const made = [await one.generate(), await other.generate(), await one.generate()];
        one.setAttribute("start", "Queequeg");
        return [heard, ...made, await one.generate()];
    }""")
    assert heard == [sentence["text"] for sentence in (first, again, second, steered)]
    assert first["text"] == again["text"] != second["text"]
    assert first["patches"][0]["passage"]["match"]
    assert steered["text"].lstrip("“").startswith("Queequeg")

    widget = page.locator("word-quilt").first
    widget.evaluate("(it) => it.setAttribute('contains', 'smartphone')")
    widget.get_by_role("button", name="Generate").click()
    expect(widget.get_by_role("alert")).to_contain_text("remove contains")


def test_a_sentence_too_long_for_the_widget_fades_until_it_is_scrolled(post, blog):
    for name, words in {"short": 5, "long": 200}.items():
        card = {"samples": [{"pieces": ["otter "] * words, "patches": []}]}
        (blog.folder / f"{name}.json").write_text(json.dumps(card))
    tags = '<word-quilt samples="short.json"></word-quilt><word-quilt samples="long.json"></word-quilt>'
    page = post(tags, viewport={"width": 360, "height": 740})
    expect(page.locator("[data-sentence=sample]")).to_have_count(2)
    short, long = page.locator(".cloth").all()
    expect(long).to_have_css("mask-image", re.compile("gradient"))
    expect(short).to_have_css("mask-image", "none")
    long.evaluate("(it) => it.scrollTo(0, it.scrollHeight)")
    expect(long).to_have_css("mask-image", "none")


def test_a_blend_and_a_feed(post, blog, manifest):
    item = f"<item><title>Notes</title><description>{prose('otter')}</description></item>"
    (blog.folder / "feed").write_text(f'<rss version="2.0"><channel><title>A</title>{item}</channel></rss>')
    last = manifest["shelf"][-1]
    page = post(
        f'<word-quilt src="feed"></word-quilt><word-quilt corpus="moby-dick,{last["id"]}"></word-quilt>'
    )
    feed, blend = page.locator("word-quilt").all()
    assert "otter" in written(feed)
    assert written(blend)
    expect(blend.locator(".title")).to_have_text(f"Sewn from Moby-Dick + {last['title']}")


def test_the_posts_styles_stay_out_and_the_widgets_stay_in(post):
    body = '<h1 class="button sentence">A post</h1><word-quilt corpus="moby-dick"></word-quilt>'
    looks = """(widget) => [...widget.shadowRoot.querySelectorAll(".quilt, .quilt *")].map((part) => {
        const { font, color, letterSpacing, textTransform, textIndent, direction } = getComputedStyle(part);
        return [font, color, letterSpacing, textTransform, textIndent, direction, part.offsetHeight];
    })"""
    page = post(body)
    widget = page.locator("word-quilt")
    expect(widget.locator("[data-sentence]")).to_be_visible()
    assert page.evaluate("document.styleSheets.length + document.adoptedStyleSheets.length") == 0
    plain = widget.evaluate(looks)
    page.add_style_tag(content=HOSTILE_CSS)
    assert widget.evaluate(looks) == plain

    page.add_style_tag(content="body { --wq-accent: rgb(1, 2, 3); --wq-height: 400px }")
    expect(widget.get_by_role("button", name="Generate")).to_have_css("background-color", "rgb(1, 2, 3)")
    assert widget.bounding_box()["height"] == 400


def test_the_colours_follow_the_post_and_not_the_system(post):
    page = post('<h1>A post</h1><word-quilt corpus="moby-dick"></word-quilt>', color_scheme="dark")
    page.locator(".word").first.click()
    expect(page.locator(".quilt")).not_to_contain_class("dark")
    assert accessibility_faults(page) == []
    page.add_style_tag(content="body { background: #111; color: oklch(0.9 0 0) }")
    expect(page.locator(".quilt")).to_contain_class("dark")
    assert accessibility_faults(page) == []
    page.locator("word-quilt").evaluate("(it) => it.setAttribute('theme', 'light')")
    expect(page.locator(".quilt")).not_to_contain_class("dark")


def test_a_wrong_text_says_what_to_change_and_costs_no_python(post, tmp_path):
    (tmp_path / "text.txt").write_text(prose("otter"))
    with Host(tmp_path) as closed:
        closed.headers["Access-Control-Allow-Origin"] = closed.origin
        advice = {
            "": "Give it a corpus, src or from",
            'corpus="mobydick"': 'Check corpus="mobydick"',
            'src="gone.txt"': "gone.txt answered 404. Check the src attribute",
            f'src="{closed.url}text.txt"': "Access-Control-Allow-Origin: *",
            'from=".post"': 'Nothing on this page matches from=".post"',
            'from="<p>"': "is not a CSS selector",
        }
        page = post("".join(f"<word-quilt {attributes}></word-quilt>" for attributes in advice))
        for widget, message in zip(page.locator("word-quilt").all(), advice.values(), strict=True):
            widget.get_by_role("button", name="Generate").click()
            expect(widget.locator(".progress")).to_have_count(0)
            expect(widget.get_by_role("alert")).to_contain_text(message)
    assert page.workers == []


@pytest.mark.parametrize(
    ("left_out", "message"),
    [
        (" 'wasm-unsafe-eval'", "add 'wasm-unsafe-eval' to script-src"),
        (" blob:", "add blob: SITE to worker-src"),
        ("(?<=blob:) SITE", "blob: SITE to worker-src"),
        ("connect-src [^;]*;", "add SITE to connect-src"),
    ],
)
def test_a_strict_policy_says_what_to_add(post, site, left_out, message):
    policy = f"default-src 'self'; {re.sub(left_out, '', documented_policy('SITE'))}"
    page = post('<word-quilt corpus="moby-dick"></word-quilt>', policy.replace("SITE", site.origin))
    page.get_by_role("button", name="Generate").click()
    expect(page.get_by_role("alert")).to_contain_text(message.replace("SITE", site.origin))


def test_trusted_types_are_met_with_advice(post):
    page = post('<word-quilt corpus="moby-dick"></word-quilt>', "require-trusted-types-for 'script'")
    page.get_by_role("button", name="Generate").click()
    expect(page.get_by_role("alert")).to_contain_text("use the iframe")


def test_a_failed_download_can_be_tried_again(post, site_folder):
    with Host(site_folder) as site:
        page = post('<word-quilt corpus="moby-dick"></word-quilt>', site=site)
        for part, message in {"writer-": "Could not load", ".wasm": "Could not download Python"}.items():
            site.faults = {part: 503}
            page.get_by_role("button", name="Generate").click()
            expect(page.get_by_role("alert")).to_contain_text(message)
        site.faults = {}
        assert written(page)


@pytest.mark.parametrize(("scheme", "width"), [("light", 1200), ("dark", 360)])
def test_the_example_post_and_the_frame(new_page, site, scheme, width):
    page = new_page(color_scheme=scheme, viewport={"width": width, "height": 800})
    page.goto(f"{site.url}example.html")
    assert shown_by(page.locator("word-quilt").first)
    assert len({written(widget) for widget in page.locator("word-quilt").all()}) == 3
    assert accessibility_faults(page) == []
    assert not overflows(page)
    page.goto(f"{site.url}embed.html#corpus=moby-dick&max-words=9&accent=rgb(0,0,200)&accent-text=white")
    expect(page.get_by_role("button", name="Generate")).to_have_css("background-color", "rgb(0, 0, 200)")
    assert len(written(page).split()) <= 9
    assert accessibility_faults(page) == []
    assert page.faults == []


STORED = """async () => {
    const names = await caches.keys();
    const kept = await Promise.all(names.map(async (name) => (await caches.open(name)).keys()));
    return kept.flat().map(({ url }) => url).sort();
}"""


def test_a_second_visit_neither_downloads_nor_unpacks_python(post, site_folder, manifest):
    with Host(site_folder) as site:
        files = sorted(site.url + manifest["runtime"][name]["path"] for name in ("wasm", "stdlib", "core"))
        body = f'<article><p>{prose("otter")}</p><word-quilt from="article"></word-quilt></article>'
        page = post(body, site=site)
        assert page.evaluate("caches.keys()") == []
        assert "otter" in written(page.locator("word-quilt"))
        wait_for(page, f"async () => (await ({STORED})()).length === 3")
        assert page.evaluate(STORED) == files  # and nothing of the post

        page.evaluate("async () => (await caches.open((await caches.keys())[0])).put('old', new Response())")
        site.faults[".xz.bin"] = 404
        clear_http_cache(page)
        page.reload()
        assert "otter" in written(page.locator("word-quilt"))
        assert page.evaluate(STORED) == files


def test_a_widget_works_where_storage_is_refused(post):
    def without_caches(route):
        response = route.fetch()
        refusal = "caches.open = async () => { throw new DOMException('', 'SecurityError'); };"
        route.fulfill(response=response, body=refusal + response.text())

    page = post(f'<article><p>{prose("otter")}</p><word-quilt from="article"></word-quilt></article>')
    page.context.route("**/worker-*.js", without_caches)
    assert "otter" in written(page.locator("word-quilt"))
    assert page.evaluate("caches.keys()") == []
