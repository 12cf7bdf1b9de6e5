"""A request for poems, as a job."""

from dataclasses import dataclass
from random import Random
from typing import Any

from wordquilt.corpus import Corpus
from wordquilt.errors import WordquiltError
from wordquilt.generating.failure import off_topic
from wordquilt.generating.steering import some_seed
from wordquilt.jobs import Job, Progress
from wordquilt.verse import failure
from wordquilt.verse.brief import Brief
from wordquilt.verse.options import PoemOptions
from wordquilt.verse.poet import Poem, Poet


@dataclass(frozen=True)
class Poems:
    """Poems that share no line, the seed that gives them again, and a note if they fell short."""

    seed: int
    note: str
    poems: list[Poem]


def writing(corpus: Corpus, options: PoemOptions) -> Job[Poems]:
    """Poems, or a `WordquiltError` that says why there is none and what would work."""
    index = yield from corpus.indexing("words")
    brief, seed = Brief(corpus, index, options), some_seed(options.seed)
    poet = Poet(brief, Random(seed).random)
    poems: list[Poem] = []
    while len(poems) < options.count:
        job = poet.writing()
        if options.count > 1:
            job = _reporting(job, Progress("Writing", len(poems), options.count))
        if poem := (yield from job):
            poems.append(poem)
        elif poems:
            note = f"Only {len(poems):,} different poems were found, of the {options.count:,} asked for."
            return Poems(seed, note, poems)
        else:
            raise (yield from _why_not(corpus, poet, seed))
    return Poems(seed, off_topic(brief.request), poems)


def _reporting(job: Job[Poem | None], progress: Progress) -> Job[Poem | None]:
    """The same job, with this in place of its own progress."""
    try:
        while next(job):
            yield progress
    except StopIteration as stop:
        poem: Poem | None = stop.value
    return poem


def _why_not(corpus: Corpus, poet: Poet, seed: int) -> Job[WordquiltError]:
    """Tries with less asked, so that the advice is known to work."""
    brief = poet.brief
    for relax in failure.relaxations(brief):
        changed: dict[str, Any] = vars(brief.options) | relax
        options = PoemOptions(**{name: value for name, value in changed.items() if value is not None})
        if (yield from Poet(Brief(corpus, brief.index, options), Random(seed).random).writing()):
            return failure.failure(brief, poet.stuck, relax)
    return failure.failure(brief, poet.stuck, {})
