"""Every word of a file is learnt, or is counted under its true reason. One test holds every reader to that.

A file is made of parts, each a template with the reason for which its words go. Every word is unique.
"""

import json
import re
from collections import Counter
from itertools import count

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pdfs import pdf

LEARNT = "learnt"
HEADING, HIDDEN, COMMENT, HOLE = (
    "headings and contents",
    "hidden text",
    "comments",
    "sentences left with a hole",
)
WITHHELD, OTHER, NOTICE = "posts that are not public", "other fields", "notices and attachments"
WORD = re.compile(r"(?i)\bzq[a-j]+\b")
STAMP = "1/2/24, 9:05 - "
CUE = "00:01.000 --> 00:02.000\n"

HTML = {
    "<p>%s.</p>": LEARNT,
    "<table><tr><td><p>%s.</p></td></tr></table>": LEARNT,
    "<h2>%s</h2>": HEADING,
    "<nav>%s</nav>": "menus and other page furniture",
    "<!-- %s -->": COMMENT,
    "<p hidden>%s</p>": HIDDEN,
    "<pre>%s</pre>": "code",
    "<script>%s</script>": "scripts and styles",
    "<figcaption>%s</figcaption>": "captions",
    "<p>%s <code>a + b</code> so.</p>": HOLE,
}
MARKDOWN = {
    "%s.": LEARNT,
    "> %s.": LEARNT,
    "## %s": HEADING,
    "```\n%s\n```": "code",
    "%%%%%s%%%%": COMMENT,
    "<!-- %s -->": COMMENT,
    "[^1]: %s": "footnotes",
    "$$\n%s\n$$": "formulas",
    "![%s](a.png)": "captions",
    "%s $x$ so.": HOLE,
}


def joined(separator, frame="%s"):
    return lambda parts, zipped: frame % separator.join(parts)


def rows(frame):
    return joined(",", frame)


def epub(parts, zipped):
    package = '<p><item id="a" href="a"/><itemref idref="a"/></p>'
    return zipped(
        {"META-INF/container.xml": '<c><rootfile full-path="p"/></c>', "p": package, "a": "".join(parts)}
    )


def notebook(parts, zipped):
    cells = [{"cell_type": "code" if "()" in part else "markdown", "source": part} for part in parts]
    return json.dumps({"nbformat": 4, "cells": cells})


READERS = {
    "a.txt": (
        joined("\n\n"),
        {
            "%s.": LEARNT,
            "[Illustration: %s]": "illustrations and editors' notes",
            "%s to @bo for it.": HOLE,
            "%s on +44 7700 900123.": HOLE,
        },
    ),
    "book.txt": (
        joined("\n\n", "*** START OF THE PROJECT GUTENBERG EBOOK ***\n\n%s"),
        {"%s.": LEARNT, "CHAPTER I. %s": HEADING, "Produced by %s.": "transcribers' notes"},
    ),
    "marked.txt": (joined("\n"), {"<s> %s </s>": LEARNT}),
    "a.md": (joined("\n\n"), MARKDOWN),
    "a.ipynb": (notebook, MARKDOWN | {"%s()": "code"}),
    "a.html": (joined("\n"), HTML),
    "a.epub": (epub, HTML),
    "a.rst": (
        joined("\n\n"),
        {"%s.": LEARNT, ".. %s": COMMENT, ".. code::\n\n   %s": "code", ".. rubric:: %s": HEADING},
    ),
    "a.adoc": (joined("\n\n"), {"%s.": LEARNT, "// %s": COMMENT, "----\n%s\n----": "code", "== %s": HEADING}),
    "a.pdf": (lambda parts, zipped: pdf([parts]), {"%s.": LEARNT, "%s on +44 7700 900123.": HOLE}),
    "a.docx": (
        lambda parts, zipped: zipped({"word/document.xml": f"<d>{''.join(parts)}</d>"}),
        {
            "<p><r><t>%s.</t></r></p>": LEARNT,
            "<p><del><r><delText>%s</delText></r></del></p>": "tracked deletions",
            "<p><r><rPr><vanish/></rPr><t>%s</t></r></p>": HIDDEN,
            "<p><txbxContent><p><t>%s</t></p></txbxContent></p>": "text boxes",
            '<p><pPr><pStyle val="Heading1"/></pPr><t>%s</t></p>': HEADING,
        },
    ),
    "a.xml": (
        joined("", "<rss>%s</rss>"),
        {
            "<item><description>%s.</description></item>": LEARNT,
            "<item><status>draft</status><description>%s</description></item>": WITHHELD,
            "<item><comment><comment_content>%s</comment_content></comment></item>": COMMENT,
            "<item><title>%s</title></item>": "titles",
        },
    ),
    "a.vtt": (
        joined("\n\n", "WEBVTT\n\n%s"),
        {f"{CUE}%s.": LEARNT, f"{CUE}[%s]": "descriptions of sounds", "NOTE %s": COMMENT},
    ),
    "a.csv": (
        joined("\n", "text,note,draft\n%s"),
        {
            "%s.,,no": LEARNT,
            "%s.,,yes": WITHHELD,
            "Tea is very good.,%s,no": OTHER,
            "RT @bo: %s,,no": "retweets",
        },
    ),
    "a.json": (
        rows("[%s]"),
        {
            '{"text": "%s."}': LEARNT,
            '{"text": "%s.", "draft": true}': WITHHELD,
            '{"text": "Tea is very good.", "about": {"note": "%s"}}': OTHER,
            '{"text": "Tea is very good.", "links": [{"title": "%s"}]}': OTHER,
        },
    ),
    "ghost.json": (
        rows('{"meta": {"version": "5"}, "data": {"posts": [%s]}}'),
        {
            '{"status": "published", "html": "<p>%s.</p>"}': LEARNT,
            '{"status": "draft", "html": "<p>%s.</p>"}': WITHHELD,
            '{"status": "published", "html": "<!--members-only--><p>%s.</p>"}': "text behind a paywall",
        },
    ),
    "slack.json": (
        rows("[%s]"),
        {
            '{"type": "message", "ts": "1.2", "text": "%s."}': LEARNT,
            '{"type": "message", "ts": "1.2", "subtype": "channel_topic", "text": "%s"}': NOTICE,
            '{"type": "message", "ts": "1.2", "text": "```%s```"}': "code",
            '{"type": "message", "ts": "1.2", "text": "", "attachments": [{"text": "%s"}]}': OTHER,
        },
    ),
    "chat.txt": (
        joined("\n"),
        {
            f"{STAMP}Ana Reed: %s.": LEARNT,
            f"{STAMP}%s.": NOTICE,
            f"{STAMP}Bo: <%s too>": NOTICE,
            f"{STAMP}Bo: %s with Ana Reed.": HOLE,
        },
    ),
    "chat.html": (
        joined("\n"),
        {
            '<h2 class="_a6-h _a6-i">Ana</h2><div class="_a6-p">%s.</div>': LEARNT,
            '<div class="forwarded">%s</div>': "forwarded messages",
            '<div class="_a72d">%s</div>': "markup",
        },
    ),
    "icame": (joined("\n"), {"A01 0010    %s.": LEARNT, "A01 0020    #%s#": "headings and datelines"}),
    "a.pos": (
        lambda parts, zipped: "\n".join(WORD.sub(r"\g<0>/nn", one) for one in parts),
        {"%s ./.": LEARNT},
    ),
    "a.conllu": (
        lambda parts, zipped: "\n\n".join(parts),
        {"1\t%s\t_\tX\t_\t_\t0\t_\t_\t_": LEARNT, "# note = %s": "markup"},
    ),
}


@pytest.mark.parametrize("name", READERS)
@settings(max_examples=25)
@given(data=st.data())
def test_every_word_is_learnt_or_counted_under_its_reason(read, zipped, name, data):
    make, reasons = READERS[name]
    drawn = data.draw(st.lists(st.tuples(st.sampled_from(list(reasons)), st.integers(2, 5)), max_size=12))
    fresh = ("Zq" + "".join("abcdefghij"[int(digit)] for digit in str(number)) for number in count())
    parts, expected = [], Counter()
    for template, length in [(next(iter(reasons)), 4), *drawn]:
        words = [next(fresh) for _ in range(length)]
        parts.append(template % " ".join(words))
        expected.update((word, reasons[template]) for word in words)

    result = read(make(parts, zipped), name)
    found = Counter((word, LEARNT) for word in WORD.findall(result.text))
    for reason, removals in result.report.removals.items():
        found.update((word, reason) for removal in removals for word in WORD.findall(removal.text))
        words = sum(word != "…" for removal in removals for word in removal.text.replace("…", " ").split())
        assert result.report.removed_words[reason] == words
    assert found == expected


@pytest.mark.parametrize("book", ["pg1342.txt", "pg76.txt", "pg1661.txt", "pg11.txt", "pg46541.txt"])
def test_the_words_of_a_novel_add_up(read, shared, book):
    """To within the words that are joined across a line end, as after a dash."""
    novel = read(shared / "texts" / book)
    given = len((shared / "texts" / book).read_text("utf-8-sig").split())
    assert len(novel.text.split()) + sum(novel.report.removed_words.values()) == pytest.approx(
        given, rel=0.001
    )


def test_a_file_that_mostly_goes_is_warned_of(read):
    page = read("<p>It rained.</p><nav><p>Here are many more words than that.</p></nav>", "a.html")
    assert page.report.warnings == [
        "Most of a.html was not learnt: 7 of 9 words were removed, most as menus and other page furniture."
    ]
    assert read(f"{STAMP}Ana Reed: yes\n{STAMP}Bo: no\n").report.warnings == []


def test_doubtful_documents_are_named(read, zipped):
    files = {
        "a.md": "Tea.",
        "diary.md": "Tea.",
        "b.md": "DRAFT of tea.",
        "c.md": "Tea is so good. Ring 555-010-0199.",
    }
    assert read(zipped(files), "a.zip").report.doubts == {
        "b.md": "it says “DRAFT”",
        "c.md": "it held phone numbers",
        "diary.md": "it is called “diary”",
    }
