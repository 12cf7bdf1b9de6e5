"""What a model's word vectors tell: the field of meaning that a noun is in, and which words can be verbs."""

from collections.abc import Callable
from typing import Any

# A field's letter, and its examples. The tagger knows the first as that of people.
_EXAMPLES = {
    "p": "man woman boy girl friend father sister king servant doctor stranger sailor farmer user people",
    "a": "dog horse bird whale fox cat fish sheep mouse wolf",
    "b": "hand face eye arm shoulder finger lips hair foot head",
    "h": "house room door window kitchen wall floor stairs castle inn",
    "l": "river forest sea hill road town field island shore country garden",
    "n": "sun wind rain sky moon fire smoke darkness storm air",
    "t": "box bottle knife hat coat chair rope bag pot lamp stone boat",
    "f": "bread meat butter wine soup sugar salt apple cake onions",
    "w": "morning night day week year hour moment summer minutes evening",
    "s": "letter word story question answer book speech report message remark",
    "e": "joy fear anger surprise love sorrow pride hope kindness courage",
    "v": "journey visit battle meeting marriage attack arrival adventure accident death",
    "i": "idea reason fact problem purpose difference principle case matter way",
    "d": "development improvement effort process progress change work use growth",
    "m": "money price cost tax income dollars wages debt",
    "g": "government company family community team nation army society committee",
    "c": "software code system program tool library function feature interface data",
    "q": "number amount part half dozen piece pound rest lot bit",
}
_NEAR_ENOUGH = 0.35
_COMMON = 70_000  # vectors, which come in order of frequency


def field_finder(vocabulary: Any) -> Callable[[str], str]:
    """From a noun to its field, or to nothing if it is near none."""

    def direction(vector: Any) -> Any:
        return vector / ((vector @ vector) ** 0.5 or 1)

    examples = {
        field: [direction(vocabulary[word].vector) for word in words.split()]
        for field, words in _EXAMPLES.items()
    }

    def field_of(noun: str) -> str:
        vector = direction(vocabulary[noun].vector)
        nearness = {field: sorted(vector @ one for one in some)[-3:] for field, some in examples.items()}
        best = max(nearness, key=lambda field: sum(nearness[field]))
        return best if sum(nearness[best]) > 3 * _NEAR_ENOUGH else ""

    return field_of


def verbs_in(vocabulary: Any) -> dict[str, str]:
    """The tags of each form of the commoner regular verbs: words with vectors for -s, -ed and -ing.

    Old books lack `compile`, and never use `ship` as a verb.
    """
    rows = {vocabulary.strings[key]: row for key, row in vocabulary.vectors.key2row.items()}
    forms: dict[str, str] = {}
    for word in sorted(rows):
        if not (word.isascii() and word.isalpha() and word.islower() and len(word) > 2):
            continue
        third = word[:-1] + "ies" if word[-1] == "y" and word[-2] not in "aeou" else word + "s"
        third = word + "es" if word.endswith(("s", "x", "sh", "ch")) else third
        for stem in (word.removesuffix("e"), word + word[-1]):
            past = third[:-1] + "d" if third.endswith("ies") else stem + "ed"
            if max(rows.get(form, _COMMON) for form in (word, third, past, stem + "ing")) < _COMMON:
                forms |= {word: "VFN", third: "FP", past: "ETJ"}
    return forms
