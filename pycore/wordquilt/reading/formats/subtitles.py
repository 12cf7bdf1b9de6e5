"""SRT and WebVTT subtitles: what is said, with a sentence running on from cue to cue."""

import re
from html import unescape

from wordquilt.reading.formats.detect import CUE_TIMES
from wordquilt.reading.source import Blocks, Source
from wordquilt.reading.task import Steps, Task, line_batches
from wordquilt.reading.text.abbreviations import OPENERS
from wordquilt.reading.text.characters import is_finished

_TAG = re.compile(r"</?[A-Za-z\d][^<>]{0,200}+>|\{\\[^{}]{0,200}+\}")
_SOUND = re.compile(r"\[[^\[\]]{0,80}+\]:?|^\W*\([^()]{0,80}+\):?|\([A-Z ]{2,80}+\)|[♪♫]")
_TURN = re.compile(r"(?:[-–—] ?|>>+ ?)?(?:[A-Z][A-Z\d .'#]{1,24}:(?: |$))?")


def read(text: str, task: Task) -> Steps[Source]:
    task.found["Format"] = "subtitles"
    cues = yield from _cues(text, task)
    if not task.removed["time stamps"]:
        raise task.error(
            "it has no subtitles with times such as 00:00:01,000 --> 00:00:02,000; check the file"
        )
    sample = [lines[-1][1] for lines in cues[:500]]
    punctuated = sum(map(is_finished, sample)) >= len(sample) / 10
    blocks, last = Blocks(), ""
    for index, lines in enumerate(cues):
        if index % 3000 == 0:
            yield 0.7 + 0.3 * index / len(cues)
        is_begun = False
        for number, line in lines:
            words = line[turn.end() :] if (turn := _TURN.match(line)) else line
            # Captions made by a machine roll: each cue repeats the last line of the one before.
            if not words or (words == last and not is_begun and not is_finished(words)):
                continue
            runs_on = is_begun or (punctuated and task.options.split != "lines" and _goes_on(last, words))
            runs_on = runs_on and words == line
            blocks.add(words.lstrip(".… ") or words if runs_on else words, number, runs_on=runs_on)
            last, is_begun = words, True
    return blocks.source("paragraphs")


def _goes_on(last: str, words: str) -> bool:
    """Whether the first words of a cue continue the sentence of the last one."""
    if last.endswith(("...", "…")):
        return words.lstrip(".… ")[:1].islower()
    first = words.partition(" ")[0]
    return not is_finished(last) and (last.endswith(",") or first == "I" or first not in OPENERS)


def _cues(text: str, task: Task) -> Steps[list[list[tuple[int, str]]]]:
    """The numbered lines of each cue that has words. Whatever is outside a cue is a name, note or style."""
    times = re.compile(CUE_TIMES)
    cues: list[list[tuple[int, str]]] = []
    in_cue = just_begun = False
    for done, lines in line_batches(text):
        yield 0.7 * done
        for number, line in lines:
            if "-->" in line and times.match(line):
                if in_cue and cues[-1] and cues[-1][-1][1].isdigit():
                    cues[-1].pop()  # this cue's number, with no empty line before it
                task.removed["time stamps"] += 1
                cues.append([])
                in_cue = True
            elif not line.strip():
                in_cue = in_cue and just_begun
            elif in_cue and (words := _spoken(line, task)):
                cues[-1].append((number, words))
            just_begun = in_cue and ("-->" in line or (just_begun and not line.strip()))
    return list(filter(None, cues))


def _spoken(line: str, task: Task) -> str:
    line, tags = _TAG.subn("", line)
    task.removed["subtitle tags"] += tags
    if not task.options.keep_boilerplate:
        line, sounds = _SOUND.subn("", line)
        task.removed["descriptions of sounds"] += sounds
    return " ".join(unescape(line).replace("\\N", " ").split())
