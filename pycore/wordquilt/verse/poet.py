"""Writes a poem: reads some of the text, sews lines that scan, and chooses. If that fails, it reads more."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from wordquilt.generating.chance import Random
from wordquilt.jobs import Job, Progress
from wordquilt.verse import anyhow, failure
from wordquilt.verse.brief import Brief
from wordquilt.verse.composing import Chosen, Composer
from wordquilt.verse.finding import Finder, Span
from wordquilt.verse.grafts import grafts
from wordquilt.verse.lines import Line, kept, shown
from wordquilt.verse.metre import Metre
from wordquilt.verse.pieces import Pieces
from wordquilt.verse.plans import Plans
from wordquilt.verse.stock import Draft, Stock

_MOST_READ = 100_000  # tokens. No more is begun after so many
_LAST_TRIES = 5  # with other luck, once a text that is shorter has all been read
_ON_TOPIC = 2  # tries, after which a poem need not have any word of `about`


@dataclass(frozen=True)
class Poem:
    """`text` is the `lines`, one below the other. `stanzas` has the number of lines in each."""

    form: str
    text: str
    lines: list[Line]
    stanzas: list[int]

    def __str__(self) -> str:
        return self.text


class Poet:
    """Writes the poems of one request, and never the same line twice."""

    def __init__(self, brief: Brief, random: Random) -> None:
        failure.check(brief)
        self.brief = brief
        self.stuck = 0  # the line that the last try failed at
        self._random = random
        self._has_written = False
        texts = {number: text for number, text in enumerate(brief.options.keep_lines) if text.strip()}
        self._kept: Chosen = {}
        self._kept_lines: dict[int, Line] = {}
        for number, text in texts.items():
            self._kept[number], self._kept_lines[number] = kept(brief, text)
        failure.check_kept(brief, self._kept)
        self._plans = Plans(brief.form, texts)
        self._loose_plans = Plans(brief.form.loosened(), texts)

    def writing(self) -> Job[Poem | None]:
        brief, random = self.brief, self._random
        if len(self._kept) == len(brief.form.slots):
            return None if self._has_written else self._noted(self._poem(self._kept))
        rhymes = [draft.sound.rhyme for number, draft in self._kept.items() if brief.form.slots[number].rhyme]
        finder = Finder(brief, rhymes, random)
        stocks = {slot.metre: Stock(brief, slot.metre, rhymes, random) for slot in brief.form.slots}
        for attempt, tokens in enumerate(self._readings(finder)):
            yield from self._read(finder.passages(tokens, attempt), list(stocks.values()), attempt)
            drafts: dict[Metre, list[Draft]] = {}
            for metre, stock in stocks.items():
                stock.is_whole = not finder.has_more
                drafts[metre] = yield from stock.drafts()
                if brief.form.name == "acrostic" and (attempt or not any(brief.english)):
                    drafts[metre] += yield from anyhow.drafts(brief, random, attempt)
            plans = self._plans if tokens else self._loose_plans  # once there is no more to read
            composer = Composer(brief, drafts, self._kept, plans, random)
            chosen = yield from composer.compose()
            self.stuck = composer.stuck
            if chosen and self._has_its_words(chosen, attempt) and self._is_mixed(poem := self._poem(chosen)):
                return self._noted(poem)
        return None

    def _readings(self, finder: Finder) -> Iterator[int]:
        """How many more tokens to read before each try."""
        read = self.brief.form.reading
        yield read
        while finder.has_more and read < _MOST_READ:
            yield read // 2
            read += read // 2
        yield from [0] * (1 if finder.has_more else _LAST_TRIES)

    def _read(self, some: Iterable[Span], stocks: list[Stock], attempt: int) -> Job[None]:
        """Cut some passages for the stocks, and graft into them the words that were asked for."""
        brief, passages = self.brief, list(some)

        def pieces() -> Iterator[Pieces]:
            yield from (brief.shears.pieces_at(start, end) for start, end in passages)
            for phrase in brief.wanted:
                yield from grafts(brief, phrase, passages, attempt)

        for done, found in enumerate(pieces()):
            if done % 50 == 0:
                yield Progress("Finding phrases", min(done, len(passages)), len(passages))
            for stock in stocks:
                stock.add(found)

    def _has_its_words(self, chosen: Chosen, attempt: int) -> bool:
        brief, found = self.brief, 0
        for draft in chosen.values():
            found |= draft.wants
        has_topics = len(brief.wanted) > brief.needed.bit_length()
        is_on_topic = found > brief.needed or not has_topics or attempt >= _ON_TOPIC
        return not brief.needed & ~found and is_on_topic

    def _is_mixed(self, poem: Poem) -> bool:
        """Whether its patches show two texts, if that was asked for."""
        patches = (patch for line in poem.lines for patch in line.patches)
        is_asked = self.brief.options.mix and len(self.brief.request.corpus.texts) > 1
        return not is_asked or len({patch.source for patch in patches}) > 1

    def _noted(self, poem: Poem) -> Poem:
        self._has_written = True
        for line in poem.lines:
            self.brief.note(line.text)
        return poem

    def _poem(self, chosen: Chosen) -> Poem:
        lines = []
        for number, draft in sorted(chosen.items()):
            if not (line := self._kept_lines.get(number)):
                line = shown(
                    self.brief, draft, self._loose_plans.mark(number, chosen), number == len(chosen) - 1
                )
            lines.append(line)
        form = self.brief.form
        return Poem(form.name, "\n".join(map(str, lines)), lines, list(form.stanzas))
