"""Small texts and files for the tests of offline use and embedding, and the steps that bring them in."""

from itertools import product

from browser.driving import write_from_it
from browser.made_texts import zipped
from playwright.sync_api import expect


def prose(*creatures):
    """Sentences that share enough words to be sewn into new ones. Each names one of the creatures."""
    deeds = ["sat by the old wall", "ran past the old gate", "slept under the old tree"]
    times = ["until the rain came down", "while the bells rang out", "before the sun went in"]
    ends = ["over the hill", "on the town", "at the farm", "by the sea", "in the wood"]
    return " ".join(
        f"The {creature} {deed} {time} {ends[i % len(ends)]}."
        for i, (creature, deed, time) in enumerate(product(creatures, deeds, times))
    )


def docx(text):
    namespace = "http://schemas.openxmlformats.org/wordprocessingml/2006/main"
    paragraph = f"<w:p><w:r><w:t>{text}</w:t></w:r></w:p>"
    body = f'<w:document xmlns:w="{namespace}"><w:body>{paragraph}</w:body></w:document>'
    return zipped({"[Content_Types].xml": "<Types/>", "word/document.xml": body})


def add_file(page, name, content):
    """Make a file one of the visitor's texts, and return its first sentence."""
    page.get_by_role("link", name="Use your own text").click()
    file = {"name": name, "mimeType": "application/octet-stream", "buffer": content}
    page.get_by_label("Choose files").set_input_files(file)
    return write_from_it(page)


def open_tab(page, name):
    page.get_by_role("navigation", name="Main").get_by_role("link", name=name).click()


def wait_until_kept(page, *corpora):
    """Open the shelf, and wait for it to say that these texts work offline."""
    open_tab(page, "Texts")
    for corpus in corpora:
        expect(page.locator(f"[data-id={corpus}]")).to_contain_text("✓ Offline")


def written(widget):
    """Press a widget's button, and return its first live sentence."""
    widget.get_by_role("button", name="Generate").click()
    return widget.locator("[data-sentence=live]").text_content()


def wait_for(frame, condition, argument=None):
    """Wait until an async function gives true. Playwright's own wait takes its promise for the answer."""
    frame.evaluate(
        f"(it) => void (async () => {{ while (!(await ({condition})(it))); self.met = true }})()", argument
    )
    frame.wait_for_function("self.met && delete self.met")


def clear_http_cache(page):
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
