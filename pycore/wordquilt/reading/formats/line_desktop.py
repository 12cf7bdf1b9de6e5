"""A chat from LINE's desktop app, rewritten as its phone app would have saved it.

09:15 Ana Reed tea is good  ->  0:00<TAB>Ana Reed<TAB>tea is good

Nothing marks where a name ends, so names are worked out from how all the messages open. In doubt a
word is taken for part of the name: it is better lost than learnt.
"""

import re
from collections import Counter, defaultdict

from wordquilt.reading.formats.stamps import DAY
from wordquilt.reading.task import Steps, line_batches
from wordquilt.reading.text.abbreviations import OPENERS
from wordquilt.reading.text.characters import word_set

_STAMP = r"(?:(?:午前|午後|上午|下午|오전|오후) ?)?\d\d?:\d\d(?:\s?[AP]M|\s?[ap]m)?[ \xa0]+(?=\S)"
_LONGEST_NAME = 4  # words
_GREETINGS = word_set("Hello Hi Hey Good Thanks Thank Sorry Please Ok OK Okay Yeah Yes No Sure See")
_EVENT = re.compile(
    r"(?:unsent a message|(?:joined|left) the (?:group|chat)|(?:to|from) the group|^Message unsent)\.$"
    r"|(?:送信を取り消しました|(?:参加|退会|退出|招待|追加)しました。|已?收回訊息|(?:加入|退出|離開)(?:群組|聊天)。?)$"
)
_ATTACHMENTS = word_set(
    """Stickers Photos Videos Audio スタンプ 画像 動画 ボイスメッセージ 貼圖 圖片 影片 語音訊息
    贴图 图片 视频 สติกเกอร์ รูป วิดีโอ"""
)

_Opening = tuple[str, ...]


def is_line_desktop(text: str) -> bool:
    """Whether it opens with a day, under which stand lines such as "09:15 Ana tea is good".

    So may a diary or a programme. In those, few lines of one day open alike, unless with a word such as "I".
    """
    head = text[:6_000].lstrip().removeprefix("```\n")
    is_titled = head.startswith("[LINE]")
    if not is_titled and not (head[:4].isdigit() and re.match(rf"(?m)(?=.*[^\d\s./-]){DAY}", head)):
        return False
    day, said = 0, []
    for line in head.split("\n", 200)[:200]:
        day += bool(re.match(DAY, line))
        if "\t" not in line and (message := re.match(rf"{_STAMP}(?![-–\d])(\S+)\s+\S", line)):
            said.append((day, message[1]))
    if is_titled:
        return bool(said) and "\t" not in head
    said = [one for one in said if one[1] not in OPENERS]
    return len(said) >= 4 and len(set(said)) <= 2 * len(said) / 3


def with_tabs(text: str) -> Steps[str]:
    """The same lines, with tabs around each speaker, no speaker for an event, and `[Photos]` for a photo."""
    stamp = re.compile(_STAMP)
    lines: list[str] = []
    openings: dict[int, _Opening] = {}
    for done, batch in line_batches(text):
        yield done / 2
        for _, line in batch:
            if start := stamp.match(line):
                line = line[start.end() :].rstrip()
                if _EVENT.search(line[-40:]):
                    line = f"0:00\t\t{line}"
                else:
                    openings[len(lines)] = tuple(line.split(maxsplit=_LONGEST_NAME))
            lines.append(line)
    lengths = _name_lengths(list(openings.values()), 1)
    for at, words in openings.items():
        if at % 10_000 == 0:
            yield (1 + at / len(lines)) / 2
        name, message = " ".join(words[: lengths[words]]), " ".join(words[lengths[words] :])
        lines[at] = f"0:00\t{name}\t{f'[{message}]' if message in _ATTACHMENTS else message}"
    return "\n".join(lines)


def _name_lengths(openings: list[_Opening], known: int) -> dict[_Opening, int]:
    """How many words of each opening are the name, given that the first `known` are."""
    lengths = dict.fromkeys(openings, known)
    if known < _LONGEST_NAME:
        groups: defaultdict[_Opening, list[_Opening]] = defaultdict(list)
        for words in openings:
            groups[words[:known]].append(words)
        for group in groups.values():
            parts = _name_parts([words[known:] for words in group])
            longer = [words for words in group if words[known:] and words[known] in parts]
            lengths |= _name_lengths(longer, known + 1)
    return lengths


def _name_parts(rests: list[_Opening]) -> set[str]:
    """The words that go on with a name, given what follows it in each message. People may share one."""
    total = len(rests)
    counts = Counter(rest[0] for rest in rests if len(rest) > 1)
    whole_messages = {rest[0] for rest in rests if len(rest) == 1}
    likely = {word for word in counts if _looks_like_a_name(word) and word not in whole_messages}
    parts = {
        word
        for word, count in counts.items()
        if (count >= min(total, max(3, total / 5)) if word in likely else count >= max(3, 0.9 * total))
    }
    # Where nearly every message has a surname, the rare ones are of namesakes who wrote little.
    surnames = parts | likely
    return surnames if parts and sum(counts[word] for word in surnames) >= 0.9 * total else parts


def _looks_like_a_name(word: str) -> bool:
    is_common = word in _GREETINGS or re.split("['’]", word)[0] in OPENERS
    return not (is_common or word[0].islower() or word[0] == "@" or word[-1] in ",!?、。！？")
