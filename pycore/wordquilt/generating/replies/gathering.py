"""Finds sentences to sew with, in any layer: *hosts*, which have some words, and their *neighbours*."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from itertools import accumulate
from typing import NamedTuple

from wordquilt.corpus import Index
from wordquilt.corpus.lines import Line, line_at
from wordquilt.generating.chance import Random, one_of, weighted
from wordquilt.generating.seams.cutter import LONGEST
from wordquilt.reading.tokens import END

_HOSTS = 6
_LOOKS = 2000  # at places of a phrase's rarest word
_RUNS = 16  # of the hosts, that neighbours are found by


class Host(NamedTuple):
    """A sentence, and the tokens of it that must stay."""

    line: Line
    kept: range


def hosts(layers: Sequence[Index], words: Sequence[str], opening: bool, random: Random) -> list[Host]:
    """A few sentences that have the words, perhaps as their `opening`. Each place is as likely as another."""
    lead = [END] if opening or not words else []
    spots = [spot for layer in layers for spot in _spots(layer, lead, words)]
    totals = list(accumulate(len(spot.ranks) for spot in spots))
    found: list[Host] = []
    for _ in range(_LOOKS if spots else 0):
        layer, pattern, rarest, ranks = spots[weighted(totals, random)]
        start = layer.suffixes[one_of(ranks, random)] - rarest
        if start >= 0 and all(map(str.__contains__, pattern, layer.code[start : start + len(pattern)])):
            line = line_at(layer, start)
            at = start + len(lead) - line.start
            found.append(Host(line, range(at, at + len(words))))
            if len(found) == _HOSTS:
                break
    return [host for host in dict.fromkeys(found) if host.line.end - host.line.start <= LONGEST]


class _Spot(NamedTuple):
    """Where a pattern may stand in a layer: around the places of one token of its rarest word."""

    layer: Index
    pattern: Sequence[str]
    rarest: int
    ranks: range


def _spots(layer: Index, lead: list[str], words: Sequence[str]) -> Iterator[_Spot]:
    vocabulary = layer.vocabulary
    pattern = list(lead)
    for word in words:
        pattern.append(
            vocabulary.by_key.get(key, "") if (key := vocabulary.key(word)) else vocabulary.exactly(word)
        )
    counts = [sum(map(layer.count, tokens)) for tokens in pattern]
    rarest = counts.index(min(counts))
    return (_Spot(layer, pattern, rarest, range(*layer.span(token))) for token in pattern[rarest])


def neighbours(layers: Sequence[Index], of: Sequence[Host], random: Random) -> list[Line]:
    """The hosts, and sentences that share a run with one: three tokens, or as many as another place has."""
    lines = [host.line for host in of]
    coded = [[layer.vocabulary.code(line.tokens) for layer in layers] for line in lines]
    starts = [(codes, at) for codes in coded for at in range(len(codes[0]))]
    for codes, at in sorted(starts, key=lambda _: random())[:_RUNS]:
        spots = _shared([(layer, code[at : at + 3]) for layer, code in zip(layers, codes, strict=True)])
        lines += _two_of(spots, random) if spots else ()
    return [line for line in dict.fromkeys(lines) if line.end - line.start <= LONGEST]


def _two_of(spots: list[tuple[Index, range]], random: Random) -> Iterator[Line]:
    """The sentences at two of some places, since one may be the host's own."""
    totals = list(accumulate(len(ranks) for _, ranks in spots))
    first = int(random() * totals[-1])
    for place in (first, (first + 1) % totals[-1]):
        layer, ranks = spots[number := bisect_right(totals, place)]
        yield line_at(layer, layer.suffixes[ranks[place - totals[number]]])


def _shared(runs: list[tuple[Index, str]]) -> list[tuple[Index, range]]:
    """The ranks, in each layer, of the longest start of a run that stands twice."""
    best: list[tuple[Index, range]] = []
    for length in range(1, len(runs[0][1]) + 1):
        spots = [(layer, range(*layer.span(code[:length]))) for layer, code in runs]
        if sum(len(ranks) for _, ranks in spots) < 2:
            break
        best, runs = spots, [run for run, (_, ranks) in zip(runs, spots, strict=True) if ranks]
    return best
