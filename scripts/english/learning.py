"""Labelled sentences -> the word list, the endings for unknown words, and the rules. All are plain counts."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import pairwise

from wordquilt.english.lexicon import Lexicon
from wordquilt.english.tagger import AFTER, HELPERS, word_of
from wordquilt.english.tags import ending_of, word_and_mark

Labelled = Sequence[Sequence[tuple[str, str]]]

_HELPERS = {
    word: field
    for field, words in {
        "B": "be am is are was were been being isn't aren't wasn't weren't I'm you're we're they're",
        "H": "have has had having haven't hasn't hadn't I've you've we've they've",
        "X": "can could may might must shall should will would do does did cannot can't couldn't don't "
        "doesn't didn't won't wouldn't shouldn't I'll you'll we'll they'll he'll she'll it'll Let's let's",
    }.items()
    for word in words.split()
}
_OWN_CLASS = 60  # so many of the commonest words with several tags get rules of their own
_RARE = 4  # words seen this often or less stand for those that were never seen
_SURE = 0.65  # below this share, a rule that tells a finite verb from something else gives "?"


def learnt(sentences: Labelled, field_of: Callable[[str], str], verbs: Mapping[str, str]) -> Lexicon:
    seen = _tags_by_word(sentences)
    lexicon = Lexicon({}, {}, {})
    _learn_endings(lexicon, seen)
    doubtful = [
        word for word in sorted(seen, key=lambda word: -seen[word].total()) if len(_class(seen[word])) > 1
    ]
    own = set(doubtful[:_OWN_CLASS])
    words = {}
    for word in sorted(seen.keys() | verbs.keys()):
        tags = seen[word] or Counter(verbs[word][0] * 2)
        kinds = _class(tags, verbs.get(word) or lexicon.entry(word)[0])
        field = _HELPERS.get(word) or (field_of(word) if set(kinds) & set("NP") and tags.total() > 2 else "")
        entry = (f"{kinds}:{word}" if word in own else kinds, field)
        if (
            tags.total() > 50
            or word in _HELPERS
            or (
                (tags.total() > 1 or word in verbs) and not word[0].isupper() and entry != lexicon.entry(word)
            )
        ):
            words[word] = entry
    lexicon.words.update(words)
    _learn_rules(lexicon, sentences)
    return lexicon


def _tags_by_word(sentences: Labelled) -> dict[str, Counter[str]]:
    seen: dict[str, Counter[str]] = defaultdict(Counter)
    for sentence in sentences:
        for at, (token, tag) in enumerate(sentence):
            word = word_and_mark(token)[0]
            is_name = tag == "M" and word[:1].isupper()
            if word and tag != "?" and not (at == 0 and is_name):
                keeps_capital = word[:2] in ("I", "I'") or (at and word[0].isupper())
                seen[word if keeps_capital else word.lower()]["N" if tag == "M" and not is_name else tag] += 1
    return seen


def _class(tags: Counter[str], guess: str = "") -> str:
    """The tags that have a fair share. The fewer the sightings, the more a guess from the ending counts."""
    counts = Counter({tag: 5 * times for tag, times in tags.items()})
    for tag in guess if tags.keys() & set(guess) else "":
        counts[tag] += 4
    kinds = [tag for tag, times in counts.most_common(3) if times >= 0.025 * counts.total()]
    return kinds[0] + "".join(sorted(kinds[1:]))


def _learn_endings(lexicon: Lexicon, seen: dict[str, Counter[str]]) -> None:
    by_ending: dict[str, Counter[str]] = defaultdict(Counter)
    for word, tags in seen.items():
        if tags.total() <= _RARE:
            for ending in set(ending_of(word)):
                by_ending[ending].update(tags.keys())
    for ending in sorted(by_ending, key=lambda ending: (len(ending), ending)):
        tags = by_ending[ending]
        # Words that old books lack are mostly nouns, whatever verbs end like them.
        likely = Counter({tag: times for tag, times in tags.items() if times > 0.06 * tags.total()})
        if ending[0] == "a" and likely.keys() & set("FV"):
            likely["P" if ending[-1] == "s" else "N"] += likely["F"] + likely["V"] + 1
        kinds = _class(likely)
        shorter = [ending[0] + ending[start:] for start in range(2, len(ending) + 1)]
        if not shorter or (
            tags.total() >= 15 and (kinds, "") != next(filter(None, map(lexicon.endings.get, shorter)))
        ):
            lexicon.endings[ending] = kinds, ""


def _learn_rules(lexicon: Lexicon, sentences: Labelled) -> None:
    """A rule is kept if it puts right, a few times or more, what the wider rules would give."""
    cases = list(_cases(lexicon, sentences))
    for level in (2, 1, 0):
        tags: dict[tuple[str, ...], Counter[str]] = defaultdict(Counter)
        for keys, tag in cases:
            tags[keys[level:]][tag] += 1
        for keys, counts in tags.items():
            usual = next(filter(None, map(lexicon.rules.get, keys[1:])), keys[-1][0])
            best, times = counts.most_common(1)[0]
            is_finite = sum(counts[tag] for tag in "FTYC") / counts.total()
            if counts.total() >= 6 and 1 - _SURE < is_finite < _SURE and level == 0:
                lexicon.rules[keys[0]] = "?"
            elif best != usual and times - counts[usual] >= 2:
                lexicon.rules[keys[0]] = best


def _cases(lexicon: Lexicon, sentences: Labelled) -> Iterator[tuple[tuple[str, ...], str]]:
    """For each word that has several tags, the keys that `tagged` looks up, and the tag that it had."""
    for sentence in sentences:
        words = [word_of(lexicon, token, at == 0) for at, (token, _) in enumerate(sentence)]
        afters = [mark + after[0][:2] for (_, mark, _), after in pairwise(words)] + ["."]
        before, has_verb = ". ", "-"
        for (kinds, mark, field), after, (_, tag) in zip(words, afters, sentence, strict=True):
            if len(kinds) == 1:
                tag = kinds
            elif tag != "?":
                context = f"{kinds} {before}{has_verb}"
                yield (context + after, context, kinds), tag
            has_verb = "-" if mark == ";" else AFTER.get(tag, has_verb)
            if field in HELPERS or tag != "R" or mark != " ":
                before = (field if field in HELPERS else tag) + mark


def written(lexicon: Lexicon) -> str:
    """The file that `lexicon.parsed` reads."""
    lines = ["Made by scripts/english, and model-labelled. Do not edit it."]
    for name, table in lexicon._asdict().items():
        by_value = defaultdict(list)
        for key, value in table.items():
            by_value[value if isinstance(value, tuple) else (value,)].append(key)
        lines += ["\t".join([name, *value, *sorted(keys)]) for value, keys in sorted(by_value.items())]
    return "\n".join(lines) + "\n"
