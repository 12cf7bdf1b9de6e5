"""Asking for a certain kind of sentence."""

import re

import pytest
from browser import made_texts as made
from browser.driving import address, generate, live, paste, settings_in, write_from_it
from playwright.sync_api import expect


def test_include_a_word(app):
    page = app("#corpus=moby-dick&seed=1")
    page.get_by_label("Include a word").fill("harpoon")
    page.keyboard.press("Enter")
    assert "harpoon" in live(page).lower()
    assert "harpoon" in generate(page).lower()
    assert address(page)["contains"] == "harpoon"


def test_a_misspelt_word_is_mended_with_one_click(app):
    page = app("#corpus=moby-dick&seed=1&contains=harpoom")
    page.get_by_role("button", name="Use “harpoon”").click()
    assert "harpoon" in live(page).lower()
    expect(page.get_by_label("Include a word")).to_have_value("harpoon")
    expect(page.get_by_role("alert")).to_have_count(0)


def test_a_failure_names_the_controls_and_leaves_the_visitors_words_alone(app):
    page = app("#corpus=moby-dick&seed=1&contains=smartphone")
    expect(page.get_by_role("alert")).to_contain_text("which “Include a word” asks for")
    app("#corpus=moby-dick&seed=1&n=3&start=the&contains=end&avoid=end")
    expect(page.get_by_role("alert")).to_contain_text("meets “Avoid: end”")
    expect(page.get_by_role("alert")).to_contain_text("together with “Include a word” and “Start with”:")


def test_a_kind_of_token_is_chosen_in_plain_words(app):
    page = app("#corpus=moby-dick&seed=1")
    page.get_by_text("More options").click()
    page.get_by_label("Read as").select_option(label="Plain words")
    assert address(page)["tokens"] == "folded"
    assert live(page).islower()
    page.get_by_text("More options").click()


def test_an_impossible_demand_is_relaxed_with_one_click(app):
    page = app("#corpus=moby-dick&seed=1&n=100")
    page.get_by_role("alert").get_by_role("button", name="Try n =").click()
    expect(page.get_by_role("alert")).to_have_count(0)
    expect(page.locator(".hem")).to_contain_text(f"At n = {address(page)['n']},")


def test_folded_options_apply_together_and_reset(app):
    page = app("#corpus=moby-dick&seed=2")
    page.get_by_text("More options").click()
    page.get_by_label("Start with").fill("the whale")
    page.get_by_label("Most words").fill("12")
    sentence = generate(page)
    assert sentence.lower().lstrip('“"').startswith("the whale")
    assert len(sentence.split()) <= 12
    page.get_by_role("button", name="Reset these options").click()
    assert settings_in(page) == {"corpus", "seed"}
    expect(page.get_by_label("Start with")).to_have_value("")


def test_a_wrong_value_in_the_address_is_explained_and_can_be_dropped(app):
    page = app("#corpus=moby-dick&seed=3&max_words=many")
    expect(page.get_by_role("alert")).to_contain_text("“Most words” cannot be 'many'")
    page.get_by_role("button", name="Drop “Most words”").click()
    expect(page.get_by_role("alert")).to_have_count(0)
    assert "max_words" not in address(page)


def test_keep_up_to_a_word_and_go_on_differently(app):
    page = app("#corpus=moby-dick&n=3&start=it+was+the&seed=4")
    before = live(page)
    page.locator(".word").nth(2).click()
    for _ in range(2):
        page.get_by_role("button", name="Keep up to").click()
        expect(page.locator("[data-sentence]")).not_to_have_text(before)
        after = live(page)
        assert re.findall(r"\w+", after)[:3] == re.findall(r"\w+", before)[:3]
        before = after
    generate(page)
    assert "keep" not in address(page)


def test_a_batch_is_copied_and_downloaded(app):
    page = app("#corpus=moby-dick&seed=5&contains=sea")
    page.get_by_text("Many at once").click()
    page.get_by_label("How many").fill("30")
    page.get_by_role("button", name="Write them").click()
    with page.expect_download() as download:
        page.get_by_role("button", name="Download").click()
    text = download.value.path().read_text("utf-8")
    assert len(set(text.splitlines())) == 30
    assert all("sea" in line.lower() for line in text.splitlines())
    page.get_by_role("button", name="Copy all").click()
    assert page.evaluate("navigator.clipboard.readText()") == text


def batch(page):
    page.get_by_role("button", name="Write them").click()
    sentences = page.get_by_label("The sentences")
    expect(sentences).to_have_value(re.compile("."))
    return sentences.input_value().lower().splitlines()


def test_every_button_acts_on_what_is_typed_and_an_old_batch_says_so(app):
    expect(app("#view=texts").get_by_role("heading", name="Your texts")).to_be_visible()  # closes the folds
    page = app("#corpus=moby-dick&n=3&start=it+was&seed=4")
    live(page)
    page.get_by_text("Many at once").click()
    page.get_by_label("Include a word").fill("ship")
    assert ["ship" in line for line in batch(page)] == [True] * 20
    old = page.get_by_text("written with other settings")
    expect(old).to_have_count(0)
    page.get_by_label("Include a word").fill("boat")
    expect(old).to_be_visible()
    page.locator(".word").nth(1).click()
    page.get_by_role("button", name="Keep up to").click()
    assert "boat" in live(page).lower()
    assert all("boat" in line for line in batch(page))
    expect(old).to_have_count(0)

    page.get_by_text("More options").click()
    page.get_by_label("Avoid").fill("the")
    page.get_by_label("Include a word").fill("harpoom")
    page.get_by_role("button", name="Reset these options").click()
    expect(page.get_by_label("Avoid")).to_have_value("")
    page.get_by_label("Most words").fill("15")
    page.get_by_role("button", name="Use “harpoon”").click()
    assert address(page).items() >= {"contains": "harpoon", "max_words": "15"}.items()


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ("max_words=0", "“Most words” cannot be 0"),
        ("min_words=9&max_words=3", "“Fewest words.*“Most words"),
        ("max_chars=2&min_words=5", "“Most characters"),
        ("contains=whael", "did you mean .whale."),
        ("contains=max_words", "word .max_words., which “Include a word” asks for"),
        ("contains=%25", "try another word"),
        ("weights=1,2,3", "“Shares”"),
    ],
)
def test_no_message_has_pythons_names(app, settings, message):
    alert = app(f"#corpus=moby-dick&seed=1&{settings}").get_by_role("alert")
    expect(alert).to_contain_text(re.compile(message))
    assert not re.search(r"[^'‘“]\b[a-z]+_[a-z]|''", alert.inner_text())


def test_a_note_names_a_text_by_its_title(app):
    page = app("#corpus=moby-dick,sotu-obama&mix=false&seed=1&start=Ahab")
    live(page)
    expect(page.get_by_role("main")).not_to_contain_text(re.compile(r"Text \d"))
    if not page.get_by_label("How many").is_visible():
        page.get_by_text("Many at once").click()
    batch(page)
    expect(page.locator("wq-batch")).to_contain_text("Obama’s State of the Union")


@pytest.mark.parametrize(
    ("typed", "asked", "word"),
    [
        ("Do you like my smartphone, or a harpoon?", "about", "harpoon"),
        ("harpoon?", "about", "harpoon"),
        ('"white whale"', "contains", "white whale"),
    ],
)
def test_the_box_takes_a_question_or_a_quoted_phrase(app, typed, asked, word):
    page = app("#corpus=moby-dick&seed=1&contains=sea")
    page.get_by_label("ask a question").fill(typed)
    assert word in generate(page).lower()
    assert settings_in(page) == {"corpus", "seed", asked}
    expect(page.get_by_label("ask a question")).to_have_value(typed)


def test_a_paragraph_is_several_sentences_until_generate_is_pressed(app):
    page = app("#corpus=moby-dick&seed=1")
    page.get_by_role("button", name="A paragraph").click()
    expect(page.locator(".hem")).to_contain_text("4 sentences")
    assert len(re.findall(r"[.!?]\W*( |$)", live(page))) >= 4
    expect(page.locator(".word.loose")).to_have_count(0)
    generate(page)
    assert settings_in(page) == {"corpus", "seed"}


def test_stride_and_runs_of_letters_are_offered_only_by_an_address(app):
    page = app("#corpus=moby-dick&seed=1")
    expect(page.get_by_label("Read as")).not_to_contain_text("a–z")
    expect(page.get_by_label("Stride")).to_have_count(0)
    app("#corpus=moby-dick&seed=1&n=2&stride=2&tokens=az")
    assert re.fullmatch("[a-z ]+", generate(page))
    assert address(page).items() >= {"stride": "2", "tokens": "az"}.items()
    expect(page.get_by_label("Stride")).to_have_value("2")


def test_on_a_phone_what_enter_or_a_link_brings_comes_into_view(new_page, site):
    page = new_page(viewport={"width": 360, "height": 480})
    page.goto(f"{site.url}#seed=1")
    first = live(page)
    page.get_by_text("More options").click()
    for words, result in [("12", "[data-sentence=live]"), ("0", ".failure"), ("9", "[data-sentence=live]")]:
        page.get_by_label("Read as").scroll_into_view_if_needed()
        page.get_by_label("Most words").fill(words)
        page.keyboard.press("Enter")
        expect(page.locator(".cloth .progress")).to_have_count(0)
        expect(page.locator(result)).to_be_in_viewport(ratio=0.95)
    page.get_by_role("link", name=first).click()
    expect(page.locator("[data-sentence]")).to_be_in_viewport(ratio=0.95)


def test_trace_takes_one_sentence_of_a_paragraph(app):
    page = app("#corpus=moby-dick&paragraph=true&seed=3")
    paragraph = live(page)
    for word, has_it in ((None, paragraph.startswith), (-1, paragraph.endswith)):
        app("#corpus=moby-dick&paragraph=true&seed=3")
        live(page)
        if word:
            page.locator("[data-sentence] .word").nth(word).click()
        page.get_by_role("link", name="Trace").click()
        expect(page.get_by_text("This was sewn at chosen seams")).to_be_visible()
        traced = page.get_by_label("A sentence: this one").input_value()
        assert has_it(traced)
        assert 0 < len(traced) < len(paragraph)


def test_what_was_typed_for_ones_own_text_stays_behind_with_it(app):
    page = app("#corpus=moby-dick&seed=1")
    paste(page, made.prose())
    write_from_it(page)
    page.get_by_label("Include a word").fill("ferryman")
    page.get_by_text("More options").click()
    page.get_by_label("Start with").fill("My neighbour")
    page.get_by_role("combobox", name="Text").select_option("moby-dick")
    page.get_by_label("Order n").select_option("2")
    assert settings_in(page) <= {"corpus", "seed", "n"}


def test_a_word_that_is_only_typed_goes_to_embed(app):
    page = app("#corpus=moby-dick&seed=1")
    page.get_by_label("Include a word").fill("harpoon")
    page.get_by_role("navigation", name="Main").get_by_role("link", name="Embed").click()
    assert address(page)["contains"] == "harpoon"
