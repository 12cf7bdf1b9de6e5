"""No holes and no labels: what is learnt reads as its writer's sentences."""

import pytest


@pytest.mark.parametrize(
    ("message", "learnt"),
    [
        ("@bo @cy thanks a lot", ["thanks a lot"]),
        ("@bo, you were right.", ["you were right."]),
        ("@bo is it raining?", ["is it raining?"]),
        ("What a sky! https://example.org/p", ["What a sky!"]),
        ("what a sky https://example.org/p", ["what a sky"]),
        ("Well done, @bo!", ["Well done!"]),
        ("It is true (https://example.org/p).", ["It is true."]),
        ("Fine bread #bakingpic.twitter.com/aB3", ["Fine bread #baking"]),
        ("Thanks to @bo for the jam! It set well.", ["It set well."]),
        ("It set well. I met @bo.", ["It set well."]),
        ("It set well. @bo is the best.", ["It set well."]),
        ("@bo's jam set well", []),
        ("dinner with @bo", []),
        ("enjoyed hosting @bo tonight", []),
        ("@bo hates cold toast.", []),
        ("@bo sounds good", ["sounds good"]),
        ("Finally watched https://example.org/p", []),
        ("We warmly recommend https://example.org/p", []),
        ("@bo look https://example.org/p fine bread", ["look fine bread"]),
        ("It is kept at <https://example.org/p>.", []),
        ("Recipe here: https://example.org/p", []),
        ("see https://example.org/p for more", []),
        ("tell your friend @bo about this", []),
        ('"@bo: your loaf is the best" Thanks!', ["Thanks!"]),
        ("So true. RT @bo: jam is good", ["So true."]),
    ],
)
def test_a_sentence_is_closed_up_or_not_learnt(read, message, learnt):
    rows = ["first row", message.replace('"', '""'), "last row"]
    table = read("text\n" + "".join(f'"{row}"\n' for row in rows), "a.csv")
    assert table.sentences == ["first row", *learnt, "last row"]
    assert table.line_of("last row") == 4


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.md", "It is `a + b` here."),
        ("a.md", "`a + b` is the sum."),
        ("a.md", r"The slope $\frac{a}{b}$ is small."),
        ("a.md", "The slope $x$ is small."),
        ("a.md", "Welcome to {{ site.title }} today."),
        ("a.html", "It is <code>a + b</code> here."),
        ("a.html", "It is <math><mi>x</mi></math> here."),
        ("a.html", r'It is <span class="math">\(x\)</span> here.'),
        ("a.rst", "It is :math:`x^2` here."),
        ("a.rst", "It is ``a + b`` here."),
        ("a.txt", r"It is \(x^2\) here."),
    ],
)
def test_code_and_formulas_take_their_sentence_along(read, name, text):
    post = read(f"It rained. {text}\nWe stayed in.", name)
    assert post.sentences == ["It rained.", "We stayed in."]
    assert post.line_of("We stayed") == 2


def test_plain_code_prices_and_lone_tags_are_words(read):
    sentences = ["Run make in ./docs now.", "It is $5 or $10.", "It is $$ and good.", "Put a <style> tag in."]
    text = "\n\n".join(["Run `make` in `./docs` now.", *sentences[1:], "So is $$ this."])
    assert read(text, "a.md").sentences == [*sentences, "So is $$ this."]


SPEECHES = ["The oven is cold.", "Then light it.", "I have no wood.", "Go and beg some."]


@pytest.mark.parametrize(
    "shape",
    [
        "{NAME}:\n{words}\n\n",
        "{Name}:\n{words}\n\n",
        "{NAME}.\n{words}\n\n[_Exit._]\n\n",
        "  {NAME}. {words}\n",
        "{NAME}\t{words}\n\n",
        "{Name}: {words}\n\n",
        "{Name}. {words}\n\nEnter a Boy.\n\n",
        "EXT. MILL - DAY\n\n        {NAME} (V.O.)\n    (softly)\n    {words}\n\nCUT TO:\n\n",
    ],
)
def test_a_play_gives_its_speeches(read, shape):
    names = ["Old Baker", "Miller"] * 2
    text = "".join(
        shape.format(NAME=n.upper(), Name=n, words=w) for n, w in zip(names, SPEECHES, strict=True)
    )
    assert read(text).sentences == SPEECHES


@pytest.mark.parametrize(("name", "shape"), [("a.txt", "{}\n{}\n\n"), ("a.md", "**{}**  \n{}\n\n")])
def test_lesser_speakers_and_plays_in_markdown(read, name, shape):
    names = ["BAKER", "MILLER", "First Boy", "BAKER"] * 2
    assert read("".join(map(shape.format, names, SPEECHES * 2)), name).sentences == SPEECHES * 2


def test_a_short_scene_and_a_screenplays_notes(read):
    assert read("ANA:\nCome in.\n\nBO:\nGo out.\n\nCY:\nStay.\n").sentences == [
        "Come in.",
        "Go out.",
        "Stay.",
    ]
    script = "Title: A\nAuthor: Ana\n\n/* Shut. */\n\nNORA\nCome in. [[Shut.]]\n\n= Shut.\n"
    assert read(script, "a.fountain").sentences == ["Come in."]


def test_a_shortcode_on_its_own_line_leaves_no_hole(read):
    assert read('{{< figure src="a" >}}\nIt rose 5%% today.', "a.md").sentences == ["It rose 5%% today."]


@pytest.mark.parametrize("label", ["3:{} ", "Mill 3:{}\t", "[3:{}] ", "{} ", "01:003:00{} "])
def test_verse_numbers_are_not_words(read, label):
    verses = [*SPEECHES, "And so he did."]
    assert read("".join(f"{label.format(n)}{one}\n" for n, one in enumerate(verses, 1))).sentences == verses


@pytest.mark.parametrize(
    "text",
    [
        "9:15 We woke.\n10:40 We ate.\n12:05 We left.",
        "2 cups of flour\n3 eggs and a half\n1 pinch of salt\n4 pears in syrup\n2 spoons of jam",
        "Apple: a fruit.\nBeet: a root.\nCress: a leaf.\nDill: a herb.",
        "Mr. Li came.\n\nMrs. Li left.\n\nMr. Li sat.\n\nMrs. Li stood.",
    ],
)
def test_what_only_looks_like_labels_stays(read, text):
    assert read(text).text.split() == text.split()


@pytest.mark.parametrize("label", ["[Chorus]", "[Verse 2: Ana]", "(Chorus)", "Chorus:", "[Refrão]"])
def test_the_parts_of_a_song_are_not_words(read, label):
    lines = ["The tide goes out", "And I stay in"]
    assert read(f"{label}\n{lines[0]}\n\n{label}\n{lines[1]}\n").sentences == lines


PAGE = (
    "The board met on Tuesday to talk about the old har-\n"
    "bour and its well-\nknown keeper. He had asked them for a new lamp and\n"
    "a coat of paint for the door. Nobody there spoke against\n"
)
MINUTES = [
    "The board met on Tuesday to talk about the old harbour and its well-known keeper.",
    "He had asked them for a new lamp and a coat of paint for the door.",
    "Nobody there spoke against the motion.",
]


@pytest.mark.parametrize(
    "furniture",
    [
        "\n{}\n\nTHE MINUTES\n\n",
        "\nPage {} of 9\n\n",
        "\n{} The Minutes\n\n",
        "- {} -\n\fThe Minutes\n",
        "The Minutes\nabout:blank {}/3\n\f",
        "  \n{} \n \n",
    ],
)
def test_page_numbers_and_running_heads_are_not_words(read, furniture):
    text = "".join(f"{PAGE}{furniture.format(page)}the motion.\n\n" for page in (1, 2, 3))
    minutes = read(text)
    assert minutes.sentences == MINUTES * 3
    assert text.split("\n")[minutes.line_of("the motion") - 1].lstrip("\f") == "the motion."


def test_a_hyphen_that_the_text_uses_elsewhere_stays(read):
    text = "They walked down to the shore and found a great heap of sea-\nweed there. The sea-weed was wet."
    assert read(text).text.count("sea-weed") == 2


def test_the_scraps_of_a_formula_are_not_words(read):
    prose = "The tide in the inner basin lags behind the open sea by about\nforty minutes. "
    text = f"{prose}We measured it for a year and found it to be\nh\n=\na cos\nwt\n(1)\n" * 3
    assert read(text).sentences == [prose.replace("\n", " ").strip()] * 3


def test_sentence_marks_are_boundaries(read):
    marked = read("<s> I am Sam </s> <s> Dr. No. He is\nhere </s>\n<s>Sam I am</s>")
    assert marked.sentences == ["I am Sam", "Dr. No. He is here", "Sam I am"]
    assert marked.line_of("Sam I am") == 3


def test_notes_quotes_and_ordinals(read):
    assert read("It froze.[n 2] It thawed.[a][when?]").sentences == ["It froze.", "It thawed."]
    assert read('"走吧。"他说。"好。"').sentences == ['"走吧。"', "他说。", '"好。"']
    german = ["Es kostet 2 Mrd. Euro.", "Es stammt aus dem frühen 18. Jahrhundert."]
    assert read(" ".join(german)).sentences == german
