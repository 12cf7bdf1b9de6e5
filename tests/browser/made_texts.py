"""Made-up texts for the browser tests, in the formats that people bring."""

import io
import zipfile
from random import Random

ENGLISH = [
    ["The old keeper", "My neighbour", "A tired heron", "The baker's child", "Our ferryman"],
    ["walked along the quay", "waited by the mill", "sang in the orchard", "slept under the bridge"],
    ["and then", "but later", "and at dusk"],
    ["went home to the", "looked for the", "wrote about the"],
    ["lantern.", "harbour.", "garden.", "long grey road."],
]
FRENCH = [
    ["Le vieux pêcheur", "Ma sœur aînée", "Un élève fatigué", "La fée du château"],
    ["a marché près de la forêt", "a rêvé à côté du café", "a chanté dès l’été"],
    ["et après le dîner", "mais à Noël"],
    ["a préféré la crème brûlée.", "a fermé la fenêtre.", "a reçu un gâteau."],
]
JAPANESE = [
    ["私の友達は", "となりの猫は", "先生は"],
    ["毎朝公園で", "昨日図書館で"],
    ["本を読みました。", "歌を歌いました。"],
]


def sentences(count=25, parts=ENGLISH, seed=0, space=" "):
    """Few of the sentences that the parts allow, so that there are original ones left to find."""
    random = Random(seed)
    return [space.join(map(random.choice, parts)) for _ in range(count)]


def prose(count=25, parts=ENGLISH, seed=0):
    return " ".join(sentences(count, parts, seed))


def words_of(parts):
    return {word for choices in parts for choice in choices for word in choice.split()}


def zipped(members):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return buffer.getvalue()


def epub():
    return zipped(
        {
            "mimetype": "application/epub+zip",
            "META-INF/container.xml": '<container xmlns="urn:oasis:names:tc:opendocument:xmlns:container">'
            '<rootfiles><rootfile full-path="book.opf"/></rootfiles></container>',
            "book.opf": '<package xmlns="http://www.idpf.org/2007/opf">'
            '<metadata xmlns:dc="http://purl.org/dc/elements/1.1/"><dc:title>The Quay</dc:title></metadata>'
            '<manifest><item id="one" href="one.xhtml" media-type="application/xhtml+xml"/></manifest>'
            '<spine><itemref idref="one"/></spine></package>',
            "one.xhtml": f"<html><body><h1>One</h1><p>{prose()}</p></body></html>",
        }
    )


def posts():
    """A blog's folder, with a draft and a hidden file that must not be learnt."""
    published = {
        f"posts/day-{day}.md": f"---\ntitle: Day {day}\n---\n\n{prose(9, seed=day)}\n\n```\nSECRET()\n```\n"
        for day in (1, 2, 3)
    }
    return published | {
        "posts/unfinished.md": "---\ndraft: true\n---\n\nThis SECRET is not ready to be read.\n",
        ".notes/todo.md": "Another SECRET lies in a hidden folder.\n",
    }
