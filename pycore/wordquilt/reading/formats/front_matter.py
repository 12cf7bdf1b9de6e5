"""The settings at the top of a post, as Jekyll, Hugo, Pelican and their kin write them.

Only one-line settings are read, so YAML, TOML and JSON need no parser each.
"""

import re

from wordquilt.reading.formats.records import why_unpublished
from wordquilt.reading.task import Task

_FRONT_MATTER = re.compile(
    r"""(?x) \s*+ (?:
        (---|\+\+\+) [ \t]*\n (?=(?:[ \t]*+(?:\#.*+)?\n)* (?:[ \t]*+[\w"' -]{1,99}+[:=] | \1))
            (?:.*+\n)*? (?:\1|\.\.\.) [ \t]* (?:\n|$)
      | \{ [ \t]*\n (?:.*+\n)*? \} [ \t]*\n
      | (?i:title): .*+\n (?:\w+: .*+\n)*
    )"""
)
_SETTING = re.compile(r"""(?m)^([ \t]*+)["']?(\w++)["']?[ \t]*+[:=][ \t]*+(.*)""")


def without_front_matter(text: str, task: Task) -> tuple[str, dict[str, str]]:
    """The post on the same lines, and its settings. Raises if they say that it is not published."""
    front = _FRONT_MATTER.match(text, 0, 100_000)
    if not front:
        return text, {}
    settings: dict[str, str] = {}
    # A setting of the post itself comes before a nested one of the same name.
    for _, key, value in sorted(_SETTING.findall(front[0]), key=lambda found: len(found[0])):
        quoted = re.match(r"""(["'])(.*)\1""", value[:400])
        plain = "" if value.startswith(("[", "{", "|", ">")) else value.partition(" #")[0].strip(" ,\t")
        settings.setdefault(key.lower(), quoted[2] if quoted else plain)
    if reason := why_unpublished(settings):
        raise task.error(f"{reason}; publish it first, or give other writing")
    task.removed["front matter"] += 1
    return "\n" * front[0].count("\n") + text[front.end() :], settings
