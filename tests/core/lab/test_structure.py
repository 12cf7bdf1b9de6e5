"""Verbs and tag patterns, from a corpus's tags or from the tagger's."""

import pytest

from wordquilt import Corpus, WordquiltError
from wordquilt.analysis import (
    structure,
    trace,
)


def test_structure_counts_verbs():
    tagged = "I/PRP want/VBP to/TO run/VB ./.\nWe/PRP go/VBP to/IN town/NN ./.\nBack/RB to/IN work/NN ./.\n"
    real, loose, matched = structure(Corpus.from_text(tagged), orders=2, count=3000, seed=1, length=2).rows
    assert (real.no_verb, real.one_verb, real.several_verbs) == pytest.approx((1 / 3, 1 / 3, 1 / 3))
    assert (real.patterns[0].tags, real.patterns[0].count) == (["PRP", "VBP"], 2)
    assert (loose.no_verb, loose.several_verbs) == pytest.approx((2 / 9, 2 / 9), abs=0.03)
    assert (matched.no_verb, matched.several_verbs) == pytest.approx((1 / 3, 1 / 3), abs=0.03)


def conllu(*sentences):
    """From `word/TAG` items. One that ends in `~` has no space after it."""

    def line(number, item):
        word, tag = item.rstrip("~").split("/")
        return "\t".join([str(number), word, "_", tag, *"_____", "SpaceAfter=No" if item[-1] == "~" else "_"])

    return "\n\n".join("\n".join(line(*one) for one in enumerate(words.split(), 1)) for words in sentences)


def shares(shape):
    return shape.no_verb, shape.one_verb, shape.several_verbs


def test_a_treebank_gives_the_shares_that_its_own_rows_do(shared):
    path = shared / "samples/en_pronouns-ud-test.conllu"
    real = structure(Corpus.from_files(path), orders=2, count=1).rows[0]
    assert shares(real) == pytest.approx((0, 0.702, 0.298), abs=0.001)


def test_each_word_of_a_script_without_spaces_keeps_its_tag():
    corpus = Corpus.from_text(
        conllu("我们/PRON~ 喜欢/VERB~ Python/PROPN~ 。/PUNCT", "他/PRON~ 想/AUX~ 去/VERB~ 。/PUNCT")
    )
    for one in (corpus, Corpus.from_bytes(corpus.to_bytes())):
        assert trace(one, text="我们喜欢Python。").tags == ["PRON", "…PRON", "VERB", "…VERB", "PROPN"]
        real = structure(one, orders=2, count=5).rows[0]
        assert shares(real) == (0, 0.5, 0.5)
        assert [one.tags for one in real.patterns] == [["PRON", "VERB", "PROPN"], ["PRON", "AUX", "VERB"]]


def test_a_file_without_one_tag_is_not_tagged():
    corpus = Corpus.from_text(conllu("Il/_ boit/_~ ./_", "Elle/_ dort/_~ ./_"))
    assert (corpus.tagged, corpus.sentences()) == (False, ["Il boit.", "Elle dort."])
    with pytest.raises(WordquiltError, match="can tag only English"):
        structure(corpus)


def test_english_without_tags_is_tagged_by_the_generators_tagger():
    corpus = Corpus.from_text("The old man sat in the sun.\nThe dog has gone to the sea.\nA day of the week.")
    found = structure(corpus, orders="2,9", count=20, seed=1)
    assert (found.guessed, [row.n for row in found.rows]) == (True, [None, 2, 9])
    assert shares(found.rows[0]) == pytest.approx((1 / 3, 1 / 3, 1 / 3))
    copies = structure(corpus, orders=9, count=20, examples=20, seed=1).rows[1].examples
    assert {one.text: " ".join(one.tags) for one in copies}[
        "The old man sat in the sun."
    ] == "DET ADJ NOUN VERB ADP DET NOUN"
