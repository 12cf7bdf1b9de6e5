"""The settings at the top of a post. If they cannot be parsed, nobody can say that the post is public."""

import json
import re

from wordquilt.reading.publicity import check_public, marks_a_post
from wordquilt.reading.settings import Settings, group_of, parsed_settings
from wordquilt.reading.task import Task, printable

_COMMENTS = re.compile(r"(?s)(?:\s*+<!--.*?-->)*+")
_FENCE = re.compile(r"\s*+(?:(---)-*+ ?([a-z]*+)|(\+\+\+)|(;;;))[ \t]*+\n")
_KEY = r"""[ \t]*+["']?[\w-][\w .-]{0,40}+["']?[ \t]*+[:=]"""
_FIRST_KEY = r"\s*+[\w-]++:"
_HEXO = re.compile(r"\s*+((?:(?:[\w-]++:|[ \t#-]).*+\n|\n)+?)---+[ \t]*+(?:\n|$)")  # no opening dashes
_PELICAN = re.compile(r"\s*+(?:[\w-]++:.*+(?:\n|$)(?: {4}.*+\n)*+)++")
_LONGEST = 100_000


def without_front_matter(text: str, task: Task) -> tuple[str, Settings]:
    """The post on the same lines, and its settings. Raises unless they say that it is public."""
    settings, end = front_matter(text, task)
    check_public(settings, task)
    if end:
        start = _after_comments(text[:end])
        comments = task.removed.blank("comments", text[:start]) if start else ""
        text = comments + task.removed.blank("front matter", text[start:end]) + text[end:]
    return text, group_of(settings)


def front_matter(text: str, task: Task) -> tuple[Settings, int]:
    """The settings, and where they end."""
    head = text[:_LONGEST]
    try:
        return _fenced(head) or _object(head) or _unfenced(head) or ({}, 0)
    except ValueError as error:
        cause = printable(str(error))[:80].replace(";", ",")
        raise task.error(
            f"its front matter cannot be parsed ({cause}), so it may be a draft; mend it"
        ) from None


def may_have_yaml(text: str) -> bool:
    """Whether `front_matter` could need the parser of YAML."""
    head = text[:_LONGEST]
    fence = _FENCE.match(head, _after_comments(head))
    return bool(fence[1] if fence else re.match(_FIRST_KEY, head))


def _after_comments(head: str) -> int:
    """A note to a linter, or a licence, may stand above the settings."""
    return comments.end() if (comments := _COMMENTS.match(head)) else 0


def _fenced(head: str) -> tuple[Settings, int] | None:
    if not (opening := _FENCE.match(head, _after_comments(head))):
        return None
    fence = opening[1] or opening[3] or opening[4]
    closing = re.compile(rf"(?m)^(?:{re.escape(fence)}-*+|\.\.\.)[ \t]*+(?:\n|$)").search(head, opening.end())
    inside = head[opening.end() : closing.start() if closing else opening.end() + 200]
    has_keys = re.search(rf"(?m)^(?:{_KEY}|\s*\{{)", inside) if closing else re.match(_KEY, inside)
    if fence == "---" and not opening[2] and not has_keys and re.search(r"(?m)^[^#\s]", inside):
        return None  # a rule above the first paragraph
    if not closing:
        raise ValueError("it is never closed")
    language = opening[2] or {"---": "yaml", "+++": "toml", ";;;": "json"}[fence]
    if language == "json" and not inside.lstrip().startswith("{"):
        inside = f"{{{inside}}}"
    return parsed_settings(inside, language), closing.end()


def _object(head: str) -> tuple[Settings, int] | None:
    """Hugo's JSON, and Hexo's, which has neither braces nor an opening fence."""
    if hexo := re.match(r'\s*+("(?s:.*?))\n;;;', head):
        return parsed_settings(f"{{{hexo[1]}}}", "json"), hexo.end()
    if not re.match(r'\s*+\{\s*+"', head):
        return None
    for brace in list(re.finditer(r"\}[ \t]*+(?:\n|$)", head))[:200]:
        try:
            return parsed_settings(head[: brace.end()], "json"), brace.end()
        except json.JSONDecodeError:
            continue
    raise ValueError("it is not JSON")


def _unfenced(head: str) -> tuple[Settings, int] | None:
    """Hexo's YAML, and Pelican's and Logseq's lines. Their keys tell them from "Note: ..."."""
    if not re.match(_FIRST_KEY, head):
        return None
    if (hexo := _HEXO.match(head)) and _has_known_key(hexo[1]):
        return parsed_settings(hexo[1], "yaml"), hexo.end()
    if (pelican := _PELICAN.match(head)) and _has_known_key(pelican[0]):
        return dict(re.findall(r"(?m)^([\w-]+)::?[ \t]*(.*)", pelican[0])), pelican.end()
    return None


def _has_known_key(lines: str) -> bool:
    return any(map(marks_a_post, re.findall(r"(?m)^([\w-]+):", lines)))
