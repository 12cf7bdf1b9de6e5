"""Tagged tokens -> a document in ordinary spelling, with a tag for each word and the corpus's own sentences.

``/`` No/at ''/'' ,/, he/pps said/vbd ./.  ->  "No", he said.  with the tags  at pps vbd
"""

from array import array

from wordquilt.reading.document import Document
from wordquilt.reading.task import Task
from wordquilt.reading.text.characters import one_line, without_gaps
from wordquilt.reading.text.links import may_hold_links, without_links


class TaggedText:
    """Collects tokens. Those with no space between them make one word, which takes its first real tag."""

    def __init__(self, task: Task) -> None:
        self._task = task
        self._words: list[str] = []
        self._tags: list[str] = []
        self._word_lines: list[int] = []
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
        if token[:1].isalnum() and not any(map(str.isalnum, self._words[-1][-9:])):
            self._tags[-1] = tag
        self._words[-1] += token

    def end_sentence(self) -> None:
        words, tags, lines = self._words, self._tags, self._word_lines
        self._words, self._tags, self._word_lines = [], [], []
        if not _are_plain(words) or not _are_plain(tags) or may_hold_links(" ".join(words)):
            parts = [(index, part) for index, word in enumerate(words) for part in self._parts(word)]
            words, lines = [part for _, part in parts], [lines[index] for index, _ in parts]
            tags = [one_line(tags[index]).replace(" ", "_") or "_" for index, _ in parts]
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
        return Document(self._task.name, text, self._offsets, self._lines, tags=tags)

    def _parts(self, word: str) -> list[str]:
        word = one_line(word)
        if not (self._task.options.keep_links or self._task.options.keep_boilerplate):
            word = one_line(without_gaps(without_links(word, self._task.removed)))
        return word.split()


def _are_plain(words: list[str]) -> bool:
    """Whether words need no tidying, as in nearly every sentence of an English corpus."""
    letters = "".join(words)
    return all(words) and letters.isascii() and letters.isprintable() and " " not in letters
