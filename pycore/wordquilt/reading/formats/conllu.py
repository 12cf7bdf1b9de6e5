"""CoNLL-U, as Universal Dependencies writes it: a token a line, with its universal part of speech."""

from wordquilt.reading.document import Document
from wordquilt.reading.formats.tagged_text import TaggedText
from wordquilt.reading.tags import JOINT, NO_TAG
from wordquilt.reading.task import Steps, Task, line_batches


def read(text: str, task: Task) -> Steps[Document]:
    task.found["Format"] = "CoNLL-U"
    tagged = TaggedText(task)
    attached = False
    contraction: list[str] = []  # the line of a token such as "du", whose words "de" and "le" follow
    tags: list[str] = []
    for done, lines in line_batches(text, 150_000):
        yield done
        for number, line in lines:
            line = line.strip()
            if line.startswith(("# newpar", "# newdoc")):
                tagged.end_paragraph()
            if not line:
                tagged.end_sentence()
                contraction, tags = [], []
            if not line or line.startswith("#"):
                task.removed.add_text("markup", line)
                continue
            cells = line.split("\t")
            if len(cells) < 10:
                raise task.error(f"line {number} does not have CoNLL-U's ten columns; check its tabs")
            index = cells[0]
            if "-" in index:
                contraction = cells
            elif "." not in index:
                tags.append(cells[3] if cells[3] != NO_TAG else cells[4])
                written = contraction or cells
                if index == written[0].rpartition("-")[2]:  # the last word of its token
                    first = number - len(tags) * bool(contraction)
                    tagged.add(written[1], JOINT.join(tags), first, attached=attached)
                    attached, contraction, tags = "SpaceAfter=No" in written[9], [], []
    return tagged.document()
