"""Choosing one person's messages."""

from collections import Counter
from collections.abc import Iterable

from wordquilt.reading.task import Task, Unreadable, listed
from wordquilt.reading.text.characters import one_line


def no_speakers(task: Task) -> Unreadable:
    return task.error("it is not a chat that names its speakers; leave out the speaker", "speaker")


def chosen_speakers(speakers: Iterable[str], task: Task) -> set[str]:
    """Given the speaker of every message, the names whose messages are learnt."""
    counts = Counter(speakers)
    shown = {name: one_line(name).lstrip("~ ") for name, _ in counts.most_common()}
    names = list(dict.fromkeys(filter(None, shown.values())))
    task.found["Speakers"] = listed(names, 6)
    if not (wanted := one_line(task.options.speaker or "").lstrip("~ ")):
        return set(counts)
    if not names:
        raise no_speakers(task)
    matches = (
        [name for name in names if name == wanted]
        or [name for name in names if name.casefold() == wanted.casefold()]
        or [name for name in names if f" {wanted} ".casefold() in f" {name} ".casefold()]
    )
    if len(matches) != 1:
        cause = "several speakers are" if matches else "no speaker is"
        choices = matches or names
        raise task.error(
            f"{cause} called {wanted!r:.40}; choose from {listed(choices)}", "speaker", choices[:20]
        )
    task.found["Speaker learnt"] = matches[0]
    chosen = {name for name in counts if shown[name] == matches[0]}
    task.removed["other speakers' messages"] += sum(counts[name] for name in counts if name not in chosen)
    return chosen
