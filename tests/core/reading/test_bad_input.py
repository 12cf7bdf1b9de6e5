"""Broken, huge and generated input gives a document or our own error, soon."""

import contextlib
import dataclasses
import json
import subprocess
import sys
import time

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from wordquilt.errors import WordquiltError
from wordquilt.jobs import finish
from wordquilt.reading import Reader, TooLarge

PNG = b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + bytes(range(256))


@pytest.mark.parametrize(
    ("name", "data", "cause"),
    [
        ("a.txt", b"", "empty"),
        ("a.txt", b" \n\t\n", "no text"),
        ("a.txt", b"https://example.org/", "after removing links"),
        ("a.png", PNG, "an image"),
        ("a.txt", PNG, "an image"),
        ("a.pdf", b"%PDF-1.7\n1 0 obj\n", "PDF"),
        ("a.rtf", b"{\\rtf1 tea}", "Rich Text"),
        ("a.zip", b"PK\3\4 and no more", "cut-off"),
        ("a.zip", b"PK", "cut-off"),
        ("a.docx", b"This is not a Word file.", "damaged"),
        ("a.json", b'[{"text": "tea', "cut off or broken .line 1"),
        ("a.json", b"[" * 100_000, "nested too deeply"),
        ("a.csv", b'id,text\n1,"tea is', "cut off"),
        ("a.xml", b"<rss><channel>", "cut off"),
        ("a.xml", b"<rss>" + b"<a>" * 1000, "nested too deeply"),
        ("a.xml", b'<!DOCTYPE rss [<!ENTITY a "tea">]><rss>&a;</rss>', "entities"),
        ("a.html", b"<nav>" * 1000, "nested too deeply"),
        ("a.srt", b"no times here", "no subtitles"),
    ],
)
def test_errors_name_the_file_and_the_cause(read, name, data, cause):
    with pytest.raises(WordquiltError, match=f"^{name}: .*{cause}") as caught:
        read(data, name)
    assert "\n" not in str(caught.value)


def nested(opening, inside, closing, depth=5000):
    return opening * depth + inside + closing * depth


DEEP_HTML = nested("<article>", "Tea.", "</article>")
EPUB = {
    "META-INF/container.xml": '<c><rootfile full-path="p"/></c>',
    "p": '<p><item id="a" href="a"/><itemref idref="a"/></p>',
}
DEEP = {
    "a.json": nested('{"a":', "1", "}"),
    "a.jsonl": '{"text": "tea"}\n' + nested("[", "1", "]"),
    "tweets.js": "window.YTD.tweets.part0 = " + nested("[", "1", "]"),
    "tags.xml": f"<rss><item><description>{nested('<b>', 'Tea.', '</b>')}</description></item></rss>",
    "html.xml": f"<rss><item><description><![CDATA[{DEEP_HTML}]]></description></item></rss>",
    "html.md": DEEP_HTML,
    "quotes.md": nested("> ", "Tea.", ""),
    "lists.md": nested("- ", "Tea.", ""),
    "a.docx": {"word/document.xml": nested("<p>", "<t>Tea.</t>", "</p>")},
    "styles.docx": {"word/document.xml": "<p><t>Tea.</t></p>", "word/styles.xml": nested("<a>", "", "</a>")},
    "chapter.epub": EPUB | {"a": DEEP_HTML},
    "package.epub": EPUB | {"p": nested("<a>", "", "</a>")},
}


@pytest.mark.parametrize("name", DEEP)
def test_deep_nesting_is_refused_by_every_reader(read, zipped, name):
    with pytest.raises(WordquiltError, match=f"^{name}: .*nested too deeply"):
        read(zipped(DEEP[name]) if isinstance(DEEP[name], dict) else DEEP[name], name)


def test_nesting_that_people_write_is_read(read):
    outline = "".join(f"{'  ' * level}- It is tea.\n" for level in range(25))
    assert read(f"{outline}\nThe end came.", "a.md").sentences == [*["It is tea."] * 25, "The end came."]
    assert read(f"It is tea.\n\n{'>' * 70}\n\nIt is mud.", "a.md").sentences == ["It is tea.", "It is mud."]
    assert read('[["Tea"]] is a page.\nSee also [[Mud]]').sentences[0] == '[["Tea"]] is a page.'
    assert read("<font>" * 5000 + "It is tea.", "a.html").sentences == ["It is tea."]


def test_missing_file_and_empty_folder(read, tmp_path):
    with pytest.raises(WordquiltError, match=r"gone\.txt: there is no such file"):
        read(tmp_path / "gone.txt")
    with pytest.raises(WordquiltError, match="holds no files"):
        read(tmp_path)


def test_encoding_option(read):
    assert read("čaj".encode("cp1250"), encoding="cp1250").text == "čaj"
    for encoding in ("utf-8", "no-such", "hex"):
        with pytest.raises(WordquiltError) as caught:
            read(b"\xe8aj", encoding=encoding)
        assert caught.value.demand == "encoding"


def test_limit_counts_unzipped_bytes_and_is_never_skipped(read, zipped):
    inner = zipped({"big.txt": "tea " * 100_000})
    with pytest.raises(TooLarge, match=r"limit of 0\.1 MB"):
        read(zipped({"a.txt": "Fine.", "inner.zip": inner}), "a.zip", limit=100_000)


def test_limit_spans_inputs_but_not_failed_ones():
    reader = Reader(limit=10)
    with pytest.raises(WordquiltError, match="no text"):
        finish(reader.text(" " * 9))
    finish(reader.text("tea time"))
    with pytest.raises(TooLarge):
        finish(reader.data(b"more", "b.txt"))
    assert json.loads(json.dumps(dataclasses.asdict(reader.report)))["found"][0] == "Format: plain text"


def test_zips_nested_too_deeply(read, zipped):
    data = zipped({"a.txt": "Tea."})
    assert read(zipped({"in.zip": data}), "out.zip").document.name == "in.zip/a.txt"
    for _ in range(5):
        data = zipped({"in.zip": data})
    with pytest.raises(WordquiltError, match="nested too deeply"):
        read(data, "out.zip")


def test_links_out_of_a_folder_are_not_followed(read, tmp_path):
    (tmp_path / "blog").mkdir()
    (tmp_path / "diary.txt").write_text("Secret.")
    (tmp_path / "blog/post.txt").write_text("Open.")
    (tmp_path / "blog/up").symlink_to(tmp_path)
    assert read(tmp_path / "blog").text == "Open."


def test_plain_text_needs_no_reader_library():
    script = (
        "import sys, wordquilt.reading as r; from wordquilt.jobs import finish;"
        "assert 'wordquilt.reading.inputs' not in sys.modules; finish(r.Reader().text('Tea is good.'));"
        "print(*{'chardet', 'markdown_it', 'defusedxml', 'csv', 'html', 'xml'} & set(sys.modules))"
    )
    assert (
        subprocess.run([sys.executable, "-c", script], capture_output=True, check=True).stdout.split() == []
    )


@pytest.mark.parametrize("name", ["a.txt", "a.html", "a.csv"])
@pytest.mark.parametrize(
    "unit", ["a", "go ", "go on\n", ". ", "a@", "[", "_a ", "<a ", "\n ", "。", "a,", "\u0301\u0316"]
)
def test_repetition_takes_linear_time(name, unit):
    def seconds(size):
        start = time.process_time()
        with contextlib.suppress(WordquiltError):
            finish(Reader().text("Tea. " + unit * (size // len(unit)), name))
        return time.process_time() - start

    assert seconds(80_000) < 30 * seconds(8_000) + 0.1


PIECES = [
    *"\n\n\n\r\t    .,;:!?\"'()[]{}<>*_#@/\\&=-—`|~\0\x85\u200e\u0301\ud800。「」",
    *(
        "Tea",
        "is",
        "good",
        "Mr.",
        "I",
        "1",
        "12.",
        "中文",
        "ש",
        "e",
        "\n\n",
        "CHAPTER I",
        "Contents",
        "[Illustration",
    ),
    *(
        "https://a.org/",
        "a@b.org",
        "<p>",
        "</p>",
        "<code>",
        "<![",
        "<!--",
        "&amp;",
        "&#0;",
        "```",
        "---\n",
        "{{",
    ),
    *("*** START OF THE PROJECT GUTENBERG EBOOK", "End of Project Gutenberg", "00:01.000 --> 00:02.000\n"),
    *(
        "1/2/24, 9:05 - A: ",
        "tea/nn ",
        "./. ",
        "A01 0010 ",
        "text,",
        "sep=",
        "1\ta\ta\tX\t_\t_\t0\t_\t_\t_\n",
    ),
]
TEXTS = st.lists(st.sampled_from(PIECES), max_size=40).map("".join)
OPTIONS = st.fixed_dictionaries(
    {},
    optional={
        "split": st.sampled_from(["sentences", "lines", "paragraphs", "none"]),
        "keep_boilerplate": st.booleans(),
        "field": st.sampled_from(["text", "1"]),
    },
)
FRAMES = {
    "a.txt": "{}",
    "a.md": "{}",
    "a.html": "{}",
    "a.csv": "{}",
    "a.conllu": "1\t{}\ta\tX\t_\t_\t0\t_\t_\t_\n",
    "a.vtt": "00:01.000 --> 00:02.000\n{}",
    "a.xml": "<rss><item><title>t</title><description><![CDATA[{}]]></description></item></rss>",
    "chat": "1/2/24, 9:05 - A: {}",
    "tagged": "a/at b/nn ./. " * 40 + "{}",
    "icame": "A01 0010 a\n" * 80 + "{}",
    "book": "*** START OF THE PROJECT GUTENBERG EBOOK A ***\n{}",
}


def read_or_refuse(read, given, name, **options):
    """Reading checks every promise of a document. The only other outcome is one line that names the file."""
    try:
        read(given, name, **options)
    except WordquiltError as error:
        assert str(error).startswith(name) and str(error).isprintable()


@pytest.mark.parametrize("name", FRAMES)
@given(text=TEXTS, options=OPTIONS)
def test_generated_text(read, name, text, options):
    read_or_refuse(read, FRAMES[name].format(text), name, **options)


@given(
    st.recursive(
        st.none() | st.booleans() | st.integers() | TEXTS,
        lambda inner: (
            st.lists(inner) | st.dictionaries(st.sampled_from(["text", "from", "", "1", "a\n"]), inner)
        ),
        max_leaves=10,
    )
)
def test_generated_json(read, value):
    read_or_refuse(read, json.dumps(value), "a.json")


@given(st.binary(max_size=200))
def test_generated_bytes(read, data):
    read_or_refuse(read, data, "a.txt")


@settings(max_examples=300)
@given(place=st.integers(0, 400), byte=st.integers(0, 255), is_word=st.booleans())
def test_damaged_zips(read, zipped, place, byte, is_word):
    name = "word/document.xml" if is_word else "a/é.txt"
    data = bytearray(zipped({name: "<d><p><t>Tea is good.</t></p></d>"}))
    data[place % len(data)] = byte
    read_or_refuse(read, bytes(data), "a.zip")


@given(
    st.lists(
        st.lists(st.sampled_from(["tea", "Rain", "fell.", "why?", "so,", '"No!"']), max_size=12), min_size=1
    )
)
def test_every_word_is_kept_and_knows_its_line(read, lines):
    lines = [["It", "was", "so."], *lines]
    result = read("\n".join(map(" ".join, lines)), keep_boilerplate=True)
    expected = [(word, number) for number, words in enumerate(lines, 1) for word in words]
    offset, found = 0, []
    for word in result.text.split():
        found.append((word, result.document.line_at(offset)))
        offset += len(word) + 1
    assert found == expected
