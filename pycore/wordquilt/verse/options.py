"""What a person can ask of a poem."""

from collections.abc import Sequence
from typing import Literal
from unicodedata import lookup, name, normalize

from wordquilt.errors import Named, WordquiltError
from wordquilt.generating.steering import PatchOptions, Steering
from wordquilt.options import option
from wordquilt.verse.forms import FORMS, Form, acrostic

MOST_LETTERS = 40
_MOST_GRAFTS = 20
_LONGEST_LINE = 200  # characters

FormName = Literal["haiku", "couplet", "quatrain", "limerick", "sonnet", "acrostic"]


class PoemOptions(PatchOptions):
    form: FormName | None = option(None, "the kind of poem: a haiku, unless an acrostic is asked for")
    acrostic: str | None = option(None, "spell this with the first letter of each line")
    count: int = option(1, "how many poems", least=0, most=1000)
    seed: int | None = option(None, "the same seed gives the same poems")
    contains: str | Sequence[str] | None = option(None, "include this word or phrase")
    about: str | None = option(None, "keep to the topic of this word, message or question")
    avoid: str | Sequence[str] | None = option(None, "leave out these words, with commas between them")
    weights: Sequence[float] | None = option(None, "each text's share, whatever its length", least=0)
    mix: bool = option(False, "take words from at least two of the texts")
    allow_slurs: bool = option(False, "allow slurs, and show them in passages")
    keep_lines: Sequence[str] = option(
        (), "each line's text in turn, to keep it; a blank one is written anew"
    )
    unlike: Sequence[str] = option((), "write none of these lines")
    recent: Sequence[str] = option((), "where there is a choice, write lines that are not like these")
    grafts: Sequence[str] = option((), "the words of kept lines that contains or about once put there")

    def check(self) -> None:
        lines = len(self.shape().slots)
        if len(self.keep_lines) > lines or any(len(line) > _LONGEST_LINE for line in self.keep_lines):
            raise WordquiltError(
                Named("keep_lines"),
                f" does not fit the poem: give up to {lines} lines of at most {_LONGEST_LINE} characters.",
                demand="keep_lines",
                relax={"keep_lines": None},
            )

        if len(self.grafts) > _MOST_GRAFTS:
            raise WordquiltError(
                Named("grafts"),
                f" has too many words: give up to {_MOST_GRAFTS}.",
                demand="grafts",
                relax={"grafts": None},
            )

    def steering(self) -> Steering:
        """Those of the options that sentences have too."""
        names = ("contains", "about", "avoid", "weights", "mix", "allow_slurs")
        return Steering(**{one: getattr(self, one) for one in names})

    def shape(self) -> Form:
        """The form, with an acrostic's letters in its lines."""
        if not self.acrostic and self.form != "acrostic":
            return FORMS[self.form or "haiku"]
        typed = normalize("NFC", (self.acrostic or "")[: 10 * MOST_LETTERS]).split()
        words = list(filter(None, ("".join(map(_opening, filter(str.isalpha, word))) for word in typed)))
        letters = "".join(words)
        if not 0 < len(letters) <= MOST_LETTERS:
            raise WordquiltError(
                "An acrostic spells a word: give ",
                Named("acrostic"),
                f" one of 1 to {MOST_LETTERS} letters.",
                demand="acrostic",
            )
        if not (form := FORMS.get(self.form or "")):
            return acrostic(words)
        if len(letters) != len(form.slots):
            raise WordquiltError(
                f"A {form.name} has {len(form.slots)} lines, and the word has {len(letters)} letters: try ",
                Named("form", "acrostic"),
                ", which has a line for each.",
                demand="form",
                relax={"form": "acrostic"},
            )
        slots = [slot._replace(initial=letter) for slot, letter in zip(form.slots, letters, strict=True)]
        return form._replace(slots=slots)


def _opening(letter: str) -> str:
    """A letter as it opens a word. Hebrew and Greek have other shapes for the end of one."""
    called = name(letter, "")
    return lookup(called.replace(" FINAL ", " ")) if called.startswith(("HEBREW", "GREEK")) else letter
