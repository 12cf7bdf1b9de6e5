"""Labels go, and the ordinary writing that looks like them stays."""

import pytest

LINES = ["The oven is cold.", "Then light it.", "I have no wood.", "Go and beg some.", "It is late.", "Run."]


def numbered(shape, lines=LINES):
    return "".join(shape.format(n=n, up="⁰¹²³⁴⁵⁶"[n], line=line) for n, line in enumerate(lines, 1))


@pytest.mark.parametrize(
    ("name", "shape"),
    [
        ("a.txt", "{n} {line} "),
        ("a.txt", "{up}{line} "),
        ("a.txt", "{n}. {line}\n"),
        ("a.txt", "Mil|3|{n}| {line}~\n"),
        ("a.txt", "{line} -- mill 3:{n}\n"),
        ("a.html", "<sup>{n}</sup>{line} "),
        ("a.html", "<p><sup>{n}&nbsp;</sup>{line}</p>"),
    ],
)
def test_verse_numbers_go_chapter_after_chapter(read, name, shape):
    assert read(numbered(shape) * 2, name).sentences == LINES * 2


def test_a_quantity_among_verses_stays(read):
    lines = [*LINES[:5], "He counted them, 40 sacks in all."]
    assert read(numbered("{n} {line} ", lines) * 2).sentences == lines * 2


@pytest.mark.parametrize(
    "text",
    [
        "1 leek\n2 carrots\n3 sticks of celery\n1 onion\n2 bay leaves\n1 lemon",
        "1 Large Egg\n2 Cups Of Plain Flour\n3 Pears\n4 Spoons Of Dark Rum\n5 Cloves\n6 Figs",
        numbered("{n} more ran off to the wood.\n"),
        numbered("{n} June\n{line}\n\n"),
        numbered("{n} juin\n{line}\n\n"),
        numbered("{n} June: {line}\n\n"),
        "Bridge\nTower\nGate\n\nHook\nLine\nSinker",
        "Fault: it leaks.\n\nCure: press [Stop] and wait.\n\nExit the shed at once.\n\n" * 3,
    ],
)
def test_quantities_dates_and_run_in_heads_stay(read, text):
    assert read(text).text.split() == text.split()


@pytest.mark.parametrize("names", [("Host", "Nora"), ("HOST", "NORA"), ("Q", "A")])
@pytest.mark.parametrize(
    "prose",
    [
        "Exit wounds heal slowly.",
        "Exit the ferry by the stern.",
        "Enter Lisbon from the south.",
        "Flourish is a big word.",
        "They told him [the mayor] to go.",
    ],
)
def test_an_interview_has_no_stage_directions(read, names, prose):
    text = f"{names[0]}: What then?\n\n{names[1]}: We left.\n\n{prose}\n\n" * 3
    assert read(text, "a.md").sentences == ["What then?", "We left.", prose] * 3


@pytest.mark.parametrize(
    "shape",
    [
        "{NAME} [sitting down]. {line}\n\n",
        "{NAME}: (softly) {line}\n\n",
        "{NAME}. (softly) {line}\n\n",
        "{NAME}, at the door.\n{line}\n\n",
        "{NAME} — {line}\n\n",
        "{NAME}  {line}\n",
        "{Name}\n{line}\n\n",
        "{NAME}. {line} [He sits.]\n\nExit {Name} with a lamp.\n\n",
        "SCENE I.\n\n{NAME}. {line}\n\nEnter several guests, wet.\n\n",
    ],
)
def test_the_ways_of_naming_a_speaker(read, shape):
    turns = zip(["Nora", "Old Tom"] * 3, LINES, strict=True)
    text = "".join(shape.format(NAME=name.upper(), Name=name, line=line) for name, line in turns)
    assert read(text).sentences == LINES


@pytest.mark.parametrize(
    "shape", ["Verse 1:\n{}\n\nChorus:\n{}\n", "VERSE\n{}\n\nCHORUS\n{}\n", "[00:01.50]{}\n[00:09.25] {}\n"]
)
def test_the_labels_and_times_of_a_song(read, shape):
    parts = ["The tide goes out\nand I stay in", "Oh the mud is deep\nand the boat is thin"]
    assert read(shape.format(*parts)).text == "\n".join(parts)
