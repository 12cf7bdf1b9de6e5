"""XML as a tree with bare tag names, refusing entity and nesting tricks."""

import re
from html.entities import html5
from xml.etree.ElementTree import Element, TreeBuilder

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import DefusedXMLParser, ParseError

from wordquilt.reading.task import Steps, Task

_DEEPEST = 200
_SLICE = 100_000


class _Builder(TreeBuilder):
    """Drops namespaces. A tag in one of the `marked` ones gets that name as its prefix."""

    def __init__(self, task: Task, marked: tuple[str, ...]) -> None:
        super().__init__()
        self._task = task
        self._marked = marked
        self._open: list[str] = []

    def start(self, tag: str, attrs: dict[str, str], /) -> Element:
        if len(self._open) > _DEEPEST:
            raise self._task.error("its XML is nested too deeply; export it again")
        space, _, name = tag.rpartition("}")
        self._open.append(next((f"{mark}:{name}" for mark in self._marked if mark in space), name))
        return super().start(self._open[-1], {key.rpartition("}")[2]: value for key, value in attrs.items()})

    def end(self, tag: str, /) -> Element:
        return super().end(self._open.pop())


def xml_tree(xml: str | bytes, task: Task, marked: tuple[str, ...] = ()) -> Steps[Element]:
    parser = DefusedXMLParser(target=_Builder(task, marked))
    try:
        for start in range(0, len(xml), _SLICE):
            yield start / len(xml)
            parser.feed(xml[start : start + _SLICE])
        root: Element = parser.close()
    except DefusedXmlException:
        raise task.error(
            "its XML declares entities, which is not safe; export it again without them"
        ) from None
    except (ParseError, LookupError, ValueError) as error:
        raise task.error(f"its XML is cut off or broken ({error}); export it again") from None
    return root


def mended(xml: str) -> str:
    """XML without the faults that blogs are known for: control codes, HTML's entities and bare ampersands."""

    def legal(match: re.Match[str]) -> str:
        if not match[0].startswith("&"):
            return match[0]
        character = html5.get(match[1] or "")
        return "".join(f"&#{ord(one)};" for one in character) if character else f"&amp;{match[1] or ''}"

    xml = re.sub("[\0-\x08\v\f\x0e-\x1f\ud800-\udfff\ufffe\uffff]", " ", xml.lstrip())
    return re.sub(
        r"(?s)<!\[CDATA\[.*?(?:\]\]>|\Z)|&(?!#\w+;|(?:amp|lt|gt|quot|apos);)(\w{1,32};)?", legal, xml
    )


def text_in(element: Element | None) -> str:
    return "" if element is None else "".join(element.itertext()).strip()
