"""What a corpus holds at one moment: a large layer of text, and ever smaller ones that were added since.

A new message is a layer of its own, and a layer joins the one below when it grows past an eighth of that.
So there are only a few, and learning a message sorts little more than the message. Nothing here changes
once it is made, apart from what is worked out on first use, so any number of threads can read it.
"""

from collections.abc import Sequence
from copy import copy
from dataclasses import replace
from functools import cached_property
from itertools import accumulate

from wordquilt.corpus.building import built, built_on_pairs
from wordquilt.corpus.contents import Contents, Text, by_name, extended
from wordquilt.corpus.index import Index
from wordquilt.errors import Named, WordquiltError
from wordquilt.jobs import Job, finish
from wordquilt.reading import Document
from wordquilt.reading.tokens import END, Kind, is_unspaced, tokenise

_RATIO = 8


class Layer:
    """Some documents, and an index of them for each kind of token that has been asked for."""

    def __init__(self, contents: Contents, index: Index | None = None) -> None:
        self.contents = contents
        self.kind: Kind = contents.tokens or "words"
        self.indexes: dict[str, Index] = {index.vocabulary.kind: index} if index else {}

    @cached_property
    def size(self) -> int:
        """In characters."""
        return sum(len(document.text) for document in self.contents.documents)

    @cached_property
    def first_documents(self) -> list[int]:
        return list(accumulate((text.documents for text in self.contents.texts[:-1]), initial=0))

    @cached_property
    def last_messages(self) -> dict[str, int]:
        """The number of each name's last message."""
        documents = self.contents.documents
        return {name: documents[number].lines[-1] for name, number in by_name(self.contents).items()}

    def indexing(self, kind: Kind) -> Job[Index]:
        if kind not in self.indexes:
            index = yield from built(self.contents.documents, kind, self.contents.split == "none")
            self.indexes.setdefault(kind, index)  # another thread may have been quicker
        return self.indexes[kind]

    def indexing_pairs(self) -> Job[Index]:
        if "pairs" not in self.indexes:
            words = yield from self.indexing("words")
            self.indexes["pairs"] = yield from built_on_pairs(words, self.tags)
        return self.indexes["pairs"]

    @cached_property
    def tagged(self) -> bool:
        return self.size > 0 and all(document.tags for document in self.contents.documents)

    @cached_property
    def tags(self) -> list[str]:
        if not self.tagged:
            raise WordquiltError(
                "This needs a tagged corpus: use one in word/TAG or CoNLL-U form, such as Brown.",
                demand="match_tags",
                relax={"match_tags": None},
            )
        once: dict[str, str] = {}  # one string for each different tag
        tags = [END]
        for document in self.contents.documents:
            gap = " " if self.contents.split == "none" else f" {END} "
            own = document.tags.replace("\n", gap).split(" ")
            words = document.text.replace("\n", gap).split(" ") if is_unspaced(document.text) else []
            if len(own) == len(words):  # older packs have one tag for a word of several tokens
                own = [tag for word, tag in zip(words, own, strict=False) for _ in tokenise(word, "words")]
            tags += map(once.setdefault, own, own)
            tags.append(END)
        if len(tags) != len(finish(self.indexing("words")).code):
            raise WordquiltError(
                "The corpus's tags do not line up with its words: read the original file again."
            )
        return tags

    def retitled(self, title: str) -> "Layer":
        """As one text of this title. Its indexes need no sorting again."""
        documents = list(self.contents.documents)
        if len(documents) == 1:
            documents = [replace(documents[0], title=title)]
        layer = Layer(self.contents._replace(documents=documents, texts=[Text(title, len(documents))]))
        for kind, index in self.indexes.items():
            layer.indexes[kind] = copy(index)
            layer.indexes[kind].places = replace(index.places, documents=documents)
        return layer

    def under(self, layers: Sequence["Layer"]) -> "Layer":
        """This and some later layers, as one."""
        messages = [document for layer in layers for document in layer.contents.documents]
        return Layer(extended(self.contents, messages)) if messages else self


class Stack:
    """Layers, the oldest first."""

    def __init__(self, *layers: Layer) -> None:
        self._layers = layers

    @cached_property
    def whole(self) -> Layer:
        return self._layers[0].under(self._layers[1:])

    @property
    def layers(self) -> Sequence[Layer]:
        """Once the whole has been indexed, it takes the place of its parts."""
        whole: Layer | None = vars(self).get("whole")
        return [whole] if whole and whole.kind in whole.indexes else self._layers

    def with_message(self, message: Document, kind: Kind | None) -> "Stack":
        """`kind` is that of its tokens, if it came as a list. The first message of all can set the kind."""
        layers = list(self.layers)
        contents = layers[0].contents
        if kind and kind != contents.tokens:
            if contents.documents:
                raise WordquiltError(
                    "A list of tokens needs a corpus that was made with ",
                    Named("tokens", kind),
                    ": to this one, add each message as a string.",
                )
            contents, layers = contents._replace(tokens=kind), []
        last = max((layer.last_messages.get(message.name, 0) for layer in layers), default=0)
        message = replace(message, lines=[last + line for line in message.lines])
        top = Layer(extended(contents._replace(documents=[], texts=[]), [message]))
        while layers and top.size * _RATIO > layers[-1].size:
            top = layers.pop().under([top])
        return Stack(*layers, top)
