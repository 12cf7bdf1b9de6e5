"""The homework on the page gives what the library gives."""

import pytest
from browser.driving import address
from browser.lab_driving import (
    assert_usable,
    bundled,
    cells,
    column,
    downloaded,
    figures,
    open_lab,
    own_text,
    press,
    saved,
    settled,
)
from playwright.sync_api import expect

from wordquilt import Corpus, analysis

SAM = "I am Sam\nSam I am\nI do not like green eggs and ham"


@pytest.fixture(scope="module")
def moby(site_folder, manifest):
    return bundled(site_folder, manifest, "moby-dick")


@pytest.fixture(scope="module")
def sam():
    return Corpus.from_text(SAM)


def test_interpolation_and_backoff_take_only_their_own_settings(app, sam):
    page = open_lab(app, "score", corpus=own_text(app, SAM), text="I do am", k=0.5, discount=0.5, orders=2)
    page.get_by_label("Smoothing").select_option("interpolated")
    settled(page, "score").get_by_text("More settings", exact=True).click()
    page.get_by_label("Weights").fill("0.1, 0.3, 0.6")
    expected = analysis.score(sam, text="I do am", smoothing="interpolated", weights=[0.1, 0.3, 0.6])
    assert (
        figures(press(page, "Score", "score"))["log₁₀ probability"] == f"−{-expected.log10_probability:.3f}"
    )
    expect(page.locator(".weights")).to_contain_text("λ3 = 0.6")
    page.get_by_label("Smoothing").select_option("stupid-backoff")
    expected = analysis.score(sam, text="I do am", smoothing="stupid-backoff")
    rows = downloaded(settled(page, "score"), "Probabilities")
    assert column(rows, "Score") == [row.probability for row in expected.rows]
    expect(page.locator(".lab")).to_contain_text("These scores are not probabilities")


def test_a_test_file_is_scored_whole_and_its_words_stay_out_of_the_address(app, moby):
    text = "The whale sang in the café. Nobody had a zebra for the captain.\n\n" * 200
    page = open_lab(app, "score", orders=2)
    file = {"name": "test.txt", "mimeType": "text/plain", "buffer": text.encode("utf-16")}
    page.locator(".lab input[type=file]").set_input_files(file)
    expected = analysis.score(moby, file=Corpus.from_text(text))
    expect(page.locator(".figures")).to_contain_text(f"{expected.predictions:,}")
    assert figures(settled(page, "score"))["Unseen words"] == f"{expected.unseen:,}"
    assert column(downloaded(page, "Sentences"), "log₁₀ probability") == pytest.approx(
        [one.log10_probability for one in expected.sentences]
    )
    assert_usable(page)
    page.locator(".lab td.lead").get_by_role("link", name="sang").first.click()
    assert "sang" not in str(address(settled(page, "find")))


def test_an_address_whose_test_file_is_gone_offers_a_way_out(app):
    page = open_lab(app, "score", file="own_000000000000", orders=2)
    expect(page.get_by_role("alert")).to_contain_text("choose its file again")
    page.get_by_role("alert").get_by_role("button").click()
    assert "Perplexity" in figures(settled(page, "score"))


def test_the_bigram_table(app, moby):
    page = open_lab(app, "bigrams", text="the white whale", smoothing="add-k", k=0.5)
    expected = analysis.bigrams(moby, text="the white whale", smoothing="add-k", k=0.5).rows
    assert cells(page, "Counts")[2] == [
        "white",
        *(f"{one:,}" for one in [*expected[2].counts, expected[2].total]),
    ]
    assert column(downloaded(page, "Probabilities"), "whale") == [row.probabilities[2] for row in expected]
    assert column(downloaded(page, "Adjusted counts"), "(end)") == [row.adjusted[3] for row in expected]
    assert_usable(page)


def test_the_likeliest_sentences(app, moby):
    page = open_lab(app, "likeliest", n=3)
    assert [
        (row["Sentence"], float(row["Probability"])) for row in downloaded(page, "Likeliest sentences")
    ] == [(row.text, pytest.approx(row.probability)) for row in analysis.likeliest(moby, n=3).rows]
    assert_usable(page)


def test_the_arpa_file(app, sam):
    page = open_lab(app, "arpa", corpus=own_text(app, SAM), n=2)
    assert saved(page, "Download 2-gram.arpa") == ("2-gram.arpa", analysis.arpa(sam, n=2).encode())
    assert_usable(page)


def test_stars_in_the_concordance(app, moby):
    page = open_lab(app, "find")
    page.get_by_label("Word or phrase").fill("the * whal*")
    expected = analysis.find(moby, text="the * whal*")
    assert cells(press(page, "Find", "find"), "Matches") == [
        [" ".join(one.ngram), f"{one.count:,}"] for one in expected.matches
    ]
    expect(press(page, "Find", "find").locator(".finding")).to_contain_text(f"{expected.count:,} places")
    assert_usable(page)


def test_the_concordance_shows_a_typed_mark_as_the_sentences_start(app, moby):
    finding = open_lab(app, "find", text="<s> the whale").locator(".finding")
    places = analysis.find(moby, text="the whale", opening=True).count
    expect(finding).to_contain_text(f"start the whale stands in {places} places")


def test_structure_says_when_the_tags_are_its_own(app, moby):
    page = open_lab(app, "structure", orders=2, count=50)
    expect(page.locator(".finding")).to_contain_text("from the generator’s tagger")
    expected = analysis.structure(moby, orders=2, count=50, seed=1).rows
    assert column(downloaded(page, "Verbs a sentence"), "No verb") == [row.no_verb for row in expected]
    page = open_lab(app, "structure", corpus=own_text(app, "Il boit du thé. Elle dort encore."))
    expect(page.locator(".lab")).to_contain_text("can tag only English")
