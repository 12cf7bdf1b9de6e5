"""The plain, obviously right version of each thing that the core does quickly."""

import re
from collections import Counter, defaultdict
from fractions import Fraction
from math import sqrt

from hypothesis import strategies as st

from wordquilt import Corpus

A = "The red fox ran home.\nA red hen ran away."


def corpus_of(sentences, **options):
    """A corpus whose sentences are just these lists of words."""
    text = "\n".join(" ".join(words) for words in sentences)
    return Corpus.from_text(text, **{"split": "lines", "keep_boilerplate": True, **options})


def sentence_lists(words="abc", longest=12, most=6):
    """Small corpora over few words, so that they repeat themselves."""
    return st.lists(st.lists(st.sampled_from(words), min_size=1, max_size=longest), min_size=1, max_size=most)


def windows(words, n):
    return [tuple(words[at : at + n]) for at in range(len(words) - n + 1)]


def count(sentences, phrase):
    return sum(windows(words, len(phrase)).count(tuple(phrase)) for words in sentences)


def successors(sentences, n):
    """The textbook table: each context of n-1 tokens, padded with "^", and what follows; None is the end."""
    table = defaultdict(Counter)
    for words in sentences:
        for *context, token in windows(["^"] * (n - 1) + [*words, None], n):
            table[tuple(context)][token] += 1
    return table


def distribution(sentences, n, longest, keep=lambda words: True, temperature=1):
    """The chance of every sentence of up to `longest` words that is kept, by enumeration."""
    table, chances = successors(sentences, n), {}
    stack = [((), Fraction(1))]
    while stack:
        words, chance = stack.pop()
        following = table[(("^",) * (n - 1) + words)[len(words) :]]
        weights = {token: Fraction(times ** (1 / temperature)) for token, times in following.items()}
        for token, weight in weights.items():
            further = chance * weight / sum(weights.values())
            if token is None and words and keep(words):
                chances[words] = further
            elif token is not None and len(words) < longest:
                stack.append(((*words, token), further))
    total = sum(chances.values())
    return {words: float(chance / total) for words, chance in chances.items()}


def assert_follows(sample, chances):
    """No sentence is impossible, and none is more than 4.5 standard errors from its chance."""
    seen = Counter(tuple(sentence.tokens) for sentence in sample)
    assert set(seen) <= set(chances)
    for words, chance in chances.items():
        expected = chance * len(sample)
        assert abs(seen[words] - expected) <= 4.5 * sqrt(expected * (1 - chance)) + 2, (
            words,
            seen[words],
            expected,
        )


def longest_run(sentences, words):
    return max(
        (n for n in range(1, len(words) + 1) if any(count(sentences, run) for run in windows(words, n))),
        default=0,
    )


def plain_words(tokens):
    """Without case or punctuation. A dash parts two words."""
    parts = re.split(r"\s|[—–―]|--", " ".join(tokens))
    return [word for part in parts if (word := "".join(filter(str.isalnum, part.casefold())))]


def is_original(sentences, tokens):
    def copies_little(sentences, words):
        return len(words) < 5 or longest_run(sentences, words) <= min(15, round(0.7 * len(words)))

    plain, words = list(map(plain_words, sentences)), plain_words(tokens)
    if "".join(words) in map("".join, plain):
        return False
    return copies_little(sentences, tokens) and copies_little(plain, words)


def fewest_patches(sentences, words, n):
    """The size of the smallest cover in which neighbours share n-1 tokens, by trying every patch."""
    reached, patches = {end for end in range(1, len(words) + 1) if count(sentences, words[:end])}, 1
    while len(words) not in reached:
        reached = {
            end
            for covered in reached
            for start in range(covered - n + 2)
            for end in range(covered + 1, len(words) + 1)
            if count(sentences, words[start:end])
        }
        patches += 1
    return patches


def breaks(sentences, words, n):
    return sum(not count(sentences, window) for window in windows(words, n + 1))
