"""Books and samples that the repository does not carry."""

import json
import re

import pytest

NOVELS = [f"texts/pg{number}.txt" for number in (1342, 76, 1661, 11, 1041, 46541, 46184, 218, 18837, 23962)]
NOVELS += [
    f"samples/{name}.txt" for name in ("alice30-small-print", "kafka-verwandlung-latin1", "lermontov-ru")
]
WORD = re.compile(r"[\u4e00-\u9fff]|[^\W_]+")


@pytest.mark.parametrize("path", NOVELS)
def test_novels_are_clean_and_whole(read, shared, path):
    book = read(shared / path)
    assert not re.search(
        r"Gutenberg|GUTENBERG|Produced by|\[Illustration|_|(?m:^(CHAPTER|Chapter) )", book.text
    )
    whole = read(shared / path, keep_boilerplate=True).text
    body = re.split(r"\*\*\* START OF|\*END\*THE SMALL", whole)[-1]
    body = re.split(r"(?i)End of (?:the |this )?Project Gutenberg", body)[0]
    assert len(WORD.findall(book.text)) >= 0.97 * len(WORD.findall(body))


def test_words_lead_to_their_lines(read, shared):
    path = shared / "texts/pg1661.txt"
    lines = path.read_text("utf-8-sig").split("\n")
    document = read(path).document
    for word in re.finditer(r"\w+", document.text):
        assert word[0] in lines[document.line_at(word.start()) - 1]


def test_published_word_count(read, shared):
    book = read(shared / "texts/pg1342.txt", split="none", keep_boilerplate=True)
    words = re.findall("[a-z]+", book.text.lower())
    assert (len(words), len(set(words))) == (125_897, 6_528)


def test_brown(read, shared):
    brown = read(shared / "texts/brown.zip")
    assert (len(brown.documents), len(brown.skipped), len(brown.sentences)) == (500, 3, 57_340)
    assert round(len(brown.text.split()) / len(brown.sentences)) == 18


@pytest.mark.parametrize(
    ("name", "least", "unwanted"),
    [
        ("alice.epub", 1300, "Gutenberg|CHAPTER|<"),
        ("trustee-handbook-1p.docx", 20, "<|CHAPTER"),
        ("wikipedia-mozilla.html", 130, r"\[\d+\]|\[edit\]|Jump to|Retrieved|Privacy policy|<"),
        ("rust-blog-yaml-front-matter.md", 70, r"layout:|http|```|\*\*|\]\[|fn main"),
        ("elephants-dream.en.vtt", 70, r"-->|\d\d:\d\d|WEBVTT"),
        ("en_pronouns-ud-test.conllu", 285, r"PRON|#| \."),
    ],
)
def test_samples(read, shared, name, least, unwanted):
    sample = read(shared / "samples" / name)
    assert len(sample.sentences) >= least
    assert not re.search(unwanted, sample.text)


def test_golden_rules(read, shared):
    rules = json.loads((shared / "samples/golden-rules.json").read_text(encoding="utf-8"))
    passed = {
        language: sum(read(case["text"]).sentences == case["sentences"] for case in cases)
        for language, cases in rules.items()
    }
    assert passed.pop("english") >= 42
    assert sum(passed.values()) >= 27
