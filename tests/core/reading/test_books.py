"""Project Gutenberg files, EPUB and DOCX."""

import pytest

from wordquilt.errors import WordquiltError

PARAGRAPH = "The ferry came in long after dark, and the pilot carried the two crates\nup the hill by himself."
SENTENCE = PARAGRAPH.replace("\n", " ")
BODY = f"""
Produced by Some Volunteers

THE LAMP ROOM

by Ada Reed

CONTENTS

Chapter I. The Ferry

"Who Goes There?"

Chapter II. The Shop

Chapter I

"Ahoy!"

[Illustration: The ferry]

{PARAGRAPH.replace("long", "_long_")}

Chapter II

{PARAGRAPH}

THE END

Transcriber's Notes

Page 3: "fery" was changed to "ferry".

"""
HEADER = "The Project Gutenberg eBook of The Lamp Room\n\nTitle: The Lamp Room\n\nAuthor: Ada Reed\n\n"
LICENCE = "\n\nYou may give this Project Gutenberg work away.\n\nPlease write to us about it.\n"


@pytest.mark.parametrize(
    ("start", "end"),
    [
        (
            "*** START OF THE PROJECT GUTENBERG EBOOK THE LAMP ROOM ***",
            "*** END OF THE PROJECT GUTENBERG EBOOK ***",
        ),
        (
            "***START OF THIS PROJECT GUTENBERG EBOOK THE\nLAMP ROOM***",
            "End of Project Gutenberg's The Lamp Room",
        ),
        ("*END*THE SMALL PRINT! FOR PUBLIC DOMAIN ETEXTS*END*", "End of the Project Gutenberg Etext"),
    ],
)
def test_gutenberg_files_of_every_age(read, start, end):
    text = f"{HEADER}{start}\n{BODY}{end}{LICENCE}"
    book = read(text)
    assert book.sentences == ['"Ahoy!"', SENTENCE, SENTENCE]
    assert (book.document.title, book.document.author) == ("The Lamp Room", "Ada Reed")
    assert text.split("\n")[book.line_of("Ahoy") - 1] == '"Ahoy!"'
    assert read(text + text).sentences == book.sentences * 2
    assert read(text, keep_boilerplate=True).text.split() == text.split()


def test_talking_about_gutenberg_is_not_a_header(read):
    text = "I found it on Project Gutenberg.\nThe end of Project Gutenberg would be sad."
    assert read(text).text == text


def epub(chapters, **more):
    items = "".join(
        f'<item id="c{n}" href="c%20{n}.xhtml" media-type="application/xhtml+xml"/>' for n in chapters
    )
    spine = "".join(f'<itemref idref="c{n}"/>' for n in chapters)
    return {
        "mimetype": "application/epub+zip",
        "META-INF/container.xml": '<container><rootfile full-path="book/all.opf"/></container>',
        "book/all.opf": '<package xmlns="urn:opf" xmlns:dc="urn:dc"><metadata><dc:title>Tides</dc:title>'
        f"<dc:creator>Ada Reed</dc:creator></metadata>"
        f"<manifest>{items}</manifest><spine>{spine}</spine></package>",
        **{
            f"book/c {n}.xhtml": f"<html><head><title/></head><body>{body}</body></html>"
            for n, body in chapters.items()
        },
        **more,
    }


def test_epub_follows_its_spine(read, zipped):
    chapters = {
        9: '<p><a href="c">One</a></p>',
        2: "<h1>One</h1><p>The tide rose.</p>",
        1: "<p>It <i>fell</i>.</p>",
    }
    book = read(zipped(epub(chapters)), "TIDES.EPUB")
    assert book.sentences == ["The tide rose.", "It fell."]
    assert (book.document.title, book.document.author) == ("Tides", "Ada Reed")
    assert book.document.place(book.line_of("It fell")) == "chapter 2"


def test_locked_epub_is_refused(read, zipped):
    lock = {"META-INF/encryption.xml": '<e><CipherReference URI="book/c%201.xhtml"/></e>'}
    with pytest.raises(WordquiltError, match=r"tides\.epub.*DRM"):
        read(zipped(epub({1: "x"}, **lock)), "tides.epub")


def test_docx_reads_as_if_changes_were_accepted(read, zipped):
    def run(text, properties=""):
        return f"<w:r><w:rPr>{properties}</w:rPr><w:t>{text}</w:t></w:r>"

    body = (
        f'<w:p><w:pPr><w:pStyle w:val="Kop1"/></w:pPr>{run("Our plans.")}</w:p>'
        f"<w:p>{run('We ')}<w:del><w:r><w:delText>hate</w:delText></w:r></w:del>"
        f"<w:ins>{run('li')}{run('ke')}</w:ins>"
        f"<w:moveFrom>{run(' moved')}</w:moveFrom>{run(' secret', '<w:vanish/>')}{run(' tea.')}"
        "<w:r><w:commentReference/><w:instrText>PAGE</w:instrText></w:r></w:p>"
        f"<w:tbl><w:tr><w:tc><w:p>{run('Cake too.')}</w:p></w:tc></w:tr></w:tbl>"
    )
    files = {
        "word/document.xml": f'<w:document xmlns:w="urn:w"><w:body>{body}</w:body></w:document>',
        "word/styles.xml": '<styles><style styleId="Kop1"><name val="heading 1"/></style></styles>',
        "word/comments.xml": "<comments><t>Rude remark.</t></comments>",
    }
    word = read(zipped(files), "plans.docx")
    assert word.sentences == ["We like tea.", "Cake too."]
    assert word.document.place(word.line_of("Cake")) == "paragraph 3"
    assert word.report.removed == {
        "headings and contents": 1,
        "tracked deletions": 2,
        "hidden text": 1,
        "comments": 1,
    }
