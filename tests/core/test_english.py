"""The tagger and the count of clauses: worked examples, and a corpus that people tagged."""

import pytest

from wordquilt import Corpus
from wordquilt.english.clauses import states
from wordquilt.english.parsing import Parser, is_english
from wordquilt.reading.tokens import END


def parsed(text, own_tags=()):
    return Parser().parse(text.split(), own_tags)


@pytest.mark.parametrize(
    ("text", "tags"),
    [
        ("When the old man came, he sat in the sun.", "W d J N T,I T p d N."),
        ("We use the water, and they want to use it.", "I F d N,& I F t V O."),
        ("She has walked to the door.", "I F E p d N."),
        ("“It’s a frabjous glorbination of Holmes’s zorks!”", "C a J N o s P."),
    ],
)
def test_tags(text, tags):
    assert parsed(text).tags == tags


@pytest.mark.parametrize(
    ("tags", "expected"),
    [
        ("W I T,I T p d N,& I T.", "---^-++++^-"),  # When he came, she sat in the sun, and I left.
        ("I T p d N & T u.", "^-====++"),  # He went to the bench and sat down.
        ("I F h I T p d N.", "^-+v-+++"),  # I know that he sat in the sun.
        ("d N w T p d N T u.", "--------+"),  # The man who sat in the sun got up.
        ("I F d N I T p N.", "^-------"),  # I like the man I met at school.
    ],
)
def test_states(tags, expected):
    assert states(tags) == (expected, True)


@pytest.mark.parametrize("tags", ["d N p d N.", "W I T p d N.", "d N w T p d N."])
def test_a_sentence_without_a_main_verb_does_not_add_up(tags):
    assert states(tags) == ("-" * (len(tags) // 2), False)


def test_a_question_has_no_state():
    assert set(parsed("Did he sit in the sun, and did she?").states) == {"-"}


def test_a_corpus_s_own_tags_overrule_the_word_list():
    assert parsed("The old man the boats.").tags[2:6] == "J N "
    assert parsed("The old man the boats.", ["DT", "NNS", "VBP", "DT", "NNS"]).tags == "d P F d P."


def test_english_is_told_from_other_languages(shared):
    books = {"pg76.txt": True, "pg1041.txt": True, "pg46541.txt": False, "pg46184.txt": False}
    for name, expected in books.items():
        assert (
            is_english(" ".join(Corpus.from_files(shared / "texts" / name).sentences()[:200]).split())
            == expected
        )


def test_the_tagger_agrees_with_brown_on_nouns_and_past_tenses(shared):
    corpus = Corpus.from_files(shared / "texts/brown.zip")
    index, start = corpus.index(), 1
    parser, pairs = Parser(), []
    for number, code in enumerate(index.code[1:-1].split(END)):
        if number % 50 == 0:
            tags = parser.parse(index.vocabulary.decode(code)).tags[::2]
            pairs += zip(corpus.tags[start : start + len(code)], tags, strict=True)
        start += len(code) + 1
    for theirs, ours in {"nn": "N", "nns": "P", "vbd": "T"}.items():
        found = [tag for own, tag in pairs if own.lower() == theirs]
        assert found.count(ours) > 0.85 * len(found) > 300
