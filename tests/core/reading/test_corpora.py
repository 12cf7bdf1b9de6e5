"""Linguists' corpora keep their tags and their sentence boundaries."""

import pytest

BROWN = """
\t``/`` Tea/nn ''/'' ,/, said/vbd Mr./np Li/np Jr./np ./.

\tIs/bez it/pps hot/jj (/( 1/2/cd cup/nn )/) ?/. ?/.
Tea/nn-hl prices/nns-hl
"""
PENN = """
======================================

[ The/DT tea/NN ]
is/VBZ n't/RB
[ $/$ 3\\/4/CD ]
./. ''/''
[ It/PRP ]

rose/VBD ./.

======================================
"""
CONLLU = """\
# text = Il boit du thé.
1 Il il PRON _ _ 2 nsubj _ _
2 boit boire VERB _ _ 0 root _ _
3-4 du _ _ _ _ _ _ _ _
3 de de ADP _ _ 5 case _ _
4 le le DET _ _ 5 det _ _
5 thé thé NOUN _ _ 2 obj _ SpaceAfter=No
5.1 x x X _ _ _ _ _ _
6 . . PUNCT _ _ 2 punct _ _

1 Oui oui INTJ _ _ 0 root _ _
""".replace(" ", "\t")


def test_brown(read):
    brown = read(BROWN)
    assert brown.sentences == ['"Tea", said Mr. Li Jr.', "Is it hot (1/2 cup)?", "Tea prices"]
    assert brown.document.tags == "nn vbd np np np\nbez pps jj cd nn\nnn-hl nns-hl"
    assert brown.line_of("Is it") == 4
    assert read(BROWN, split="paragraphs").sentences[1] == "Is it hot (1/2 cup)? Tea prices"


def test_penn(read):
    penn = read(PENN)
    assert penn.sentences == ["The tea isn't $3/4.\"", "It rose."]
    assert penn.document.tags == "DT NN VBZ+RB CD\nPRP VBD"
    assert penn.line_of("rose") == 10


def test_conllu(read):
    french = read(CONLLU)
    assert french.sentences == ["Il boit du thé.", "Oui"]
    assert french.document.tags == "PRON VERB ADP+DET NOUN\nINTJ"
    assert french.line_of("du") == 4


def test_icame(read):
    icame = read(
        "A01 0010 #TEA PRICES# _LEEDS_ Mr& Li of the ~BBC\nA01 0020 said so. He\n"
        "A01 0030 left\nA02 0010 Rain fell.\n"
    )
    assert icame.sentences == ["Mr. Li of the BBC said so.", "He left", "Rain fell."]
    assert icame.document.place(icame.line_of("said")) == "A01 0020"


def test_notes_beside_a_tagged_corpus_are_skipped(read, zipped):
    corpus = read(
        zipped({"c/ca01": BROWN, "c/ca02": BROWN, "c/ca03": BROWN, "c/cats.txt": "ca01 news"}), "c.zip"
    )
    assert [document.name for document in corpus.documents] == ["ca01", "ca02", "ca03"]
    assert list(corpus.skipped) == ["cats.txt"]


@pytest.mark.parametrize("third", ["", "  1   "])
def test_icame_paragraphs_and_type_codes(read, third):
    lines = ["   {TEA} is <very> dear **h or", "12 pence at least   Rain fell on", "Leeds.", "   Who knew?"]
    text = "".join(f"A01 {10 * at:04}{third} {line}\n" for at, line in enumerate(lines, 1))
    paragraphs = ["TEA is very dear ... or 12 pence at least", "Rain fell on Leeds.", "Who knew?"]
    assert read(text).sentences == read(text, split="paragraphs").sentences == paragraphs
