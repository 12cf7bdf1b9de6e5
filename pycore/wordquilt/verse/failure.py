"""Why there is no poem, and what would work."""

from collections.abc import Iterator, Mapping

from wordquilt.errors import Named, Part, WordquiltError
from wordquilt.verse.brief import Brief
from wordquilt.verse.finding import places_of
from wordquilt.verse.stock import Draft

_NARROWING = ("keep_lines", "unlike", "contains", "avoid", "mix", "weights")
# The words of prose that each form can count on, the hardest first.
ENOUGH = {"sonnet": 30_000, "limerick": 30_000, "quatrain": 10_000, "couplet": 8000, "haiku": 1000}


def check(brief: Brief) -> None:
    """Raise an error for what can be seen to be impossible."""
    form = brief.form
    if form.name != "acrostic" and not any(brief.english):
        raise WordquiltError(
            f"A {form.name} needs English sentences, and this text does not seem to have them: try ",
            Named("form", "acrostic"),
            ", which works in any language.",
            demand="form",
            relax={"form": "acrostic"},
        )
    for letter in dict.fromkeys(slot.initial for slot in form.slots if slot.initial):
        if not next(places_of(brief, letter, lambda: 0), 0):
            raise WordquiltError(
                f"No word of the text starts with {letter!r}: give ",
                Named("acrostic"),
                " a word without that letter, or use another text.",
                demand="acrostic",
                relax={"acrostic": (brief.options.acrostic or "").replace(letter, "").strip() or None},
            )
    if not all(any(map(str.isalnum, "".join(phrase.words))) for phrase in brief.request.contains):
        raise WordquiltError(
            "A poem has its own punctuation: give ", Named("contains"), " a word.", demand="contains"
        )
    for phrase in brief.request.contains:
        if brief.avoids("".join(tokens[0] for tokens in phrase.pattern)):
            raise WordquiltError(
                Named("contains"),
                " asks for a word that ",
                Named("avoid"),
                " leaves out: change one of them.",
                demand="avoid",
                relax={"avoid": None},
            )


def check_kept(brief: Brief, kept: Mapping[int, Draft]) -> None:
    """Likewise, for a kept line that others would have to rhyme with."""
    slots = brief.form.slots
    for number, draft in kept.items():
        partners = {other for other, slot in enumerate(slots) if slot.rhyme == slots[number].rhyme != ""}
        if partners - kept.keys() and not draft.sound.rhyme:
            raise WordquiltError(
                f"No rhyme is known for the end of line {number + 1}: change it, or leave it out of ",
                Named("keep_lines"),
                ".",
                demand="keep_lines",
                relax={"keep_lines": None},
            )


def relaxations(brief: Brief) -> Iterator[dict[str, object]]:
    """Changes of options that may give a poem, the smallest first."""
    options, names = brief.options, list(ENOUGH)
    narrowing = [name for name in _NARROWING if getattr(options, name)]
    for name in narrowing:
        yield {name: None}
    plain: dict[str, object] = dict.fromkeys(narrowing)
    if len(narrowing) > 1:
        yield plain
    if brief.form.name == "acrostic":
        return
    if options.acrostic:
        yield {"form": "acrostic"}
    else:
        yield from (plain | {"form": name} for name in names[names.index(brief.form.name) + 1 :])


def failure(brief: Brief, stuck: int, relax: dict[str, object]) -> WordquiltError:
    """`relax` has been seen to give a poem, unless it is empty. No line was found for the one `stuck`."""
    form, options = brief.form, brief.options
    if relax and "form" not in relax:
        demand = next(iter(relax))
        if demand == "keep_lines":
            cause: list[Part] = ["No other lines were found to go with those that are kept: keep fewer"]
        else:
            cause = [f"No {form.name} was found that meets ", Named(demand, getattr(options, demand))]
            cause += [": change it or leave it out"]
        return WordquiltError(*cause, ".", demand=demand, relax=relax)
    fix: list[Part] = ["try ", Named("form", relax["form"]), ", or "] if relax else []
    if options.acrostic:
        letter = form.slots[stuck].initial
        return WordquiltError(
            f"The text has too few new lines that start with {letter!r}: ",
            *fix,
            "give another word or more text.",
            demand="acrostic",
            relax=relax,
        )
    words = sum(
        text.end - text.start - len(text.openings)
        for text, share in zip(brief.texts, brief.english, strict=True)
        if share
    )
    enough = ENOUGH[form.name]
    if words < enough:
        cause, more = (
            [f"The text is too small for a {form.name}, at {words:,} words: "],
            f"about {enough:,} words",
        )
    else:
        cause, more = [f"The text has too few plain sentences for a {form.name}: "], "prose, such as a novel"
    return WordquiltError(*cause, *fix, f"give it {more}.", demand="form", relax=relax)
