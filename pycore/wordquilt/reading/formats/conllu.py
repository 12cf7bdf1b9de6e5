"""CoNLL-U, as Universal Dependencies writes it: a token a line, with its universal part of speech."""

from wordquilt.reading.document import Document
from wordquilt.reading.formats.tagged_text import TaggedText
from wordquilt.reading.task import Steps, Task, line_batches


def read(text: str, task: Task) -> Steps[Document]:
    task.found["Format"] = "CoNLL-U"
    tagged = TaggedText(task)
    attached = False
    contraction: list[str] = []  # the line of a token such as "du", whose words "de" and "le" follow
    last_part = ""
    for done, lines in line_batches(text, 150_000):
        yield done
        for number, line in lines:
            line = line.strip()
            if line.startswith(("# newpar", "# newdoc")):
                tagged.end_paragraph()
            if not line:
                tagged.end_sentence()
                last_part = ""
            if not line or line.startswith("#"):
                task.removed.add_text("markup", line)
                continue
            cells = line.split("\t")
            if len(cells) < 10:
                raise task.error(f"line {number} does not have CoNLL-U's ten columns; check its tabs")
            index, tag = cells[0], cells[3] if cells[3] != "_" else cells[4]
            if "-" in index:
                contraction, last_part = cells, index.partition("-")[2]
            elif "." not in index and (contraction or not last_part):
                written, contraction = contraction or cells, []
                tagged.add(written[1], tag, number - (written is not cells), attached=attached)
                attached = "SpaceAfter=No" in written[9]
            if index == last_part:
                last_part = ""
    return tagged.document()
