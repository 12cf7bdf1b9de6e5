"""`python -m scripts.english` writes words.txt and slurs.txt in pycore/wordquilt/english."""

import sys
from pathlib import Path

import spacy

from scripts.bench import texts
from scripts.english import slurs
from scripts.english.fields import field_finder, verbs_in
from scripts.english.labels import labelled
from scripts.english.learning import learnt, written
from wordquilt import Corpus

# Sherlock Holmes, Alice and a cookery book. The other books are left for judging the result.
_BOOKS = ("pg1661.txt", "pg11.txt", "pg22114.txt")
_FOLDER = texts.ROOT / "pycore/wordquilt/english"


def main(books: Path) -> None:
    addresses = sorted(texts.DATASETS.glob("datasets-sotu/data/*.txt"))
    corpora = [
        Corpus.from_text(texts.moby_dick()),
        Corpus.from_files(*(path for path in addresses if path.name >= "1930")),
        Corpus.from_files(*(books / name for name in _BOOKS)),
    ]
    sentences = [one for corpus in corpora for one in corpus.sentences() if len(one) < 400]
    model = spacy.load("en_core_web_lg", exclude=["ner", "lemmatizer"])
    docs = model.pipe(one.replace("’", "'").replace("_", "") for one in sentences)
    lexicon = learnt([list(labelled(doc)) for doc in docs], field_finder(model.vocab), verbs_in(model.vocab))
    (_FOLDER / "words.txt").write_text(written(lexicon), "utf-8")
    (_FOLDER / "slurs.txt").write_text(slurs.written(), "utf-8")


main(Path(sys.argv[1]))
