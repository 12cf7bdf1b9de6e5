"""Figures that others have published, reproduced on the same texts."""

import pytest

from wordquilt import Corpus, Model
from wordquilt.analysis import ngrams, stats


@pytest.fixture(scope="module")
def austen(shared):
    return Corpus.from_files(shared / "texts/pg1342.txt", tokens="az", split="none", keep_boilerplate=True)


@pytest.mark.parametrize(
    ("n", "total", "distinct", "commonest"),
    [
        (1, 125_897, 6_528, "the 4507, to 4243, of 3730, and 3658, her 2225"),
        (2, 125_896, 55_636, "of the 491, to be 445, in the 397, i am 303, mr darcy 273"),
        (
            3,
            125_895,
            None,
            "i do not 62, i am sure 62, project gutenberg tm 57, as soon as 55, she could not 50",
        ),
    ],
)
def test_pride_and_prejudice_counts(austen, n, total, distinct, commonest):
    table = ngrams(austen, n=n, top=5)
    assert table.total == total
    assert distinct in (None, table.distinct)
    assert ", ".join(f"{' '.join(row.ngram)} {row.count}" for row in table.rows) == commonest


@pytest.mark.parametrize(
    "text", ["enough to be so much as to be so much as to", "i am sure i am sure i am sure i am sure"]
)
def test_the_loops_at_temperature_0(austen, text):
    assert Model(austen, 2).sentence(start=text.split()[0], temperature=0, max_words=12).text == text


def test_the_brown_table(shared):
    brown = Corpus.from_files(shared / "texts/brown.zip")
    table = stats(brown, orders="2-5", count=5000, seed=1)
    published = [(20.3, 13.3, 0.002), (22.6, 7.8, 0.07), (28.8, 2.8, 0.30), (28.8, 0.7, 0.76)]
    assert [(row.words, row.breaks, row.no_breaks) for row in table.published] == published
    for row, (words, breaks, no_breaks), copies in zip(
        table.rows, published, (0.03, 0.10, 0.36, 0.77), strict=True
    ):
        assert row.breaks_per_word == pytest.approx(breaks / words, abs=0.03)
        assert row.no_breaks == pytest.approx(no_breaks, abs=0.10)
        assert row.copies == pytest.approx(copies, abs=0.03)
        assert row.words == pytest.approx(
            brown.index().words / brown.index().sentences, abs=4 * row.errors["words"]
        )
