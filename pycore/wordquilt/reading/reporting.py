"""The notes on each file that was learnt -> one report, with its warnings and doubts."""

import re
from collections import Counter
from dataclasses import replace

from wordquilt.errors import WordquiltError
from wordquilt.jobs import Job, Progress
from wordquilt.options import as_list
from wordquilt.reading.document import Document
from wordquilt.reading.inputs import Inputs, Learnt
from wordquilt.reading.ledger import MOST_PASSAGES, Ledger
from wordquilt.reading.options import ReadingOptions
from wordquilt.reading.report import Removal, Report, Skipped
from wordquilt.reading.task import Task, listed
from wordquilt.reading.text.characters import count_words
from wordquilt.reading.text.names import ONLY_NAMES, Names
from wordquilt.reading.text.secrets import REASONS

_SOUNDS_PRIVATE = (
    r"(?<![a-z])(?:draft|private|secret|confidential|diary|journal|to-?do|wip|unpublished)s?(?![a-z])"
)
_SAYS_PRIVATE = r"\b(?:DRAFT|CONFIDENTIAL|PRIVATE|TODO|(?i:(?:do not|don['’]t) (?:publish|share)))\b"


class Reporter:
    """Fills a report, and remembers the speakers of every input so far."""

    def __init__(self, report: Report, options: ReadingOptions) -> None:
        self._report = report
        self._options = options
        self._chats: set[str] = set()
        self._found: dict[str, Counter[str]] = {}
        self._names = Names()
        self._speakers: dict[str, None] = {}
        self._matched: set[str] = set()

    def entered(self, learnt: Learnt, inputs: Inputs) -> Job[list[Document]]:
        """Enter the documents of one input, and return them as they may be published."""
        if not self._options.keep_secrets:
            groups = {id(task.people): task.people for _, task in learnt}  # The files of an export share one.
            self._names.add(set().union(*groups.values()))
        kept: Learnt = []
        for document, task in learnt:
            if self._names:
                yield Progress("Reading", 1000, 1000)
            if cleaned := self._names.removed_from(document, task.removed) if task.is_chat else document:
                kept.append((cleaned, task))
            else:
                inputs.skipped.append(Skipped(task.name, ONLY_NAMES))
        if not kept:
            raise learnt[0][1].error(f"{ONLY_NAMES}; give a longer chat")
        documents = [self._entered(document, task) for document, task in kept]
        self._report.skipped += inputs.skipped
        self._report.warnings += inputs.warnings
        self._report.found = [f"{what}: {_tally(values)}" for what, values in self._found.items()]
        return documents

    def without_names(self, documents: list[Document]) -> Job[list[Document]]:
        kept = []
        for document in documents:
            yield Progress("Reading", 1000, 1000)
            removed = Ledger()
            if (
                cleaned := self._names.removed_from(document, removed)
                if document.name in self._chats
                else document
            ):
                kept.append(cleaned)
            else:
                self._report.skipped.append(Skipped(document.name, ONLY_NAMES))
            self._count(removed, document.name)
        return kept

    def check_speakers(self) -> None:
        for demand in ("speaker", "without_speaker"):
            for wanted in as_list(getattr(self._options, demand)):
                if wanted not in self._matched:
                    speakers = list(self._speakers)
                    fix = f"choose from {listed(speakers)}" if speakers else "this text names no speakers"
                    message = f"No speaker is called {wanted!r:.40}: {fix}."
                    raise WordquiltError(message, demand=demand, suggestions=speakers[:20])

    def _entered(self, document: Document, task: Task) -> Document:
        for what, value in (task.found | {"Title": document.title, "Author": document.author}).items():
            if value:
                self._found.setdefault(what, Counter())[value] += 1
        self._speakers |= dict.fromkeys(task.speakers)
        self._matched |= task.matched
        self._report.skipped += task.skipped
        if task.is_chat:  # The name of a chat's file is often a person's.
            document = replace(document, name=f"chat {len(self._chats) + 1}" if self._chats else "chat")
            self._chats.add(document.name)
        self._count(task.removed, document.name)
        if loss := _loss(document, task.removed):
            self._report.warnings.append(f"Most of {task.name} was not learnt: {loss}.")
        if doubt := _doubt(document, task) or (loss and "most of it was removed"):
            self._report.doubts[document.name] = doubt
        return document

    def _count(self, removed: Ledger, name: str) -> None:
        report = self._report
        for totals, counts in ((report.removed, removed.times), (report.removed_words, removed.words)):
            for reason, count in (+counts).items():
                totals[reason] = totals.get(reason, 0) + count
        for reason, passages in removed.passages.items():
            shown = report.removals.setdefault(reason, [])
            shown += [Removal(name, passage) for passage in passages[: MOST_PASSAGES - len(shown)]]


def _loss(document: Document, removed: Ledger) -> str:
    """How much went, and chiefly why, if that is more than was learnt."""
    lost = removed.lost()
    if lost.total() <= document.text.count(" ") or lost.total() <= (kept := count_words(document.text)):
        return ""
    return (
        f"{lost.total():,} of {lost.total() + kept:,} words were removed, most as {lost.most_common(1)[0][0]}"
    )


def _doubt(document: Document, task: Task) -> str:
    """Why a person should look at a document before publishing it."""
    if task.is_direct:
        return "it is a conversation, with other people's words"
    if held := [reason for reason in REASONS if task.removed.times[reason]]:
        return f"it held {held[0]}"
    named = re.search(_SOUNDS_PRIVATE, f"{document.name} {document.title}".lower())
    if word := named or re.search(_SAYS_PRIVATE, document.text[:300]):
        return f"it {'is called' if named else 'says'} “{word[0]}”"
    return task.doubt


def _tally(values: Counter[str]) -> str:
    """`{"HTML": 2, "EPUB": 1}` -> "HTML (2 files), EPUB"."""
    return listed(
        [f"{value} ({count:,} files)" if count > 1 else value for value, count in values.most_common()], 4
    )
