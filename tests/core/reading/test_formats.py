"""Settings are parsed, hidden text goes, and no writing is lost to a name or a guess."""

import json
from datetime import UTC, datetime, timedelta
from email.utils import format_datetime

import pytest
from pdfs import pdf

from wordquilt import Corpus
from wordquilt.corpus import CorpusOptions, Given
from wordquilt.errors import WordquiltError
from wordquilt.jobs import finish
from wordquilt.reading import TooLarge


@pytest.mark.parametrize(
    "front",
    [
        "---\n{title: A, draft: true}\n---",
        "---\nbase: &a {draft: true}\n<<: *a\n---",
        "---\ndraft:\n  true\n---",
        "---\n'draft': !!bool yes\n---",
        "---\ndraft: maybe\n---",
        '---json\n{"draft": true}\n---',
        "---toml\ndraft = true\n---",
        '+++\nnote = """\ndraft = false\n"""\ndraft = true\n+++',
        "+++\n[extra]\nprivate = true\n+++",
        ';;;\n"published": false\n;;;',
        '{"title": "}", "draft": true}',
        "title: A\ntags:\n- a\npublished: false\n---",
        "Date: 2020-01-01\nStatus: hidden\n",
        "\n\n---\r\nvisibility: members\r\n---",
    ],
)
def test_front_matter_of_any_form_is_obeyed(read, front):
    with pytest.raises(WordquiltError, match=r"a\.md: it is (a draft|private|only for members)"):
        read(f"{front}\nShut.\n", "a.md")


@pytest.mark.parametrize(
    "front",
    [
        "---\ntitle: A: b\n---",
        "---\ndraft: false\ndraft: true\n---",
        "---\ntitle: A\n",
        "+++\ndraft = yes\n+++",
        "---js\n{ draft: isLive() }\n---",
        '{"draft": tru}',
        "---\na: " + "[" * 500 + "\n---",
        "---\na:\n" + "- " * 3000 + "b\n---",
    ],
)
def test_front_matter_that_cannot_be_parsed_skips_its_post(read, zipped, front):
    blog = read(zipped({"a.md": "Open.", "b.md": f"{front}\nShut.\n"}), "blog.zip")
    assert blog.sentences == ["Open."] and "front matter cannot be parsed" in blog.skipped["b.md"]


@pytest.mark.parametrize(
    "post",
    [
        "---\nimage:\n  hidden: true\nsummary: |\n  draft: true\n---\nOpen.",
        "---\n\nOpen.\n\n---\n",
        "---\n---\nOpen.",
    ],
)
def test_what_only_looks_like_a_setting(read, post):
    assert read(post, "a.md").sentences == ["Open."]


@pytest.mark.parametrize(
    ("key", "shut", "open_"),
    [
        ("isDraft", "TRUE", "FALSE"),
        ("is_published", "0", "1"),
        ("post_status", "trash", "publish"),
        ("visibility", "colleagues", "public"),
        ("audience", "only_paid", "everyone"),
        ("published_at", "2999-01-01", "2001-01-01"),
        ("password", "abc", ""),
    ],
)
def test_one_rule_serves_every_format(read, zipped, key, shut, open_):
    posts = [("Shut it is.", shut), ("Open it is.", open_)]
    items = "".join(
        f"<item><{key}>{value}</{key}><description>{text}</description></item>" for text, value in posts
    )
    files = {
        "a.csv": f"text,{key}\n" + "".join(f"{text},{value}\n" for text, value in posts),
        "a.json": json.dumps([{"text": text, key: value} for text, value in posts]),
        "b.json": json.dumps([{"meta": {key: value}, "paragraphs": [text]} for text, value in posts]),
        "a.xml": f"<rss>{items}</rss>",
        "a.zip": zipped({f"{text}md": f"---\n{key}: '{value}'\n---\n{text}" for text, value in posts}),
    }
    for name, content in files.items():
        assert read(content, name).sentences == ["Open it is."], name


def test_a_feed_is_scheduled_by_the_hour(read):
    def item(hours, text):
        date = format_datetime(datetime.now(UTC) + timedelta(hours=hours))
        return f"<item><pubDate>{date}</pubDate><description>{text}</description></item>"

    assert read(f"<rss>{item(2, 'Shut.')}{item(-2, 'Open.')}</rss>").sentences == ["Open."]


def test_ghost_gives_what_everyone_can_read(read):
    gated = "<!--kg-gated-block:begin nonMember:false --><p>Shut card.</p><!--kg-gated-block:end-->"
    posts = [
        {"status": "published", "visibility": "public", "html": f"{gated}<p>Open post.</p>"},
        {
            "status": "published",
            "visibility": "paid",
            "html": "<p>Open start.</p><!--members-only--><p>Shut.</p>",
        },
        {"status": "published", "visibility": "tiers", "html": "<p>Shut.</p>"},
        {"status": "draft", "visibility": "paid", "html": "<p>Shut.</p><!--members-only-->"},
        {"status": "sent", "visibility": "public", "html": "<p>Shut.</p>"},
    ]
    export = {
        "meta": {"version": "5.0"},
        "data": {"posts": posts, "users": [{"bio": "Shut words about me."}]},
    }
    for top in (export, {"db": [export]}):
        assert read(json.dumps(top), "a.json").sentences == ["Open post.", "Open start."]


def test_telegram_gives_one_chat_and_no_account(read):
    card = ["Pay ", {"type": "bank_card", "text": "1"}, " now."]
    messages = [{"text": "Open."}, {"text": "Shut.", "forwarded_from": "Cy"}, {"text": card}]
    chat = {"messages": [{"from": "Ana", "from_id": "user1"} | one for one in messages]}
    assert read(json.dumps(chat), "result.json").sentences == ["Open."]
    with pytest.raises(WordquiltError, match="whole Telegram account"):
        read(json.dumps({"about": "", "chats": {"list": [chat]}}), "result.json")


def test_chatgpt_has_two_speakers(read):
    roles = ("system", "user", "assistant")
    nodes = {
        role: {"message": {"author": {"role": role}, "content": {"parts": [f"I am {role}."]}}}
        for role in roles
    }
    export = json.dumps([{"title": "A", "mapping": nodes}])
    assert read(export, "conversations.json", speaker="user").sentences == ["I am user."]


@pytest.mark.parametrize(
    "top",
    [
        {"a": [{"quote": "One it is."}], "b": [{"quote": "Two it is."}, {"quote": "Three it is."}]},
        {"a": ["One it is."], "b": {"c": ["Two it is.", "Three it is."]}, "tags": ["red", "blue"]},
        [
            {"text": "One it is.", "more": ["Two it is."], "comments": [{"text": "Shut."}]},
            {"text": "Three it is."},
        ],
        {
            "posts": [{"body": "One it is."}, {"body": "Two it is."}],
            "pages": ["Three it is."],
            "drafts": ["Shut it is."],
        },
        {"a": {"text": "One it is."}, "b": {"text": "Two it is."}, "c": {"text": "Three it is."}},
        [{"title": "Shut as a title", "paragraphs": ["One it is.", "Two it is.", "Three it is."]}],
        [["One it is.", "Two it is."], ["Three it is."]],
        [[1, "One it is."], [2, "Two it is."], [3, "Three it is."]],
    ],
)
def test_json_gives_all_its_lists_of_text(read, top):
    assert read(json.dumps(top), "a.json").sentences == ["One it is.", "Two it is.", "Three it is."]


def test_a_row_of_data_is_no_header(read):
    assert read("1,It rained today.\n2,Text\n3,We stayed in.\n", "a.csv").sentences[:2] == [
        "It rained today.",
        "Text",
    ]


@pytest.mark.parametrize(
    "hidden",
    [
        '<p style="color: red; DISPLAY : None">Shut.</p>',
        '<div style="visibility:hidden"><p>Shut.</p></div>',
        '<p style="font-size:0">Shut.</p>',
        '<p aria-hidden="true">Shut.</p><p style="opacity: 0">Shut.</p>',
        '<p class="lead d-none">Shut.</p>',
        "<style>@media print { p { display: none } } .a, .b { display: none }</style><p class=b>Shut.</p>",
        "<!-- wp:jetpack/paywall /--><p>Shut.</p>",
        '<div class="jp-relatedposts"><p>Shut.</p></div>',
    ],
)
def test_hidden_text_goes(read, hidden):
    assert read(f'<p class="hidden md:block">Open to every reader.</p>{hidden}', "a.html").sentences == [
        "Open to every reader."
    ]


@pytest.mark.parametrize(
    "opening",
    [
        'section id="the-social-contract"',
        'section id="comments-on-the-war"',
        'section id="cookies" class="level2"',
        'div id="what-we-share"',
        'div class="post category-newsletter"',
        'article class="social"',
    ],
)
def test_a_name_does_not_remove_writing(read, opening):
    page = f"<p>One is a good deal longer.</p><{opening}><p>Two.</p></{opening.split()[0]}>"
    assert read(f"<main>{page}<p>Three is longer too.</p></main>", "a.html").text.count("Two.") == 1


@pytest.mark.parametrize("name", ['id="menu"', 'class="comments"', 'class="social-history"'])
def test_nor_a_chapter(read, zipped, name):
    book = {
        "META-INF/container.xml": '<c><rootfile full-path="p"/></c>',
        "p": '<p><item id="a" href="a"/><itemref idref="a"/></p>',
        "a": f'<div {name}><p>Open.</p></div><aside epub:type="footnote"><p>A note.</p></aside>',
    }
    assert read(zipped(book), "a.epub").sentences == ["Open."]


def test_words_hidden_by_a_style_of_a_word_file(read, zipped):
    styles = '<style styleId="A"><rPr><vanish/></rPr></style><style styleId="B"><basedOn val="A"/></style>'
    body = (
        '<p><pPr><rPr><del/></rPr></pPr><r><t>One goes </t></r><r><rPr><rStyle val="B"/></rPr>'
        "<t>Shut</t></r></p>"
        '<p><r><t>on.</t></r></p><p><pPr><pStyle val="A"/></pPr><r><t>Shut.</t></r></p>'
    )
    files = {"word/document.xml": f"<d>{body}</d>", "word/styles.xml": f"<s>{styles}</s>"}
    assert read(zipped(files), "a.docx").sentences == ["One goes on."]


def test_webvtt_notes_names_and_readings(read):
    cues = "00:01.000\t-->\t00:02.000\n<ruby>茶<rt>ちゃ</rt></ruby>だ。\n\n"
    cues += "00:02.000 --> 00:03.000\n\nNOTE Shut.\n\n"
    cues += "00:03.000 --> 00:04.000\n\nname\n00:04.000 --> 00:05.000\nOpen.\n"
    assert read(f"WEBVTT\n\n{cues}").sentences == ["茶だ。", "Open."]


def test_pdf(read):
    pages = [
        [
            "The Harbour Book",
            "Winter Repairs",
            "The board met on Tuesday to talk about the old harbour and its keep-",
            "er, who had asked them for a new lamp. Nobody there spoke against",
            "1",
        ],
        ["The Harbour Book", "the motion, and so it was carried well before the café had opened.", "2"],
    ]
    book = read(pdf(pages), "a.pdf")
    assert book.sentences == [
        "The board met on Tuesday to talk about the old harbour and its keeper, "
        "who had asked them for a new lamp.",
        "Nobody there spoke against the motion, and so it was carried well before the café had opened.",
    ]
    assert [book.document.place(book.line_of(words)) for words in ("Nobody", "the motion")] == [
        "page 1",
        "page 2",
    ]
    with pytest.raises(WordquiltError, match="may be a scan"):
        read(pdf([[]]), "a.pdf")


def test_restructured_text(read, tmp_path):
    (tmp_path / "other.txt").write_text("Shut file.")
    post = read(
        f"""Beans
#####

:date: 2020-04-01

They are *up*. See the `sowing table
<https://example.org/t>`_ [1]_ and :ref:`my notes <a>`.

.. Shut comment.

.. include:: {tmp_path / "other.txt"}

.. code:: python

   shut = 1

.. note:: Set ``traps`` now.

.. [1] Shut footnote.
""",
        "a.rst",
    )
    assert post.sentences == ["They are up.", "See the sowing table and my notes.", "Set traps now."]
    assert (post.document.title, post.line_of("They")) == ("Beans", 6)
    with pytest.raises(WordquiltError, match="it is a draft"):
        read(".. title: A\n.. status: draft\n\nShut.\n", "a.rst")


def test_asciidoc(read):
    post = "= Beans\nAna Reed\n:page-status: {}\n\n// Shut.\nThey are *up*.\n\n"
    post += "////\nShut.\n////\n\n----\nshut\n----\n"
    assert read(post.format("published"), "a.adoc").sentences == ["They are up."]
    with pytest.raises(WordquiltError, match="it is a draft"):
        read(post.format("draft"), "a.adoc")


def test_notebook(read):
    cells = [
        {"cell_type": "raw", "source": "---\ntitle: Herons\n---"},
        {"cell_type": "code", "source": ["shut()"], "outputs": [{"text": ["Shut output.\n"]}]},
        {"cell_type": "markdown", "source": ["# Birds\n", "I *counted*\n", "them all."]},
        {"cell_type": "markdown", "source": "Shut.", "metadata": {"tags": ["remove-cell"]}},
    ]
    notebook = read(json.dumps({"cells": cells, "nbformat": 4}), "a.ipynb")
    assert (notebook.sentences, notebook.document.title) == (["I counted them all."], "Herons")
    assert notebook.document.place(notebook.line_of("I counted")) == "cell 3"


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        ("#+TITLE: A\n\nTea.", "an Org file"),
        ("% a\n\\documentclass{article}\nTea.", "LaTeX"),
        ("From a@example.org Mon Mar  2 09:14:00 2020\nSubject: a\n\nTea.", "e-mail"),
        ("From: a@example.org\nMessage-ID: <1>\n\nTea.", "e-mail"),
        (json.dumps({"state_size": 2, "chain": '[[["___BEGIN__"], {}]]'}), "a saved markovify model"),
        (json.dumps([[["___BEGIN__", "___BEGIN__"], {"Tea": 1}]]), "a saved markovify model"),
    ],
)
@pytest.mark.parametrize("name", ["text", "a.txt", "a.json"])
def test_what_is_not_read_is_named(read, text, kind, name):
    with pytest.raises(WordquiltError, match=f"^{name}: it is {kind}"):
        read(text, name)


def test_a_stray_byte_is_named_and_then_counted(read):
    data = "“We didn’t mind,” she said.\n".encode() * 40 + b"It cost \xa35."
    with pytest.raises(WordquiltError, match=r"stray byte.*--encoding utf-8"):
        read(data, "a.txt")
    mended = read(data, "a.txt", encoding="utf-8")
    assert mended.sentences[0] == "“We didn’t mind,” she said."
    assert mended.report.removed == {"bytes that are not utf-8": 1}


def test_several_packs_count_toward_the_limit():
    pack = Given("a.quilt", Corpus.from_text("Tea is good.\n" * 3000).to_bytes())
    finish(Corpus.loading([pack] * 2, CorpusOptions(), 100_000))
    with pytest.raises(TooLarge):
        finish(Corpus.loading([pack] * 3, CorpusOptions(), 100_000))
