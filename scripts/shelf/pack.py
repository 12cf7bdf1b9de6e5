"""Packs one corpus for the site, or makes its samples.

python scripts/shelf/pack.py pack FOLDER              FOLDER/order.json -> pack.quilt, lean.quilt, about.json
python scripts/shelf/pack.py samples FOLDER PACK...   FOLDER/request.json -> samples.json, of their blend
"""

import json
import sys
from pathlib import Path

from wordquilt import Corpus, WordquiltError, api
from wordquilt.corpus import CorpusOptions, Given
from wordquilt.jobs import finish

SAMPLES = 40
SEEDS_TRIED = 300
MOST_CHARACTERS = 170


def pack(folder: Path) -> None:
    order = json.loads((folder / "order.json").read_text("utf-8"))
    inputs = [
        Given(file["name"], Path(file["path"]).read_bytes()) if "name" in file else file["path"]
        for file in order["files"]
    ]
    corpus = finish(Corpus.loading(inputs, CorpusOptions(**order.get("options", {}))))
    summary = finish(api.summary(corpus))  # which chooses n, for the pack to keep
    # A book in many files is still one text, to a blend and to whatever is done for each text.
    corpus.retitle(order.get("title") or summary["title"])
    corpus.save(folder / "pack.quilt")
    corpus.save(folder / "lean.quilt", lean=True)
    authors = {document.author for document in corpus.documents}
    about = summary | {"author": authors.pop() if len(authors) == 1 else ""}
    (folder / "about.json").write_text(json.dumps(about), "utf-8")


def samples(folder: Path, packs: list[str]) -> None:
    """Replies to the page's own first request, so that a live sentence can take over from each unchanged."""
    texts = [Corpus.from_files(path) for path in packs]
    corpus = Corpus.blend(*texts) if len(texts) > 1 else texts[0]
    request = json.loads((folder / "request.json").read_text("utf-8")) | {"passages": True}
    chosen: dict[str, api.Reply] = {}
    spare: dict[str, api.Reply] = {}
    for seed in range(1, SEEDS_TRIED + 1):
        reply = finish(api.answer(corpus, "generate", request | {"seed": seed}))
        sentence = reply["sentences"][0]
        # A first sentence should fit a phone's screen, and show a seam or two.
        fits = len(sentence["text"]) <= MOST_CHARACTERS and len(sentence["patches"]) in (2, 3)
        (chosen if fits else spare)[sentence["text"]] = reply
        if len(chosen) == SAMPLES:
            break
    replies = [*chosen.values(), *spare.values()][:SAMPLES]
    (folder / "samples.json").write_text(
        json.dumps(replies, ensure_ascii=False, separators=(",", ":")), "utf-8"
    )


if __name__ == "__main__":
    try:
        if sys.argv[1] == "pack":
            pack(Path(sys.argv[2]))
        else:
            samples(Path(sys.argv[2]), sys.argv[3:])
    except WordquiltError as error:
        sys.exit(str(error))
