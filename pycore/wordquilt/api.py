"""Request -> JSON-ready reply: the one door for the browser's worker and for `--json`.

A request is `{"op": "generate", "corpus": "moby-dick", "n": 3}`; its other keys are the op's options.
"""

import dataclasses
import math
from collections.abc import Callable, Mapping, Sequence
from importlib import import_module
from typing import Any, get_type_hints

from wordquilt.corpus import Corpus, CorpusOptions, Given, TokenOptions
from wordquilt.corpus.contents import Contents
from wordquilt.corpus.loading import subset
from wordquilt.errors import Named, WordquiltError
from wordquilt.generating import BatchOptions, Model, ModelOptions, Patch, PatchOptions, Sentence
from wordquilt.generating.language import all_english
from wordquilt.jobs import Job, Progress
from wordquilt.needs import needed
from wordquilt.options import Options, declared_in, option
from wordquilt.reading import LIMIT
from wordquilt.reading.text.characters import count_words

Reply = dict[str, Any]
Op = tuple[type[Options], Callable[[Corpus, Any], Job[Any]]]
_OPENING = 120  # characters of a document, to know it by


class LoadOptions(CorpusOptions):
    text: str | None = option(None, "text that was pasted")
    name: str = option("Pasted text", "the name of that text")
    title: str | None = option(None, "a title for the corpus, in place of its own")


class BlendOptions(TokenOptions):
    parts: Sequence[str] = option((), "the corpora to blend")


class GenerateOptions(PatchOptions, BatchOptions, ModelOptions):
    text_only: bool = option(False, "give each sentence's text and no more, which is much quicker")


class ReadOptions(Options):
    offset: int = option(0, "skip this many sentences", least=0)
    limit: int | None = option(None, "give no more than this many", least=0)
    show_removed: bool = option(False, "also show the first passages that were removed for each reason")


class PackOptions(Options):
    leave_out: Sequence[int] = option((), "leave out these documents, by their numbers from 1", least=1)
    lean: bool = option(False, "leave out the index: half the size, and slower to open")


class Session:
    """The corpora that have been loaded, by id. `limit` is the most bytes of text in any one of them."""

    def __init__(self, limit: int = LIMIT) -> None:
        self._limit = limit
        self._corpora: dict[str, Corpus] = {}

    def handle(self, request: Mapping[str, Any], files: Sequence[tuple[str, bytes]] = ()) -> Job[Reply]:
        values = dict(request)
        op, name = values.pop("op", None), str(values.pop("corpus", ""))
        if op == "forget":
            self._corpora.pop(name, None)
            return {}
        if op == "load":
            loading = LoadOptions(**values)
            pasted = [] if loading.text is None else [Given(loading.name, loading.text)]
            corpus = yield from Corpus.loading(
                [*(Given(*file) for file in files), *pasted], loading, self._limit
            )
            if loading.title:
                corpus.retitle(loading.title)
        elif op == "blend":
            blending = BlendOptions(**values)
            corpus = Corpus.blend(*map(self._corpus, blending.parts), tokens=blending.tokens)
        else:
            if op == "score" and values.get("file"):  # on the page, a test text is another corpus
                values["file"] = self._corpus(str(values["file"]))
            return (yield from answer(self._corpus(name), str(op), values))
        reply = yield from summary(corpus)
        self._corpora[name] = corpus
        return reply

    def _corpus(self, name: str) -> Corpus:
        if name not in self._corpora:
            raise WordquiltError(f"The corpus {name!r:.60} is not loaded: load it first.", demand="corpus")
        return self._corpora[name]


def answer(corpus: Corpus, op: str, values: Mapping[str, Any]) -> Job[Reply]:
    """The reply to one op on a corpus."""
    if op in _ON_DEMAND:
        yield from needed(f"wordquilt.{_ON_DEMAND[op][0]}")
    group, run = operation(op)
    options = group(**{name: value for name, value in values.items() if value is not None})
    result = yield from run(corpus, options)
    passages = isinstance(options, PatchOptions) and options.passages
    reply: Reply = result if isinstance(result, dict) else _plain(result, passages)
    return reply


def summary(corpus: Corpus) -> Job[Reply]:
    """Index a corpus, and say what it holds."""
    index = yield from corpus.indexing()
    yield Progress("Choosing n", 0, 1)
    return {
        "n": Model(corpus, ahead=False).n,
        "title": corpus.title,
        "texts": [text.name for text in corpus.texts],
        "documents": len(corpus.documents),
        "sentences": index.sentences,
        "words": index.words,
        "tokens": index.vocabulary.kind,
        "split": corpus.split,
        "tagged": corpus.tagged,
        "english": all_english(corpus, index),
        "report": _report(corpus),
    }


def error_reply(error: WordquiltError) -> Reply:
    details = {"demand": error.demand, "relax": error.relax, "suggestions": error.suggestions}
    parts = [_named(part) if isinstance(part, Named) else part for part in error.parts]
    return {"error": {"message": str(error), "parts": parts, **details}}


def _named(part: Named) -> Reply:
    return {"option": part.option} if part.value is None else part._asdict()


def declarations() -> dict[str, list[Reply]]:
    """Each op's options, for a front end that builds its controls from them."""
    groups = {"load": LoadOptions, "blend": BlendOptions} | {
        op: operation(op)[0] for op in (*_OPS, *_ON_DEMAND)
    }
    return {
        op: [
            one._asdict()
            | {"types": [kind.__name__ for kind in one.types], "item": one.item and one.item.__name__}
            for one in declared_in(group)
        ]
        for op, group in groups.items()
    }


def operation(op: str) -> Op:
    """An op's options and its job. Most are imported on first use, to keep start-up short."""
    if op in _OPS:
        return _OPS[op]
    if op not in _ON_DEMAND:
        raise WordquiltError(f"There is no op {op!r:.40}: choose from {', '.join([*_OPS, *_ON_DEMAND])}.")
    module, function = _ON_DEMAND[op]
    found = getattr(import_module(f"wordquilt.{module}"), function)
    job = getattr(found, "job", found)  # the lab's functions wrap theirs
    return get_type_hints(job)["options"], job


def _generate(corpus: Corpus, options: GenerateOptions) -> Job[Reply]:
    yield from corpus.indexing(options.tokens)
    batch = yield from Model(corpus, options.n, tokens=options.tokens, ahead=False).writing(options)
    sentences = []
    for sentence in batch:
        sentences.append({"text": sentence.text} if options.text_only else _plain(sentence, options.passages))
        if len(sentences) % 100 == 0:
            yield Progress("Finding patches", len(sentences), len(batch))
    return {"n": batch.n, "seed": batch.seed, "note": batch.note, "sentences": sentences}


def _read(corpus: Corpus, options: ReadOptions) -> Job[Reply]:
    yield Progress("Listing", 0, 1)
    sentences = corpus.sentences()
    shown = sentences[options.offset :][: options.limit]
    # With the sentences, the names, titles and labels are all that a pack makes public.
    documents = [
        {
            "name": one.name,
            "title": one.title,
            "labels": [*one.places.values()],
            "words": count_words(one.text),
            "opening": one.text[:_OPENING].replace("\n", " "),
        }
        for one in corpus.documents
    ]
    reply = {"total": len(sentences), "sentences": shown, "documents": documents, "report": _report(corpus)}
    return reply | {"removals": _plain(corpus.report.removals, False)} if options.show_removed else reply


def _report(corpus: Corpus) -> Reply:
    """The report without the passages that were removed, which are given only when asked for."""
    report = dataclasses.asdict(dataclasses.replace(corpus.report, removals={}))
    del report["removals"]
    return report


def without_documents(corpus: Corpus, numbers: Sequence[int]) -> Corpus:
    """The corpus without the documents of these numbers, from 1."""
    if not numbers:
        return corpus
    if max(numbers) > len(corpus.documents):
        message = f"There is no document {max(numbers)}: give numbers up to {len(corpus.documents)}."
        raise WordquiltError(message, demand="leave_out")
    contents = Contents(corpus.documents, corpus.texts, corpus.tokens, corpus.split)
    return Corpus(subset(contents, {number - 1 for number in numbers}), report=corpus.report)


def _pack(corpus: Corpus, options: PackOptions) -> Job[Reply]:
    corpus = without_documents(corpus, options.leave_out)
    yield from corpus.indexing()
    return {"data": corpus.to_bytes(lean=options.lean)}


_OPS: dict[str, Op] = {
    "generate": (GenerateOptions, _generate),
    "read": (ReadOptions, _read),
    "pack": (PackOptions, _pack),
}
_ON_DEMAND = {
    "poem": ("verse", "writing"),
    "trace": ("analysis.tracing", "trace"),
    "ngrams": ("analysis.counting", "ngrams"),
    "find": ("analysis.concordance", "find"),
    "next": ("analysis.continuations", "next_words"),
    "stats": ("analysis.sparseness", "stats"),
    "score": ("analysis.scoring", "score"),
    "heldout": ("analysis.evaluation", "held_out"),
    "bigrams": ("analysis.bigram_table", "bigrams"),
    "likeliest": ("analysis.decoding", "likeliest"),
    "arpa": ("analysis.exporting", "arpa_file"),
    "structure": ("analysis.tagging", "structure"),
}


def _plain(value: Any, passages: bool) -> Any:
    """A result as JSON has it. An infinite number becomes null."""
    if isinstance(value, str | int | bytes | None):
        return value
    if isinstance(value, float):
        return value if math.isfinite(value) else None
    if isinstance(value, dict):
        return {key: _plain(one, passages) for key, one in value.items()}
    if isinstance(value, list | tuple):
        return [_plain(one, passages) for one in value]
    if isinstance(value, Patch):
        patch = {
            name: getattr(value, name)
            for name in ("start", "end", "document", "line", "title", "place", "source")
        }
        return patch | {"passage": value.passage._asdict()} if passages else patch
    if isinstance(value, Sentence):
        names = ["text", "tokens", "pieces", "patches", "breaks", "copy", "n", *value.extras]
        return {name: _plain(getattr(value, name), passages) for name in names}
    return _plain(vars(value), passages)
