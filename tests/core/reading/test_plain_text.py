"""Plain text: layouts, sentences, splits, characters and lines."""

import textwrap
import unicodedata

import pytest

from wordquilt.reading.text import pipeline

STORY = """\
THE LAMP ROOM

CHAPTER I. A Late Ferry

The ferry came in long after dark, and Mr. Okoro carried the two crates
up the hill by himself. Nobody had thought to leave a lamp burning in
the window of the shop. He knocked twice.

"Who is there?" asked a voice. "We are _closed_."

* * *

CHAPTER II

By morning the rain had stopped, and the whole street smelt of wet sea-
weed and of bread. He said to the baker,

"I shall stay a week."
"""
STORY_SENTENCES = [
    "The ferry came in long after dark, and Mr. Okoro carried the two crates up the hill by himself.",
    "Nobody had thought to leave a lamp burning in the window of the shop.",
    "He knocked twice.",
    '"Who is there?" asked a voice.',
    '"We are closed."',
    "By morning the rain had stopped, and the whole street smelt of wet seaweed and of bread.",
    'He said to the baker, "I shall stay a week."',
]


def test_wrapped_prose_runs_across_lines_without_its_headings(read):
    story = read(STORY)
    assert story.sentences == STORY_SENTENCES
    assert story.report.removed == {"headings and contents": 4, "emphasis marks": 2}
    assert [story.line_of(words) for words in ("The ferry", "up the", "Nobody", "closed", "weed")] == [
        5,
        6,
        6,
        9,
        16,
    ]


@pytest.mark.parametrize(
    "saved",
    [
        STORY.replace("\n", "\r\n"),
        STORY.replace("\n", "\r"),
        STORY.replace("\n", " \t\n"),
        STORY.replace(" ", "\xa0"),
        STORY.replace(" ", "  "),
        "\ufeff" + STORY.rstrip(),
        STORY.replace("ferry", "fer\xadry\0") + "\x1a",
        textwrap.indent(STORY, "    "),
    ],
)
def test_ways_of_saving_change_nothing(read, saved):
    assert read(saved).document == read(STORY).document


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
def test_encodings_give_the_same_text(read, encoding):
    french = "L’été dernier, nous étions à la campagne. Le garçon a mangé des œufs, près de la fenêtre."
    assert read(french.encode(encoding)).text == french.replace(". ", ".\n")
    assert read(unicodedata.normalize("NFD", french).encode()).text == french.replace(". ", ".\n")


@pytest.mark.parametrize(
    "lines",
    [
        "a b / a c",
        "mara / karl",
        "Mara / Karl / Anna Maria / BOB / I / 7",
        "I am Sam / Sam I am / I do not like green eggs and ham",
        "good morning :) / see you (maybe)",
        "the bus is late / the tram is full / my bus is full",
        "The red fox ran home. / A red hen ran away.",
        'She said "go home now" twice. / We go home early (by bus).',
        "constructor / __proto__ / # / <s> / <img src=x onerror=alert(1)>",
        "<s> snake_case # <img src=x onerror=alert(1)> 2 * 3 *sighs*",
        "Chapter 1 / Chapter 2",
        "Hello there / It rained all day. / We stayed in and read. / Good Night",
        "we should get the early train on friday / i think the office is shut on monday"
        " / did anyone feed the cat today",
        "Mayor Opens New Bridge Over The River Lea / Local Team Wins The Cup After Extra Time"
        " / Rain Is Expected All Week",
        "Book I read twice. / Part of me agrees. / Chapter 3 was the best one.",
        "and/or / his/her / either/or / on/off",
    ],
)
@pytest.mark.parametrize("gap", ["\n", "\n\n"])
def test_short_lines_are_each_learnt(read, lines, gap):
    assert read(lines.replace(" / ", gap)).sentences == lines.split(" / ")


@pytest.mark.parametrize(
    "sentences",
    [
        "Dr. Adeyemi met J. R. Hale at 4 p.m. on Jan. 5.|They spoke of No. 7, i.e. the last one.",
        "She said no.|Then she left the U.K.|The U.K. Parliament sat on.",
        "It was he and I.|Marta came later.",
        '"Are you sure?" Marta asked.|"Quite sure!"|She was not.',
        "Wait... was it you?|Well...|Perhaps.",
        "It cost 3.50.|(That was a lot.)|We paid.",
        "i got home late. the door was open. ok? fine".replace(". ", ".|").replace("? ", "?|"),
        "Я хочу спать сейчас.|Он любит читать книги.",
        "- Куда вы? - спросил он.|- Домой.",
        "« Tu viens ? » demanda M. Roux.|Elle dit : « Non. »|Il partit.",
        "Er kam am 3. Mai.|»Wirklich?« fragte sie.|»Ja.«",
        "¿Vienes?|¡Claro!|La Sra. Díaz también.",
        "वह घर गया।|बारिश हो रही थी।",
        "هل أنت هنا؟|نعم أنا هنا.",
        "Πού είσαι;|Είμαι στο σπίτι.",
        "그는 집에 갔다.|비가 왔다.|네.|좋아요.",
        "the cat sat .|the dog ran .",
        "1. Boil the water.|2. Add the tea.",
    ],
)
def test_sentence_ends(read, sentences):
    assert read(sentences.replace("|", " ")).sentences == sentences.split("|")


@pytest.mark.parametrize(
    "sentences", ["今天下雨。|我们在家。", "他说：「走吧！」|我们走了。", "「行こう！」と彼は言った。|雨だ。"]
)
def test_sentence_ends_without_spaces(read, sentences):
    assert read(sentences.replace("|", "")).sentences == sentences.split("|")


def test_wrapped_chinese_gains_no_spaces(read):
    sentence = "今天早上下了很大的雨，所以我们都留在家里看书喝茶。"
    chinese = read("\n".join(textwrap.wrap(sentence * 6, 22)))
    assert chinese.sentences == [sentence] * 6
    assert [chinese.document.line_at(26 * index) for index in range(6)] == [1, 2, 3, 4, 5, 6]


def test_verse_is_learnt_by_the_line(read):
    stanza = "The tide goes out across the sand,\nThe gulls come down to see;\n"
    stanza += "And all the boats lie on the land\nAs still as boats can be."
    poem = f"I\n\n{stanza}\n\nII\n\n{stanza}\n"
    assert read(poem).sentences == stanza.split("\n") * 2
    assert read(poem, split="sentences").sentences == [stanza.replace("\n", " ")] * 2


def test_paragraphs_marked_only_by_indents(read):
    paragraph = " ".join(STORY_SENTENCES[:3])
    text = "\n".join([textwrap.fill(paragraph, 60, initial_indent="   ")] * 4)
    assert read(text, split="paragraphs").sentences == [paragraph] * 4


def test_chapter_headings_between_short_paragraphs(read):
    assert read("CHAPTER I\n\nRain fell.\n\nCHAPTER II\n\nSnow fell.").text == "Rain fell.\nSnow fell."


@pytest.mark.parametrize(
    "pasted",
    ["<p>Tea is <b>good</b>.</p>", "# Tea\n\n## Why\n\nTea is *good*.", "id,text\n1,Tea is good."],
)
def test_pasted_text_is_recognised_by_its_content(read, pasted):
    assert read(pasted).text == "Tea is good."


def test_heading_set_tight_against_the_text(read):
    paragraph = textwrap.fill(" ".join(STORY_SENTENCES[:3] * 2), 60)
    assert read(f"Chapter 1\n{paragraph}\nChapter 2\n{paragraph}").sentences == STORY_SENTENCES[:3] * 4


@pytest.mark.parametrize(
    ("split", "expected"),
    [
        ("sentences", ["It was late.", "We went home by the river.", "Nobody spoke."]),
        ("lines", ["It was late. We went", "home by the river.", "Nobody spoke."]),
        ("paragraphs", ["It was late. We went home by the river.", "Nobody spoke."]),
        ("none", ["It was late. We went home by the river.", "Nobody spoke."]),
    ],
)
def test_splits(read, split, expected):
    assert (
        read("It was late. We went\nhome by the river.\n\nNobody spoke.", split=split).sentences == expected
    )


def test_mentions_links_and_addresses_are_removed_and_counted(read):
    text = "@someone look https://example.org/p nice sky\n"
    text += "write to a.b@example.org, or see (www.example.org).\nsee you @ noon"
    cleaned = read(text)
    assert cleaned.sentences == ["look nice sky", "see you @ noon"]
    assert cleaned.report.removed == {
        "mentions": 1,
        "links": 2,
        "e-mail addresses": 1,
        "sentences left with a hole": 1,
    }
    assert read(text, keep_links=True).text == text


def test_editors_marks_are_removed(read):
    text = "We won.[1] [Applause] It was close.* [Illustration: A\ncrowd [left].] He [the mayor] wept."
    assert read(text).sentences == ["We won.", "It was close.", "He [the mayor] wept."]


def test_keep_boilerplate_keeps_every_word(read):
    assert read(STORY, keep_boilerplate=True).text.split() == STORY.replace("-\n", "-").split()


@pytest.mark.parametrize("split", ["auto", "lines", "paragraphs"])
@pytest.mark.parametrize("text", [STORY * 30, " ".join(STORY_SENTENCES * 40), "go left\n" * 2000, "x" * 9000])
def test_slicing_changes_nothing(read, monkeypatch, text, split):
    whole = read(text, split=split)
    monkeypatch.setattr(pipeline, "SLICE", 700)
    sliced = read(text, split=split)
    assert len(sliced.progress) > 5
    assert sliced.text == whole.text
    places = range(0, len(whole.text), 7)
    assert list(map(sliced.document.line_at, places)) == list(map(whole.document.line_at, places))
