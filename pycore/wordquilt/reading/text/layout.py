"""How a text is laid out, judged from a sample: wrapped prose, a paragraph a line, verse, or items."""

import re
from itertools import pairwise
from typing import Literal, NamedTuple

from wordquilt.reading.source import Source
from wordquilt.reading.text.characters import is_finished, tidied
from wordquilt.reading.text.numbering import NUMBERED

_WINDOWS, _WINDOW = 8, 2_000
_LONG = 200  # characters: lines that are longer on average are paragraphs, however they end


class Layout(NamedTuple):
    kind: Literal["prose", "verse", "items"]
    wrapped: bool  # a paragraph, stanza or record runs on over line ends
    spaced: bool = False  # there are empty lines
    indented: bool = False  # an indent starts a paragraph
    casual: bool = False  # sentences may start with a small letter
    roomy: bool = False  # paragraphs are long enough for a short one to stand out


def layout_of(source: Source) -> Layout:
    raw = tidied(sample_of(source.text)).split("\n")
    lines = [" ".join(line.split()) for line in raw]
    sample = "\n".join(lines).strip()
    blocks = [block for block in re.split("\n\n+", sample) if block] or [""]
    casual = _is_casual(sample)
    spaced = len(blocks) > 1
    if source.shape == "records":
        return Layout("prose" if _are_prose(blocks) else "items", True, spaced, casual=casual)
    if source.shape == "paragraphs":
        return Layout("prose", True, spaced, casual=casual, roomy=max(map(len, blocks)) > 100)

    filled = list(filter(None, lines)) or [""]
    pairs = [(above, below) for above, below in pairwise(lines) if above and below]
    if _is_wrapped(pairs, sample, blocks):
        indents = sum(line.startswith(" ") for line in raw if line.strip())
        indented = 3 * len(blocks) <= indents + 1 < 0.7 * len(filled)
        return Layout("prose", True, spaced, indented, casual, roomy=len(sample) > 100)
    if _is_verse(pairs, blocks):
        return Layout("verse", True, spaced)
    unnumbered = [line for line in filled if len(line) > 60 or not NUMBERED.match(line)]
    if len(filled) == 1 or (unnumbered and _are_prose(unnumbered)):
        roomy = sum(len(line) for line in filled if len(line) > 100) > len(sample) / 2
        return Layout("prose", False, spaced, casual=casual, roomy=roomy)
    return Layout("items", False, spaced, casual=casual)


def sample_of(text: str) -> str:
    """A short text, or stretches from all through a long one."""
    if len(text) > 2 * _WINDOWS * _WINDOW:
        starts = (len(text) * (2 * index + 1) // (2 * _WINDOWS) for index in range(_WINDOWS))
        text = "\n".join(_whole_lines(text[start : start + _WINDOW]) for start in starts)
    return text


def _whole_lines(stretch: str) -> str:
    inner = stretch[stretch.find("\n") + 1 : stretch.rfind("\n")]
    return inner if len(inner) > len(stretch) / 2 else stretch


def _is_casual(sample: str) -> bool:
    firsts = [sample[:1], *re.findall(r"\.(?<=\w\w\w\.)\s+(\w)", sample), *re.findall(r"\n\n(\w)", sample)]
    small = sum(map(str.islower, firsts))
    return small > sum(map(str.isupper, firsts)) or small > max(3, len(firsts) / 4)


def _are_prose(lines: list[str]) -> bool:
    """Whether lines hold sentences, as opposed to each being one item. Headings weigh little."""
    size = sum(map(len, lines))
    finished = sum(len(line) for line in lines if is_finished(line) or len(line) > 2 * _LONG)
    return len(lines) == 1 or size > _LONG * len(lines) or finished > 0.7 * size


def _is_wrapped(pairs: list[tuple[str, str]], sample: str, blocks: list[str]) -> bool:
    """Whether sentences run across line ends."""
    broken = [(above, below) for above, below in pairs if not is_finished(above)]
    lengths = sorted(len(above) for above, _ in broken)
    if not broken or len(broken) < 0.3 * len(pairs) or lengths[len(lengths) // 2] > _LONG:
        return False
    small = sum(below[0].islower() for _, below in broken)
    inner_stops = len(re.findall(r"[.!?؟।][\"'”’»]? |[。！？].", sample))
    finished = (
        sum(len(block) for block in blocks if is_finished(block) or block.endswith(":")) > len(sample) / 2
    )
    if not finished and inner_stops < max(1, len(pairs) / 8):
        return False
    # Capitals start the sentences, and not the lines.
    mid_clause = sum(
        len(above) > 55 and above[-1].isalpha() and below[0].islower() for above, below in broken
    )
    if max(small, 2 * mid_clause) >= 0.6 * len(broken) and finished and not _is_casual(sample):
        after_stops = [below for above, below in pairs if is_finished(above)]
        if sum(below[0].islower() for below in after_stops) <= len(after_stops) / 5:
            return True
    # Short lines, such as the pieces of a formula, say nothing against long ones that break in mid-clause.
    long_lines = [len(above) for above, _ in pairs if len(above) > 55]
    runs_on = (
        min(2 * mid_clause, 4 * inner_stops) > max(3, len(long_lines)) and sum(long_lines) > len(sample) / 2
    )
    return (runs_on and not _is_casual(sample)) or _is_filled(pairs, broken, sample)


def _is_filled(pairs: list[tuple[str, str]], broken: list[tuple[str, str]], sample: str) -> bool:
    """Whether the lines that end in mid-sentence are filled up to a margin."""
    lengths = sorted(len(above) for above, _ in broken)
    capital = sum(below.lstrip("\"'“‘(")[:1].isupper() for _, below in broken)
    width = lengths[len(lengths) * 3 // 4]
    unspaced = sample.count(" ") < len(sample) / 20
    full = sum(0.8 * width <= len(above) + len(below.partition(" ")[0][:12]) for above, below in broken)
    overfull = sum(len(above) > 1.25 * width for above, _ in pairs)
    all_capitals = capital >= max(3, 0.85 * len(broken)) and not sample.isupper()
    is_even = full >= 0.75 * len(broken) and overfull <= len(pairs) / 20
    return width >= (15 if unspaced else 36) and is_even and not all_capitals


def _is_verse(pairs: list[tuple[str, str]], blocks: list[str]) -> bool:
    """Whether short lines stand in stanzas, or often end as clauses do."""
    if len(pairs) < 3 or sum(len(above) for above, _ in pairs) > 80 * len(pairs):
        return False
    clauses = sum(above.endswith((",", ";", ":", "，", "—")) for above, _ in pairs)
    return clauses >= len(pairs) / 5 and len(pairs) >= len(blocks)
