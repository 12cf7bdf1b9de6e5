"""Tagged tokens -> a document in ordinary spelling, with a tag for each token and the corpus's own sentences.

``/`` No/at ''/'' ,/, he/pps said/vbd ./.  ->  "No", he said.  with the tags  at pps vbd
"""

from array import array
from collections.abc import Iterator

from wordquilt.reading.document import Document
from wordquilt.reading.tags import JOINT, NO_TAG, RUNS_ON
from wordquilt.reading.task import Task
from wordquilt.reading.text.characters import one_line, without_gaps
from wordquilt.reading.text.links import may_hold_links, without_links
from wordquilt.reading.tokens import is_unspaced, tokenise

_Pieces = list[tuple[str, str]]  # the corpus's own tokens within one word, each with its tag


class TaggedText:
    """Collects tokens. Those with no space between them make one word, with the tags of all but its marks."""

    def __init__(self, task: Task) -> None:
        self._task = task
        self._words: list[str] = []
        self._tags: list[str] = []
        self._word_lines: list[int] = []
        self._joined: dict[int, _Pieces] = {}  # for each word that has several
        self._texts: list[str] = []
        self._tag_texts: list[str] = []
        self._offsets, self._lines = array("I"), array("I")
        self._size = 0
        self._joint = ""
        task.found["Split"] = (
            "the corpus's own sentences" if task.options.split == "auto" else task.options.split
        )

    def add(self, token: str, tag: str, line: int, *, attached: bool) -> None:
        """Add a token to the sentence: as a new word, or `attached` to the last."""
        if not (attached and self._words):
            self._words.append(token)
            self._tags.append(tag)
            self._word_lines.append(line)
            return
        pieces = self._joined.setdefault(len(self._words) - 1, [(self._words[-1], self._tags[-1])])
        pieces.append((token, tag))

    def end_sentence(self) -> None:
        words, tags, lines, joined = self._words, self._tags, self._word_lines, self._joined
        self._words, self._tags, self._word_lines, self._joined = [], [], [], {}
        for at, pieces in joined.items():
            words[at] = "".join([token for token, _ in pieces])
            tags[at] = JOINT.join([tag for token, tag in pieces if _letters(token)]) or tags[at]
        if not _are_plain(words) or not _are_plain(tags) or may_hold_links(" ".join(words)):
            parts = [self._parts(word) for word in words]
            tags = [
                one_line(tag).replace(" ", "_") or NO_TAG
                for at, some in enumerate(parts)
                for tag in _token_tags(some, joined.get(at) or [(words[at], tags[at])])
            ]
            words = [part for some in parts for part in some]
            lines = [line for line, some in zip(lines, parts, strict=True) for _ in some]
        if not words:
            return
        at = self._size + len(self._joint)
        for word, line in zip(words if lines[0] != lines[-1] else words[:1], lines, strict=False):
            if not self._lines or self._lines[-1] != line:
                self._offsets.append(at)
                self._lines.append(line)
            at += len(word) + 1
        self._texts.append(self._joint + " ".join(words))
        self._tag_texts.append(self._joint + " ".join(tags))
        self._size += len(self._texts[-1])
        self._joint = " " if self._task.options.split == "paragraphs" else "\n"

    def end_paragraph(self) -> None:
        self.end_sentence()
        self._joint = "\n" if self._texts else ""

    def document(self) -> Document:
        self.end_sentence()
        if not self._texts:
            raise self._task.error("it has no tagged words; give a file with words in it")
        text, tags = "".join(self._texts), "".join(self._tag_texts)
        has_tags = tags.strip(f"{NO_TAG}{JOINT}{RUNS_ON} \n")
        return Document(self._task.name, text, self._offsets, self._lines, tags=tags if has_tags else "")

    def _parts(self, word: str) -> list[str]:
        word = one_line(word)
        if not (self._task.options.keep_links or self._task.options.keep_boilerplate):
            word = one_line(without_gaps(without_links(word, self._task.removed)))
        return word.split()


def _token_tags(parts: list[str], pieces: _Pieces) -> Iterator[str]:
    """The tags of the pieces that a word was made of, dealt out to the tokens that it will be cut into."""
    tokens = [token for part in parts for token in (tokenise(part, "words") if is_unspaced(part) else [part])]
    owners = [number for number, (text, _) in enumerate(pieces) for _ in range(_letters(one_line(text)))]
    at = 0  # among the letters
    for token in tokens:
        before, own = owners[at - 1 : at], dict.fromkeys(owners[at : at + _letters(token)])
        yield JOINT.join([RUNS_ON * (number in before) + pieces[number][1] for number in own]) or pieces[0][1]
        at += _letters(token)


def _letters(text: str) -> int:
    return sum(map(str.isalnum, text))


def _are_plain(words: list[str]) -> bool:
    """Whether words need no tidying, as in nearly every sentence of an English corpus."""
    letters = "".join(words)
    return all(words) and letters.isascii() and letters.isprintable() and " " not in letters
