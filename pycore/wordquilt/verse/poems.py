"""Writes poems: reads some of the text, sews lines that scan, and chooses. If that fails, it reads more."""

from collections.abc import Iterator
from dataclasses import dataclass
from random import Random

from wordquilt.corpus import Corpus
from wordquilt.errors import WordquiltError
from wordquilt.generating import chance
from wordquilt.generating.steering import some_seed
from wordquilt.jobs import Job, Progress
from wordquilt.verse import anyhow, failure
from wordquilt.verse.brief import Brief
from wordquilt.verse.composing import Chosen, Composer
from wordquilt.verse.finding import Finder, Span
from wordquilt.verse.grafts import grafts
from wordquilt.verse.lines import Line, kept, shown
from wordquilt.verse.options import PoemOptions
from wordquilt.verse.stock import Draft, Stock

_MOST_READ = 300_000  # tokens
_LAST_TRIES = 4  # once all has been read


@dataclass(frozen=True)
class Poem:
    """`text` is the `lines`, one below the other. `stanzas` has the number of lines in each."""

    form: str
    text: str
    lines: list[Line]
    stanzas: list[int]

    def __str__(self) -> str:
        return self.text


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
    failure.check(brief)
    poet = Poet(brief, Random(seed).random)
    poems: list[Poem] = []
    while len(poems) < options.count:
        if poem := (yield from _counted(poet.writing(), len(poems), options.count)):
            poems.append(poem)
        elif poems:
            note = f"Only {len(poems):,} different poems were found, of the {options.count:,} asked for."
            return Poems(seed, note, poems)
        else:
            raise (yield from _why_not(corpus, poet, seed))
    return Poems(seed, "", poems)


def _counted(job: Job[Poem | None], done: int, count: int) -> Job[Poem | None]:
    """In a batch, progress is by the poem."""
    try:
        while True:
            progress = next(job)
            yield progress if count == 1 else Progress("Writing", done, count)
    except StopIteration as stop:
        poem: Poem | None = stop.value
        return poem


class Poet:
    """Writes the poems of one request."""

    def __init__(self, brief: Brief, random: chance.Random) -> None:
        self.brief = brief
        self.stuck = 0  # the line that the last try failed at
        self._random = random
        self._written: set[str] = set()
        lines = enumerate(brief.options.keep_lines)
        self._kept = {number: kept(brief, text) for number, text in lines if text.strip()}
        failure.check_kept(brief, {number: draft for number, (draft, _) in self._kept.items()})

    def writing(self) -> Job[Poem | None]:
        brief, random, form = self.brief, self._random, self.brief.form
        finder = Finder(brief, random)
        stocks = {slot.metre: Stock(brief, slot.metre, random) for slot in form.slots}
        passages: list[Span] = []
        to_graft, read = brief.needed, 0
        for attempt, tokens in enumerate(self._readings(finder)):
            for start, end in finder.passages(tokens, min(attempt, 4)):
                if len(passages) % 50 == 0:
                    yield Progress("Finding lines", min(read, tokens), tokens)
                passages.append((start, end))
                read += end - start
                pieces = brief.shears.pieces_at(start, end)
                for stock in stocks.values():
                    stock.add(pieces)
            for phrase in brief.phrases(to_graft if attempt else 0):
                for pieces in grafts(brief, phrase, passages):
                    for stock in stocks.values():
                        stock.add(pieces)
                yield Progress("Finding lines", tokens, tokens)
            to_graft, read = 0 if attempt else to_graft, 0
            drafts = {metre: list(stock.drafts()) for metre, stock in stocks.items()}
            if form.name == "acrostic":
                drafts[form.slots[0].metre] += yield from self._anyhow(min(attempt, 4))
            keeping = {number: draft for number, (draft, _) in self._kept.items()}
            marks = {
                number: line.text[-1] if line.text[-1] in ".,;—" else " "
                for number, (_, line) in self._kept.items()
            }
            composer = Composer(brief, drafts, keeping, marks, self._written, random)
            chosen = yield from composer.compose()
            self.stuck = composer.stuck
            if chosen and self._is_as_asked(chosen):
                return self._poem(chosen, composer)
        return None

    def _readings(self, finder: Finder) -> Iterator[int]:
        """How many more tokens to read before each try."""
        read = tokens = self.brief.form.reading
        yield tokens
        while finder.has_more and read < _MOST_READ:
            yield read
            read *= 2
        yield from [0] * _LAST_TRIES

    def _anyhow(self, attempt: int) -> Job[list[Draft]]:
        brief = self.brief
        drafts: list[Draft] = []
        letters = dict.fromkeys(slot.initial.casefold() for slot in brief.form.slots)
        for done, letter in enumerate(letters if attempt or not any(brief.english) else ()):
            yield Progress("Finding lines", done, len(letters))
            drafts += anyhow.drafts(brief, letter, self._random, attempt)
        return drafts

    def _is_as_asked(self, chosen: Chosen) -> bool:
        brief, found = self.brief, 0
        for draft in chosen.values():
            found |= draft.wants
        texts = {brief.text_at(place) for draft in chosen.values() for place in draft.places}
        return not brief.needed & ~found and (len(texts) > 1 or not brief.options.mix or bool(self._kept))

    def _poem(self, chosen: Chosen, composer: Composer) -> Poem:
        lines = []
        for number, draft in sorted(chosen.items()):
            if number in self._kept:
                lines.append(self._kept[number][1])
            else:
                lines.append(shown(self.brief, draft, next(composer.plans(number, chosen))[1]))
                self._written.add(draft.code)
        form = self.brief.form
        return Poem(form.name, "\n".join(map(str, lines)), lines, list(form.stanzas))


def _why_not(corpus: Corpus, poet: Poet, seed: int) -> Job[WordquiltError]:
    """Tries with less asked, to say what would work."""
    options = poet.brief.options
    for relax in failure.relaxations(poet.brief):
        asked = {name: value for name, value in (vars(options) | relax).items() if value is not None}
        easier = Poet(Brief(corpus, poet.brief.index, PoemOptions(**asked)), Random(seed).random)
        if (yield from easier.writing()):
            return failure.failure(poet.brief, poet.stuck, relax)
    return failure.failure(poet.brief, poet.stuck, {})
