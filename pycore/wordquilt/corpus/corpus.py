"""A corpus: documents, and an index of them for each kind of token that has been asked for."""

import os
from bisect import bisect_right
from collections.abc import Sequence
from functools import cached_property
from itertools import accumulate
from typing import Any, Self

from wordquilt.corpus.building import built, built_on_pairs
from wordquilt.corpus.contents import Contents, Text
from wordquilt.corpus.index import Index
from wordquilt.corpus.loading import CorpusOptions, Given, Input, TokenOptions, joined, loaded
from wordquilt.corpus.pack import packed
from wordquilt.errors import WordquiltError
from wordquilt.jobs import Job, finish
from wordquilt.reading import LIMIT, Document, Reader, Report
from wordquilt.reading.options import Split
from wordquilt.reading.tokens import END, Kind, is_unspaced, tokenise


class Corpus:
    """Text that has been learnt. Make one with `from_text` or `from_files`.

    `documents` are what was read, `texts` the inputs that they came from, and `report` says what
    reading found, removed and skipped.
    """

    def __init__(self, contents: Contents, index: Index | None = None, report: Report | None = None) -> None:
        if not isinstance(contents, Contents):
            raise WordquiltError("Corpus() takes no text: use Corpus.from_text or Corpus.from_files.")
        self._contents = contents
        self.report = report or Report()
        self._indexes: dict[str, Index] = {index.vocabulary.kind: index} if index else {}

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
    def blend(cls, *corpora: "Corpus", tokens: Kind | None = None) -> Self:
        """Several corpora as one, in which each is one of the texts that `weights` refers to."""
        if not corpora or not all(isinstance(corpus, Corpus) for corpus in corpora):
            raise WordquiltError("blend takes one Corpus for each argument: write blend(*corpora).")
        contents = joined([corpus._contents for corpus in corpora])
        return cls(contents._replace(tokens=TokenOptions(tokens=tokens).tokens or contents.tokens))

    @classmethod
    def loading(cls, inputs: Sequence[Input], options: CorpusOptions, limit: int = LIMIT) -> Job[Self]:
        """Read some inputs, as a job. No index is built yet."""
        reader = Reader(options, limit=limit)
        contents, index = yield from loaded(inputs, options, reader)
        return cls(contents, index, reader.report)

    @classmethod
    def _ready(cls, inputs: Sequence[Input], options: dict[str, Any]) -> Self:
        corpus = finish(cls.loading(inputs, CorpusOptions(**options)))
        corpus.index()
        return corpus

    def __repr__(self) -> str:
        return f"<Corpus of {self.title}>"

    @property
    def documents(self) -> Sequence[Document]:
        return self._contents.documents

    @property
    def texts(self) -> Sequence[Text]:
        return self._contents.texts

    @property
    def tokens(self) -> Kind | None:
        return self._contents.tokens

    @property
    def split(self) -> Split:
        return self._contents.split

    @property
    def title(self) -> str:
        return " + ".join(text.name for text in self.texts)

    @cached_property
    def tagged(self) -> bool:
        return all(document.tags for document in self.documents)

    def sentences(self) -> list[str]:
        """The text as it was understood."""
        return [sentence for document in self.documents for sentence in document.text.split("\n")]

    def part(self, documents: Sequence[Document]) -> "Corpus":
        """A corpus that is read like this one, of some of its documents or pieces of them."""
        return Corpus(self._contents._replace(documents=documents, texts=[Text(self.title, len(documents))]))

    def text_of(self, document: int) -> int:
        """Which of `texts` a document came from."""
        return bisect_right(self.first_documents, document) - 1

    @cached_property
    def first_documents(self) -> list[int]:
        """The number of each text's first document."""
        return list(accumulate((text.documents for text in self.texts[:-1]), initial=0))

    def index(self, tokens: Kind | None = None) -> Index:
        return finish(self.indexing(tokens))

    def indexing(self, tokens: Kind | None = None, usual: Kind = "words") -> Job[Index]:
        """The index for the kind asked for, else for the corpus's own kind, else for the `usual` one."""
        kind = tokens or self.tokens or usual
        if kind not in self._indexes:
            self._indexes[kind] = yield from built(self.documents, kind, self.split == "none")
        return self._indexes[kind]

    def pairs(self) -> Index:
        return finish(self.indexing_pairs())

    def indexing_pairs(self) -> Job[Index]:
        """The index of words with their tags."""
        if "pairs" not in self._indexes:
            words = yield from self.indexing("words")
            self._indexes["pairs"] = yield from built_on_pairs(words, self.tags)
        return self._indexes["pairs"]

    @cached_property
    def tags(self) -> list[str]:
        """The tag at each position of the index of words."""
        if not self.tagged:
            raise WordquiltError(
                "This needs a tagged corpus: use one in word/TAG or CoNLL-U form, such as Brown.",
                demand="match_tags",
                relax={"match_tags": None},
            )
        once: dict[str, str] = {}  # one string for each different tag
        tags = [END]
        for document in self.documents:
            gap = " " if self.split == "none" else f" {END} "
            own = document.tags.replace("\n", gap).split(" ")
            if is_unspaced(text := document.text):  # such a word is several tokens
                words = text.replace("\n", gap).split(" ")
                own = [tag for word, tag in zip(words, own, strict=False) for _ in tokenise(word, "words")]
            tags += map(once.setdefault, own, own)
            tags.append(END)
        if len(tags) != len(self.index("words").code):
            raise WordquiltError(
                "The corpus's tags do not line up with its words: read the original file again."
            )
        return tags

    def to_bytes(self, *, lean: bool = False) -> bytes:
        """The corpus as a pack. A `lean` one is under half the size, and is indexed when it is opened."""
        return packed(self._contents, self.index(), lean=lean)

    def save(self, path: str | os.PathLike[str], *, lean: bool = False) -> None:
        """Write a pack. If that fails, a file that was there is left as it was."""
        data = self.to_bytes(lean=lean)
        target = os.path.realpath(path)
        draft = f"{target}.{os.urandom(6).hex()}.part"  # each thread and process has its own
        try:
            with open(draft, "wb") as file:
                file.write(data)
            os.replace(draft, target)
        except OSError as error:
            raise WordquiltError(
                f"{path} cannot be written ({error.strerror}): choose another place."
            ) from error
        finally:
            if os.path.exists(draft):
                os.remove(draft)
