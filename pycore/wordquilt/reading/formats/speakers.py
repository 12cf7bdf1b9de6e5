"""Choosing whose messages are learnt."""

from collections import Counter
from collections.abc import Iterable

from wordquilt.options import as_list
from wordquilt.reading.task import Task, Unreadable, listed
from wordquilt.reading.text.characters import one_line


def no_speakers(task: Task) -> Unreadable:
    return task.error("it is not a chat that names its speakers; leave out the speaker", "speaker")


def chosen_speakers(speakers: Iterable[str], task: Task) -> set[str]:
    """Given the speaker of every message, the names whose messages are learnt."""
    shown = {name: _shown(name) for name, _ in Counter(speakers).most_common()}
    task.speakers = list(dict.fromkeys(filter(None, shown.values())))
    task.found["Speakers"] = listed(task.speakers, 6)
    if task.is_chat:
        task.people.update(task.speakers)
    unwanted = _called(as_list(task.options.without_speaker), "without_speaker", task)
    if not (asked := as_list(task.options.speaker)):
        return {name for name in shown if shown[name] not in unwanted}
    if not task.speakers:
        raise no_speakers(task)
    if not (wanted := _called(asked, "speaker", task)):
        raise _no_choice(f"no speaker is called {asked[0]!r:.40}", task.speakers, "speaker", task)
    task.found["Speaker learnt"] = listed(wanted)
    return {name for name in shown if shown[name] in wanted and shown[name] not in unwanted}


def _shown(name: str) -> str:
    return one_line(name).lstrip("~ ")


def _called(asked: list[str], demand: str, task: Task) -> list[str]:
    """The speakers whom these names mean. One who does not speak here may do so in another file."""
    found = []
    for given in asked:
        wanted = _shown(given)
        matches = (
            [name for name in task.speakers if name == wanted]
            or [name for name in task.speakers if name.casefold() == wanted.casefold()]
            or [name for name in task.speakers if f" {wanted} ".casefold() in f" {name} ".casefold()]
        )
        if len(matches) > 1:
            raise _no_choice(f"several speakers are called {wanted!r:.40}", matches, demand, task)
        if matches:
            task.matched.add(given)
        found += matches
    return found


def _no_choice(cause: str, choices: list[str], demand: str, task: Task) -> Unreadable:
    return task.error(f"{cause}; choose from {listed(choices)}", demand, choices[:20])
