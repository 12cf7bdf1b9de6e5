"""SRT and WebVTT subtitles: what is said, with a sentence running on from cue to cue."""

import re
from html import unescape
from typing import NamedTuple

from wordquilt.reading.formats.detect import CUE_TIMES
from wordquilt.reading.source import Blocks, Source
from wordquilt.reading.task import Steps, Task, line_batches
from wordquilt.reading.text.abbreviations import BINDERS, OPENERS
from wordquilt.reading.text.characters import is_finished

_TAG = re.compile(r"</?[A-Za-z\d][^<>]{0,200}+>|\{\\[^{}]{0,200}+\}")
_SOUND = re.compile(r"\[[^\[\]]{0,80}+\]:?|^\W*\([^()]{0,80}+\):?|\([A-Z ]{2,80}+\)|[♪♫]")
_TURN = re.compile(r"(?:[-–—] ?|>>+ ?)?([A-Z][A-Z\d .'#]{1,24}:(?: |$))?")
_PAUSE = 1  # second
_ENOUGH = 12  # words, for a stretch of speech that has no stops

_Line = tuple[int, str]


class _Cue(NamedTuple):
    follows_pause: bool
    lines: list[_Line]


def read(text: str, task: Task) -> Steps[Source]:
    task.found["Format"] = "subtitles"
    cues = yield from _cues(text, task)
    if not task.removed.times["time stamps"]:
        raise task.error(
            "it has no subtitles with times such as 00:00:01,000 --> 00:00:02,000; check the file"
        )
    sample = [cue.lines[-1][1] for cue in cues[:500]]
    punctuated = sum(map(is_finished, sample)) >= len(sample) / 10
    blocks, last, length = Blocks(), "", 0
    for index, (follows_pause, lines) in enumerate(cues):
        if index % 3000 == 0:
            yield 0.7 + 0.3 * index / len(cues)
        is_begun = False
        for number, line in lines:
            turn = _TURN.match(line)
            words = line[turn.end() :] if turn else line
            task.removed.add_text("speakers' names", (turn and turn[1]) or "")
            # Captions made by a machine roll: each cue repeats the last line of the one before.
            if not words or (words == last and not is_begun and not is_finished(words)):
                task.removed.add_text("repeated captions", words)
                continue
            goes_on = (
                _goes_on(last, words) if punctuated else not follows_pause and _runs_on(last, words, length)
            )
            runs_on = (is_begun or (goes_on and task.options.split != "lines")) and words == line
            blocks.add(words.lstrip(".… ") or words if runs_on else words, number, runs_on=runs_on)
            last, is_begun, length = words, True, length * runs_on + words.count(" ") + 1
    return blocks.source("paragraphs")


def _goes_on(last: str, words: str) -> bool:
    """Whether the first words of a cue continue the sentence of the last one."""
    if last.endswith(("...", "…")):
        return words.lstrip(".… ")[:1].islower()
    first = words.partition(" ")[0]
    return not is_finished(last) and (last.endswith(",") or first == "I" or first not in OPENERS)


def _runs_on(last: str, words: str, length: int) -> bool:
    """The same for a machine's captions, which have no stops and are cut wherever the screen is full."""
    is_cut = last.rpartition(" ")[2].lower() in BINDERS or last.endswith(" I")
    return is_cut or (words[0].islower() and length < _ENOUGH)


def _cues(text: str, task: Task) -> Steps[list[_Cue]]:
    """Each cue that has words. Whatever is outside a cue is a cue's name, a note or a style."""
    times = re.compile(CUE_TIMES)
    cues: list[_Cue] = []
    in_cue = is_apart = False
    end = 0.0
    for done, lines in line_batches(text):
        yield 0.7 * done
        for number, line in lines:
            if "-->" in line and (timing := times.match(line)):
                above = cues[-1].lines[-1] if in_cue and cues[-1].lines else (0, "")
                if above[0] == number - 1 and (above[1].isdigit() or (is_apart and len(cues[-1].lines) == 1)):
                    task.removed.add(
                        "markup", cues[-1].lines.pop()[1]
                    )  # this cue's name, not the last one's words
                task.removed.add("time stamps", line)
                cues.append(_Cue(_seconds(timing[1]) - end > _PAUSE, []))
                in_cue, is_apart, end = True, False, _seconds(timing[2])
            elif not line.strip():  # Some files have an empty line under the times.
                in_cue = in_cue and not cues[-1].lines
                is_apart = in_cue and not line
            elif not in_cue or (is_apart and re.match(r"NOTE\b|STYLE$|REGION$", line)):
                task.removed.add("comments" if line.startswith("NOTE") else "markup", line)
                in_cue = False
            elif words := _spoken(line, task):
                cues[-1].lines.append((number, words))
    return [cue for cue in cues if cue.lines]


def _seconds(time: str) -> float:
    """ "01:02:03,5" -> 3723.5"""
    parts = reversed(time.replace(",", ".").split(":")[:3])
    return sum(float(part) * 60.0**place for place, part in enumerate(parts))


def _spoken(line: str, task: Task) -> str:
    if "<" in line or "{" in line:
        line = task.removed.cut("readings above characters", r"<rt>[^<>]*+(?:</rt>)?", line)
        line = task.removed.cut("markup", _TAG, line)
    if not task.options.keep_boilerplate:
        line = task.removed.cut("descriptions of sounds", _SOUND, line)
    return " ".join(unescape(line).replace("\\N", " ").split())
