"""word/TAG corpora: NLTK's Brown, with a sentence a line, and the Penn Treebank's tagged files.

In Penn's, noun phrases stand in `[ ... ]` on lines of their own, rows of `=` part the passages, and a
sentence runs across lines to the tag ".".
"""

import re

from wordquilt.reading.document import Document
from wordquilt.reading.formats.tagged_text import TaggedText
from wordquilt.reading.tags import NO_TAG
from wordquilt.reading.task import Steps, Task, line_batches
from wordquilt.reading.text.characters import word_set

_SPELLINGS = {
    "``": '"',
    "''": '"',
    "`": "'",
    "-LRB-": "(",
    "-RRB-": ")",
    "-LCB-": "{",
    "-RCB-": "}",
    "-LSB-": "[",
    "-RSB-": "]",
}
_OPENING = word_set("`` ` ( [ { $ # US$ -LRB- -LCB- -LSB- “ ‘ « ¿ ¡")
_CLOSING = word_set("'' ' ) ] } -RRB- -RCB- -RSB- ” ’ »")
_ATTACHED = _CLOSING | word_set(". , ; : ? ! % ... 's 'S 're 've 'll 'd 'm n't N'T")


def read(text: str, task: Task) -> Steps[Document]:
    head = text[:20_000]
    is_penn = bool(re.search(r"(?m)^ *(?:\[ .* \] *$|={5})", head))
    # Wrapped files have their full stops in the middle of lines, and few at the ends.
    runs_on = is_penn or (
        2 * len(re.findall(r"(?m)/\.\S* *(?:\S+/'' *)?$", head)) < head.count("/. ") and head.count("\n") > 1
    )
    task.found["Format"] = "Penn Treebank tagged text" if is_penn else "word/TAG text"
    tagged = TaggedText(task)
    opened = ended = False
    blanks, last = 0, ""
    for done, lines in line_batches(text):
        yield done
        for number, line in lines:
            tokens = line.split()
            if not tokens:
                blanks += 1
                continue
            if line.lstrip().startswith(("=====", "*x*")):
                task.removed.add("markup", line)
                tagged.end_paragraph()
                continue
            if not runs_on:
                (tagged.end_paragraph if blanks else tagged.end_sentence)()
                last = ""
            blanks = 0
            for token in tokens:
                word, _, tag = token.rpartition("/")
                if not word:
                    if token in ("[", "]"):
                        continue
                    word, tag = token, NO_TAG
                if word == last and word in ";?!:":
                    continue  # Brown writes these marks twice.
                if ended and word not in _CLOSING and tag != ".":
                    tagged.end_sentence()
                    ended = False
                if not (word == "." and last.endswith(".")):  # nor does an abbreviation need a second stop
                    spelt = _SPELLINGS.get(word) or word.replace("\\/", "/")
                    tagged.add(spelt, tag, number, attached=opened or word in _ATTACHED or word == "--")
                opened, last = word in _OPENING or word == "--", word
                ended = ended or (runs_on and tag == ".")
    return tagged.document()
