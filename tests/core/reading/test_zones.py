"""Which parts of a web page are its post."""

import pytest

POST = "<p>Tea is good.</p><p>We drink it daily.</p>"
LONG = "<p>" + "This reader has a great deal to say. " * 20 + "</p>"
BUILT = "".join(
    f'<div class="elementor-widget"><div class="elementor-widget-container"><p>{words}</p></div></div>'
    for words in ("Tea is good.", "We drink it daily.")
)
SHARE = '<div class="elementor-widget elementor-widget-share-buttons"><p>Pass it on.</p></div>'
WIDGET = '<div class="widget widget_text"><p>I live here.</p></div>'


@pytest.mark.parametrize(
    "page",
    [
        BUILT,
        f"<article>{BUILT}{SHARE}</article>{WIDGET * 9}",
        f"<main><article>{BUILT}</article>{WIDGET * 9}</main>",
        f"<article>{POST}{WIDGET}</article>",
        f"<div>{POST}</div>{WIDGET}",
        f'<div class="widget Blog"><div class="post-body">{POST}</div></div>{WIDGET}',
        f"<article>{POST}<section><article><p>First!</p></article></section></article>",
        f"<article>{BUILT}<article><p>Read this next.</p></article></article>",
        f"<article><h1>Posts</h1><article>{POST}<article><p>First!</p></article></article></article>",
    ],
)
def test_the_post_is_learnt_and_nothing_beside_it(read, page):
    assert read(f"<!doctype html>{page}", "page.html").sentences == ["Tea is good.", "We drink it daily."]


def test_a_comment_may_be_longer_than_its_post(read):
    page = read(f"<!doctype html><article>{POST * 8}<article>{LONG}</article></article>", "page.html")
    assert "reader" not in page.document.text and page.report.removed["comments and other posts"] == 1
