"""A corpus: text that has been learnt, and that can learn more or forget."""

import os
from _thread import allocate_lock  # `threading` would lengthen the browser's start
from bisect import bisect_right
from collections.abc import Iterable, Sequence
from copy import copy
from typing import Any, Self

from wordquilt.corpus.contents import Contents, Text, joined, title_of, without_name
from wordquilt.corpus.index import Index
from wordquilt.corpus.layers import Layer, Stack
from wordquilt.corpus.loading import CorpusOptions, Given, Input, TokenOptions, listed, loaded, name_for
from wordquilt.corpus.pack import packed
from wordquilt.errors import WordquiltError
from wordquilt.jobs import Job, finish
from wordquilt.reading import LIMIT, Document, Reader, Report
from wordquilt.reading.options import Split
from wordquilt.reading.tokens import INNER_SPACE, Kind
from wordquilt.saving import save

_CHANGING = allocate_lock()  # held for a moment, by whoever puts a new stack in place of a corpus's old one
_SAVING = allocate_lock()  # so that an earlier state is never saved over a later one


class Corpus:
    """Text that has been learnt. Make one with `from_text`, `from_files` or `from_sentences`.

    `documents` are what was read, `texts` the inputs that they came from, and `report` says what
    reading found, removed and skipped.
    """

    def __init__(self, contents: Contents, index: Index | None = None, report: Report | None = None) -> None:
        if not isinstance(contents, Contents):
            raise WordquiltError("Corpus() takes no text: use Corpus.from_text or Corpus.from_files.")
        self.report = report or Report()
        self._options = CorpusOptions()  # how text that is added is cleaned
        self._stack = Stack(Layer(contents, index))

    @classmethod
    def from_text(cls, text: str, *, name: str = "text", **options: Any) -> Self:
        """Learn a string. The keywords are those of `CorpusOptions`: `tokens`, `split` and so on."""
        if not isinstance(text, str):
            raise WordquiltError(
                f"from_text takes a string, not {type(text).__name__}: for files use from_files."
            )
        return cls._ready([Given(name, text)], options)

    @classmethod
    def from_files(cls, *paths: str | os.PathLike[str], **options: Any) -> Self:
        """Learn files, folders and packs. The keywords are those of `from_text`."""
        if not all(isinstance(path, str | os.PathLike) for path in paths):
            raise WordquiltError("from_files takes one path for each argument: write from_files(*paths).")
        return cls._ready(paths, options)

    @classmethod
    def from_bytes(cls, data: bytes, *, name: str = "text", **options: Any) -> Self:
        """Learn the bytes of one file or pack. The name's extension helps to tell the format."""
        return cls._ready([Given(name, bytes(data))], options)

    @classmethod
    def from_sentences(
        cls, items: Iterable[str | Sequence[str]] = (), *, name: str = "sentences", **options: Any
    ) -> Self:
        """Learn sentences, or none yet. Each is a string, or a list of tokens that are taken as given."""
        chosen = CorpusOptions(**options)
        corpus = cls(listed(items, name_for(name), chosen))
        corpus._options = chosen
        return corpus._indexed()

    @classmethod
    def blend(cls, *corpora: "Corpus", tokens: Kind | None = None) -> Self:
        """Several corpora as one, in which each is one of the texts that `weights` refers to."""
        if not corpora or not all(isinstance(corpus, Corpus) for corpus in corpora):
            raise WordquiltError("blend takes one Corpus for each argument: write blend(*corpora).")
        contents = joined([corpus._contents for corpus in corpora])
        return cls(contents._replace(tokens=TokenOptions(tokens=tokens).tokens or contents.tokens))

    @classmethod
    def loading(cls, inputs: Sequence[Input], options: CorpusOptions, limit: int = LIMIT) -> Job[Self]:
        """Read some inputs, as a job. No index is built yet, unless a pack's."""
        reader = Reader(options, limit=limit)
        contents, index = yield from loaded(inputs, options, reader)
        corpus = cls(contents, index, reader.report)
        corpus._options = options
        return corpus

    @classmethod
    def _ready(cls, inputs: Sequence[Input], options: dict[str, Any]) -> Self:
        return finish(cls.loading(inputs, CorpusOptions(**options)))._indexed()

    def _indexed(self) -> Self:
        if self:
            self.index()
        return self

    def reading_options(self) -> CorpusOptions:
        """The options with which more text is read as this corpus was."""
        options = copy(self._options)
        options.split = self.split
        return options

    def add(self, text: str | Sequence[str], name: str = "messages") -> int:
        """Learn a message, or a list of tokens, under a name. Say how many sentences that came to."""
        options = self.reading_options()
        options.tokens = None
        more = listed([text], name_for(name), options, is_split=False)
        if not more.documents:
            return 0
        with _CHANGING:
            self._stack = self._stack.with_message(more.documents[0], more.tokens)
        return more.documents[0].text.count("\n") + 1

    def forget(self, name: str) -> int:
        """Unlearn every document and message of a name. Say how many sentences that was."""
        name = name_for(name)
        with _CHANGING:
            if gone := [document for document in self.documents if document.name == name]:
                self._stack = Stack(Layer(without_name(self._contents, name)))
                self.report = Report()  # it may quote them, and name their authors
        return sum(document.text.count("\n") + 1 for document in gone)

    def retitle(self, title: str) -> None:
        """Make the corpus one text of this title. If it has only one document, that is renamed too."""
        with _CHANGING:
            self._stack = Stack(self._stack.whole.retitled(title))

    def fixed(self) -> Self:
        """The corpus as it is now, whatever is added or forgotten later. That costs next to nothing."""
        return copy(self)

    def __repr__(self) -> str:
        return f"<Corpus of {self.title}>"

    def __bool__(self) -> bool:
        return bool(self.layers[0].contents.documents)

    @property
    def layers(self) -> Sequence[Layer]:
        """There are several while what was added has not been indexed together with the rest."""
        return self._stack.layers

    @property
    def _contents(self) -> Contents:
        return self._stack.whole.contents

    @property
    def documents(self) -> Sequence[Document]:
        return self._contents.documents

    @property
    def texts(self) -> Sequence[Text]:
        return self._contents.texts

    @property
    def tokens(self) -> Kind | None:
        return self.layers[0].contents.tokens

    @property
    def split(self) -> Split:
        return self.layers[0].contents.split

    @property
    def title(self) -> str:
        return title_of(self._contents)

    @property
    def tagged(self) -> bool:
        return self._stack.whole.tagged

    @property
    def tags(self) -> list[str]:
        """The tag at each position of the index of words."""
        return self._stack.whole.tags

    @property
    def first_documents(self) -> list[int]:
        """The number of each text's first document."""
        return self.layers[0].first_documents

    def sentences(self) -> list[str]:
        """The text as it was understood."""
        texts = (document.text.replace(INNER_SPACE, " ") for document in self.documents)
        return [sentence for text in texts for sentence in text.split("\n")]

    def part(self, documents: Sequence[Document]) -> "Corpus":
        """A corpus that is read like this one, of some of its documents or pieces of them."""
        return Corpus(self._contents._replace(documents=documents, texts=[Text(self.title, len(documents))]))

    def text_of(self, document: int) -> int:
        """Which of `texts` a document came from."""
        return bisect_right(self.first_documents, document) - 1

    def index(self, tokens: Kind | None = None) -> Index:
        return finish(self.indexing(tokens))

    def indexing(self, tokens: Kind | None = None, usual: Kind = "words") -> Job[Index]:
        """The index for the kind asked for, else for the corpus's own kind, else for the `usual` one."""
        return self._stack.whole.indexing(tokens or self.tokens or usual)

    def pairs(self) -> Index:
        return finish(self.indexing_pairs())

    def indexing_pairs(self) -> Job[Index]:
        """The index of words with their tags."""
        return self._stack.whole.indexing_pairs()

    def to_bytes(self, *, lean: bool = False) -> bytes:
        """The corpus as a pack. A `lean` one is under half the size, and is indexed when it is opened."""
        now = self.fixed()
        return packed(now._contents, now.index() if now else None, lean=lean)

    def save(self, path: str | os.PathLike[str], *, lean: bool = False) -> None:
        """Write a pack. If that fails, a file that was there is left as it was."""
        with _SAVING:
            save(path, self.to_bytes(lean=lean))
