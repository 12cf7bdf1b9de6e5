"""The words that a person typed, as the tokens of a corpus."""

from collections.abc import Sequence
from heapq import nlargest

from wordquilt.analysis.marks import unmarked
from wordquilt.analysis.study import one_or_other
from wordquilt.corpus import Corpus, Index, TokenOptions
from wordquilt.errors import Named, WordquiltError
from wordquilt.jobs import Job, finish
from wordquilt.needs import needed
from wordquilt.options import option
from wordquilt.reading import ReadingOptions

# A phone curls quotes and joins dashes as one types, and books are set either way.
_TYPEWRITTEN = str.maketrans(dict.fromkeys("‘’ʼ", "'") | dict.fromkeys("“”", '"') | {"—": "--", "…": "..."})


class PhraseOptions(TokenOptions):
    text: str = option("", "the words to look at")
    sentence: Sequence[str] | None = option(None, "exact tokens, in place of text")

    def check(self) -> None:
        super().check()
        one_or_other(self, "text", "sentence")

    def words(self, corpus: Corpus, index: Index) -> list[str]:
        if self.sentence is None:
            return typed(index, unmarked(corpus, self.text).text, "text")
        return index.vocabulary.retyped(self.sentence)

    def some_words(self, corpus: Corpus, index: Index) -> list[str]:
        if words := self.words(corpus, index):
            return words
        raise no_words(index, "text", "")


def typed(index: Index, text: str, name: str) -> list[str]:
    """The tokens in the option `name`. It may be blank, but not hold only what this kind leaves out."""
    words = spelt_as_source(index, index.vocabulary.typed(text))
    if text.strip() and not words:
        raise no_words(index, name, text)
    return words


def typed_sentences(corpus: Corpus, text: str) -> Job[list[str]]:
    """A text, cut into sentences as the corpus was. No word is left out, whatever format it resembles."""
    given = unmarked(corpus, text)
    if corpus.split == "none" or not text.strip():
        return [given.text]
    if given.opens or given.closes:
        return given.parts
    yield from needed("wordquilt.reading.inputs")
    from wordquilt.reading.source import Source
    from wordquilt.reading.task import Task
    from wordquilt.reading.text.pipeline import document_of

    options = ReadingOptions(split=corpus.split, keep_boilerplate=True, keep_secrets=True)
    source = Source("\n".join(text.splitlines()))
    return finish(document_of(source, Task("The text", options), book=False)).text.split("\n")


def no_words(index: Index, name: str, given: str) -> WordquiltError:
    if not given.strip():
        return WordquiltError("There are no words to look at: give some as ", Named(name), ".", demand=name)
    return WordquiltError(
        f"{given!r:.40} has no words of the kind {index.vocabulary.kind!r}, which leaves out punctuation: ",
        "give a word, or try ",
        Named("tokens", "words"),
        ".",
        demand=name,
        relax={"tokens": "words"},
    )


def spelt_as_source(index: Index, words: list[str]) -> list[str]:
    """The words with the corpus's own style of quotes and dashes: `whale’s` -> `whale's`."""
    ids = index.vocabulary.ids
    if index.vocabulary.tokeniser.verbatim or all(map(ids.__contains__, words)):
        return words
    styled = index.derived("typewritten", lambda: _styled(index.vocabulary.tokens))
    plain = (word if word in ids else typewritten(word) for word in words)
    return [one if one in ids else styled.get(one, word) for word, one in zip(words, plain, strict=True)]


def typewritten(word: str) -> str:
    return word if word.isascii() else word.translate(_TYPEWRITTEN)


def _styled(tokens: Sequence[str]) -> dict[str, str]:
    """The tokens that a typewriter would spell otherwise, by that spelling."""
    return {typewritten(token): token for token in reversed(tokens) if not token.isascii()}


def spellings(index: Index, word: str) -> list[str]:
    """The commonest tokens that are this word apart from case and punctuation."""
    key = index.vocabulary.key(word)
    alike = index.vocabulary.by_key.get(key, "") if key else ""
    return index.vocabulary.decode("".join(nlargest(3, alike, key=index.count)))


def suggestions(index: Index, word: str) -> list[str]:
    """Up to three tokens of the corpus that an unknown one may have been meant for."""
    near = (one for key in index.vocabulary.near(word) for one in spellings(index, key)[:1])
    return spellings(index, word) or list(near)
