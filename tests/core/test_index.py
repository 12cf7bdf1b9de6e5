"""The index against naive counting."""

from collections import Counter
from random import Random

import oracles
import pytest
from hypothesis import given
from hypothesis import strategies as st
from oracles import corpus_of, sentence_lists

from wordquilt import Corpus, WordquiltError
from wordquilt.analysis import count, find, ngrams
from wordquilt.corpus import building, keys
from wordquilt.corpus.sorting import DEPTH, common_length

REPETITIVE = [
    [["a"] * 700],
    [["a", "b"] * 400, ["b", "a"] * 200],
    [["one", "line", "again"]] * 300,
    [[*"ab" * 150, "c", *"ab" * 150, "d"]],
]


def assert_sorted(index):
    heads = [index.code[position : position + DEPTH] for position in index.suffixes]
    assert sorted(index.suffixes) == list(range(len(index.code)))
    assert heads == sorted(heads)
    assert list(index.shared[2:]) == list(map(common_length, heads[1:], heads[2:]))


@pytest.fixture(scope="module", params=["whole", "in buckets"])
def either_sort(request):
    """A short text is sorted whole, unless that is turned off."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(keys, "_ONE_BUCKET", keys._ONE_BUCKET * (request.param == "whole"))
        yield


@given(sentences=sentence_lists(longest=40))
def test_suffixes_are_in_order(either_sort, sentences):
    assert_sorted(corpus_of(sentences).index())


@pytest.mark.parametrize("sentences", REPETITIVE)
def test_repetitive_text_counts_rightly_at_every_length(either_sort, sentences):
    corpus = corpus_of(sentences)
    assert_sorted(corpus.index())
    for length in (1, 2, 3, 50, 100, 254, 255, 256, 300):
        phrase = sentences[0][:length]
        assert count(corpus, sentence=phrase) == oracles.count(sentences, phrase)


def test_more_words_than_fit_in_16_bits_and_the_surrogates():
    random = Random(1)
    words = [f"w{number}" for number in range(70_000)]
    words += words[55_200:55_400] + random.choices(words, k=2000)
    corpus = Corpus.from_bytes(corpus_of([words]).to_bytes())
    assert_sorted(corpus.index())
    assert count(corpus, text="w55300 w55301 w55302", tokens="words") == 2


@pytest.mark.parametrize("kinds", [2, 62, 63, 64, 255, 2046, 2047, 2048, 4095])
def test_a_long_text_is_in_order_whatever_bits_its_ids_take(either_sort, kinds):
    random = Random(kinds)
    words = [f"w{number}" for number in range(kinds)]
    sentences = [
        words,
        *(random.choices(words[-2:] + words[:1], k=random.randint(1, 30)) for _ in range(300)),
    ]
    assert_sorted(corpus_of([*sentences, *sentences[1:20], words[-1:] * 5000]).index())


def test_too_many_different_words_are_refused(monkeypatch):
    monkeypatch.setattr(building, "MOST_TOKENS", 3)
    assert corpus_of([list("abc")]).index().words == 3
    with pytest.raises(WordquiltError, match="over 3 different tokens"):
        corpus_of([list("abcd")])


@given(sentence_lists(longest=30), st.integers(1, 12))
def test_ngram_tables(sentences, n):
    expected = Counter(window for words in sentences for window in oracles.windows(words, n))
    table = ngrams(corpus_of(sentences), n=n, top=1000)
    assert (table.total, table.distinct) == (expected.total(), len(expected))
    assert {tuple(row.ngram): row.count for row in table.rows} == expected
    counts = [row.count for row in table.rows]
    assert counts == sorted(counts, reverse=True)
    assert all(counts[corner.rank - 1] == corner.count for corner in table.ranks)


@given(sentence_lists(), st.integers(1, 4))
def test_the_filter_keeps_ngrams_with_the_word(sentences, n):
    expected = Counter(one for words in sentences for one in oracles.windows(words, n) if "b" in one)
    table = ngrams(corpus_of(sentences), n=n, top=1000, contains="B")
    assert {tuple(row.ngram): row.count for row in table.rows} == expected
    assert table.matching == len(expected)


@given(sentence_lists(), st.integers(1, 5))
def test_a_stream_counts_across_sentences(sentences, n):
    words = [word for sentence in sentences for word in sentence]
    table = ngrams(corpus_of(sentences, split="none"), n=n, top=1000)
    assert {tuple(row.ngram): row.count for row in table.rows} == Counter(oracles.windows(words, n))


@pytest.mark.parametrize("tokens", ["words", "folded", "az", "letters"])
@pytest.mark.parametrize("split", ["auto", "none"])
def test_every_token_knows_its_document_and_line(tmp_path, tokens, split):
    random, expected = Random(2), []
    for name in ("one.txt", "two.txt"):
        lines = []
        for number in range(1, 201):
            words = random.choices(["straße,", "rain", "Fell.", "42", "—", "q"], [5, 9, 2, 1, 1, 1], k=12)
            expected += [(name, number)] * words.count("q")
            lines.append(" ".join(words))
        (tmp_path / name).write_text("\n".join(lines), encoding="utf-8")
    corpus = Corpus.from_files(
        tmp_path / "one.txt", tmp_path / "two.txt", tokens=tokens, split=split, keep_boilerplate=True
    )
    found = find(corpus, text="q", limit=10_000)
    assert [(row.document, row.line) for row in found.rows] == expected
    assert {row.match for row in found.rows} == {"q"}
    assert sum(found.spread) == found.count


def test_find_at_the_start_or_end_of_a_sentence():
    corpus = corpus_of([list("aba"), list("ab"), list("ba"), list("a")])
    for edges, lines in [({"opening": True}, [1, 2, 4]), ({"closing": True}, [1, 3, 4])]:
        assert [(row.line, row.match) for row in find(corpus, text="a", **edges).rows] == [
            (line, "a") for line in lines
        ]
