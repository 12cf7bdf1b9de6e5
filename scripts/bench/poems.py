"""How long poems take once the dictionary is in. It is run inside Pyodide."""

from functools import partial
from statistics import median

from scripts.bench.measuring import Row, ms, show, timed
from wordquilt import Corpus, Model
from wordquilt.english.lexicon import lexicon
from wordquilt.verse.dictionary import dictionary
from wordquilt.verse.options import FormName

_TARGETS = {"haiku": 0.1, "sonnet": 2.0}  # seconds, in Pyodide
_SEEDS: dict[FormName, int] = {
    "haiku": 20,
    "couplet": 8,
    "quatrain": 8,
    "limerick": 5,
    "sonnet": 5,
    "acrostic": 5,
}
_FIRSTS = 3


def run_in_pyodide(title: str, novel: str) -> None:
    pack = Corpus.from_text(novel).to_bytes()
    opening, _ = timed(lambda: (dictionary(), lexicon()))
    headings = ["Form", "First poem, ms", "Later ones, ms", "Slowest, ms", "Target, ms"]
    show(f"Poems: {title}", headings, (_row(pack, form) for form in _SEEDS))
    print(f"\nOpening the word data took {ms(opening)} ms. The first two columns are medians.")


def _row(pack: bytes, form: FormName) -> Row:
    """A first poem is from a text that has just been opened. Each is timed with its lines' patches."""
    firsts = []
    for seed in range(_FIRSTS):
        model = Model(Corpus.from_bytes(pack, name="novel.quilt"), ahead=False)
        firsts.append(timed(partial(_write, model, form, seed))[0])
    later = [timed(partial(_write, model, form, _FIRSTS + seed))[0] for seed in range(_SEEDS[form])]
    slowest, target = max(firsts + later), _TARGETS.get(form)
    verdict = "" if target is None else ms(target) + " **missed**" * (slowest > target)
    return [form, ms(median(firsts)), ms(median(later)), ms(slowest), verdict]


def _write(model: Model, form: FormName, seed: int) -> object:
    poem = model.poem(form, seed=seed, acrostic="whale" if form == "acrostic" else None)
    return [line.patches for line in poem.lines]
