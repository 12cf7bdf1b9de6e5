"""Each view of the lab on a novel: its figures are the library's, and its links keep them so."""

import re

import pytest
from browser.driving import accessibility_faults, address, live
from browser.lab_driving import (
    HOMEWORK,
    VIEWS,
    assert_usable,
    bundled,
    cells,
    column,
    downloaded,
    figures,
    open_lab,
    own_text,
    press,
    settled,
    tab,
    table,
)
from playwright.sync_api import expect

from wordquilt.analysis import find, held_out, ngrams, score, stats, trace


@pytest.fixture(scope="module")
def moby(site_folder, manifest):
    return bundled(site_folder, manifest, "moby-dick")


def test_the_front_page_leads_to_every_view(app):
    page = app()
    page.get_by_role("link", name="Lab", exact=True).click()
    links = page.locator(".contents a")
    expect(links).to_have_count(len(VIEWS + HOMEWORK))
    assert [link.get_attribute("href") for link in links.all()] == [
        f"#view={view}&corpus=moby-dick" for view in VIEWS + HOMEWORK
    ]
    assert page.locator(".lab a").first.text_content() == "Open the lesson"
    assert accessibility_faults(page) == []
    page.get_by_role("link", name="Zipf’s law").click()
    assert cells(settled(page, "counts"), "Commonest 1-grams")[0][0] == "the"


def test_the_first_screen_links_to_the_trace_of_its_sentence(app):
    page = app("#n=3&seed=5")
    text = live(page)
    patches = page.locator(".passage").count()
    page.get_by_role("link", name="Trace").click()
    settled(page, "trace")
    assert page.locator(".sentence").text_content() == text
    assert (address(page)["n"], figures(page)["Patches"]) == ("3", str(patches))


def test_trace(app, moby):
    page = open_lab(app, "trace", n=3)
    expected = trace(moby, text=page.locator(".sentence").text_content(), n=3)
    rows = downloaded(page, "Steps")
    assert column(rows, "Probability") == [row.probability for row in expected.rows]
    assert column(rows, "Choices") == [row.choices for row in expected.rows]
    assert [row[-1] for row in cells(page, "Steps")] == [
        "continuous" if row.continuous else "break" for row in expected.rows
    ]
    assert figures(page)["Continuity breaks"] == str(expected.breaks) != "0"

    step = expected.rows[4]
    page.locator("[data-word='4']").click()
    expect(table(page, "Places").locator("mark").first).to_have_text(" ".join([*step.context, step.token]))
    assert_usable(settled(page, "trace"))


@pytest.mark.parametrize("at", [0, 1, 2, 4], ids=["first", "near the start", "within", "the end"])
def test_the_links_of_a_step_lead_to_the_same_figures(app, moby, at):
    step = trace(moby, text="It was the whale.", n=3).rows[at]
    page = open_lab(app, "trace", text="It was the whale.", n=3)
    links = table(page, "Steps").locator("tbody tr").nth(at).locator(".number a")
    links.first.click()
    assert address(settled(page, "find"))["tokens"] == "words"
    expect(page.locator(".finding strong")).to_have_text(re.compile(f"^{step.count:,} place"))
    page.go_back()
    settled(page, "trace")
    links.last.click()
    expect(settled(page, "next").locator(".finding strong")).to_have_text(
        re.compile(f"^{step.choices:,} choice")
    )


def test_trace_marks_words_that_the_text_lacks_and_pages_a_long_text(app):
    page = open_lab(app, "trace", n=2)
    page.get_by_label("A sentence").fill("the white zeppelin " * 40)
    press(page, "Trace", "trace")
    assert figures(page)["Not in the text"] == "40"
    assert set(page.locator(".word.loose").all_text_contents()) == {"zeppelin "}
    press(page, "Next", "trace")
    assert cells(page, "Steps")[1][1::4] == ["zeppelin", "break, not in the text"]
    assert (page.locator(".word").count(), len(downloaded(page, "Steps"))) == (20, 121)


def test_counts(app, moby):
    page = open_lab(app, "counts")
    expected = ngrams(moby, n=2, top=30)
    listed = [[" ".join(row.ngram), f"{row.count:,}"] for row in expected.rows]
    assert list(figures(page).values()) == [
        f"{one:,}" for one in (expected.total, expected.distinct, expected.once)
    ]
    assert [row[:2] for row in cells(page, "Commonest 2-grams")] == listed[:15]
    assert cells(page, "Counts by rank") == [[f"{one.rank:,}", f"{one.count:,}"] for one in expected.ranks]
    assert {"Rank", "Count"} <= set(page.locator("wq-chart text").all_text_contents())
    assert_usable(page)
    assert [row[:2] for row in cells(press(page, "Next", "counts"), "Commonest 2-grams")] == listed[15:]

    page.get_by_label("Only those that include").fill("Whale")
    press(page, "Count", "counts")
    filtered = ngrams(moby, n=2, contains="whale", top=10_000).rows
    assert column(downloaded(page, "Commonest 2-grams"), "Count") == [row.count for row in filtered]
    page.get_by_role("link", name="the whale", exact=True).click()
    expect(settled(page, "find").locator(".finding strong")).to_have_text(f"{filtered[0].count} places")


def test_concordance(app, moby):
    page = open_lab(app, "find")
    assert page.get_by_label("Word or phrase").input_value().split() == ngrams(moby, n=3).rows[0].ngram
    page.get_by_label("Word or phrase").fill("white whale")
    press(page, "Find", "find")
    expected = find(moby, text="white whale", limit=1000)
    assert address(page)["text"] == "white whale"
    assert column(downloaded(page, "Places"), "Line") == [row.line for row in expected.rows]
    assert [int(row[2]) for row in cells(page, "Places in each part")] == expected.spread
    assert_usable(page)
    row = expected.rows[15]
    assert cells(press(page, "Next", "find"), "Places")[0][0] == row.before + row.match + row.after

    open_lab(app, "find", text="harpooon").locator(".finding").get_by_role(
        "link", name="harpoon"
    ).first.click()
    assert cells(settled(page, "find"), "Places")


def test_orders(app, moby):
    page = open_lab(app, "orders")
    assert page.locator(".order-row h3").all_text_contents() == [f"n = {n}" for n in (1, 2, 3, 4, 5, 50)]
    assert_usable(page)
    open_lab(app, "orders", orders="2,80", start="Ahab, the sea", seed=3)
    columns = [
        stats(moby, orders="2,80", count=1, examples=1, seed=3, start=one) for one in ("Ahab", "the sea")
    ]
    expected = [one.rows[row].examples[0] for row in (0, 1) for one in columns]
    assert page.locator(".sentence").all_text_contents() == [one.text for one in expected]
    marks = [example.locator(".flag").count() for example in page.locator(".example").all()]
    assert marks == [one.copy for one in expected] and marks[2:] == [1, 1]


def test_orders_mends_one_start_word_and_keeps_the_others(app):
    page = open_lab(app, "orders", orders="2", start="Ahab, harpooon, the sea")
    press(page, "Use “harpoon”", "orders")
    assert address(page)["start"] == "Ahab, harpoon, the sea"
    rows = downloaded(page, "Sentences by order")
    assert [row["Start"] for row in rows] == ["Ahab", "harpoon", "the sea"]
    assert all(row["Start"].lower() in row["Sentence"].lower()[:12] for row in rows)


def test_a_filter_with_no_word_in_it_is_not_ignored(app):
    page = open_lab(app, "counts", contains="!")
    expect(page.get_by_role("alert")).to_contain_text("!")
    page.get_by_role("alert").get_by_role("button", name="Words as written").click()
    assert address(settled(page, "counts"))["tokens"] == "words"


def test_trace_says_how_the_text_writes_a_sentence(app):
    page = open_lab(app, "trace", text="call me ishmael")
    expect(page.locator(".lab")).not_to_contain_text("a whole sentence of the text")
    page.get_by_role("link", name="Call me Ishmael.").click()
    expect(settled(page, "trace").locator(".lab")).to_contain_text("This is a whole sentence of the text")


def test_structure_is_offered_only_with_tags_or_in_english(app):
    for corpus, count in [("moby-dick", 1), ("udhr-ar", 0), ("female-names", 0)]:
        assert tab(open_lab(app, "counts", corpus=corpus), "Structure").count() == count
    english = own_text(
        app, "The cat sat on the mat and the dog was in the garden.\nIt is not a very big one."
    )
    expect(tab(open_lab(app, "counts", corpus=english), "Structure")).to_be_visible()
    chinese = own_text(app, "今天下雨。我们在家。")
    assert tab(open_lab(app, "counts", corpus=chinese), "Structure").count() == 0


def test_sparseness(app, moby, site_folder, manifest):
    sample = {"orders": "2-3", "count": 50, "seed": 4}
    page = open_lab(app, "sparseness", **sample)
    expected = stats(moby, sizes=[0.01, 0.03, 0.1, 0.3, 1], **sample).rows
    rows = downloaded(page, "Sparseness by order")
    assert column(rows, "Breaks a word") == [row.breaks_per_word for row in expected[-2:]]
    assert column(rows, "No break: standard error") == pytest.approx(
        [row.errors["no_breaks"] for row in expected[-2:]]
    )
    assert [row[0] for row in cells(page, "Sparseness by size")] == [
        f"{row.corpus_words:,}" for row in expected
    ]

    page.get_by_label("Add a text to compare").select_option("udhr-ar")
    expect(settled(page, "sparseness").get_by_label("Add a text to compare")).to_have_value("")
    other = stats(bundled(site_folder, manifest, "udhr-ar"), **sample).rows
    page.get_by_text("The chart’s figures").first.click()
    assert column(downloaded(page, "Sparseness by text"), "Exact copies") == [
        row.copies for row in expected[-2:] + other
    ]
    assert_usable(page)
    page.get_by_label("Cut each to the size").check()
    learnt = [
        int(row[1].replace(",", "")) for row in cells(settled(page, "sparseness"), "Sparseness by text")
    ]
    assert learnt[-1] == other[0].corpus_words and learnt[0] < expected[-1].corpus_words / 10


def test_brown_stands_beside_the_published_table(app, manifest):
    if not any(entry["id"] == "brown" for entry in manifest["shelf"]):
        pytest.skip("the site was built without Brown: run npm run books")
    page = app("#view=sparseness&corpus=brown&orders=2-5&count=200")
    expect(table(page, "Published and measured")).to_be_visible()
    rows = cells(page, "Published and measured")
    assert [row[2] for row in rows[::2]] == ["20.3", "22.6", "28.8", "28.8"]
    assert [float(row[4]) for row in rows[1::2]] == pytest.approx(
        [float(row[4]) for row in rows[::2]], abs=0.03
    )


def test_a_long_job_shows_progress_and_can_be_cancelled(app):
    page = app("#view=sparseness&orders=2-100&count=1000000")
    expect(page.locator(".lab progress[value]")).to_be_visible()
    page.get_by_role("button", name="Cancel").click()
    expect(page.locator(".lab progress")).to_have_count(0)
    page.get_by_role("button", name="Run again").click()
    expect(page.locator(".lab progress[value]")).to_be_visible()
    assert cells(open_lab(app, "counts"), "Commonest 2-grams")


def test_jobs_that_take_turns_share_one_cancel(app):
    page = open_lab(app, "sparseness", orders="2", count=20)
    app("#view=sparseness&orders=2-100&count=1000000")
    expect(page.locator(".lab [aria-busy=true]")).to_have_count(3)
    assert page.get_by_role("button", name="Cancel", include_hidden=True).count() == 1
    page.get_by_role("button", name="Cancel").click()
    expect(page.locator(".lab [aria-busy=true]")).to_have_count(0)
    page.get_by_role("button", name="Run again").click()
    expect(page.locator(".lab progress[value]")).to_be_visible()
    assert cells(open_lab(app, "sparseness", orders="2", count=20), "Sparseness by size")


def test_score(app, moby):
    page = open_lab(app, "score", orders="1-2")
    text = page.get_by_label("A text").input_value()
    expected = score(moby, text=text)
    assert column(downloaded(page, "Probabilities"), "Probability") == [
        row.probability for row in expected.rows
    ]
    assert page.locator(".sums div").all_text_contents() == [
        one for row in expected.rows for one in row.arithmetic
    ]
    assert float(figures(page)["Perplexity"].replace(",", "")) == pytest.approx(
        expected.perplexity, rel=0.005
    )
    assert figures(page)["Vocabulary"] == f"{expected.vocabulary:,}"
    assert column(downloaded(page, "Held-out perplexity"), "Perplexity") == pytest.approx(
        [row.perplexity for row in held_out(moby, orders="1-2").rows]
    )
    assert_usable(page)


def test_a_wrong_setting_says_so_and_offers_a_way_out(app):
    page = open_lab(app, "counts", n=0)
    expect(page.get_by_role("alert")).to_contain_text("from 1 to 100")
    page.get_by_role("alert").get_by_role("button").click()
    assert cells(settled(page, "counts"), "Commonest 2-grams")


def test_chart_code_is_downloaded_only_with_a_chart(page, site):
    scripts = []
    page.on("request", lambda request: scripts.append(request.url))
    page.goto(site.url + "#view=next&corpus=female-names")
    settled(page, "next")
    assert not any("/plot-" in url for url in scripts)
    page.get_by_role("link", name="Counts").click()
    settled(page, "counts")
    assert any("/plot-" in url for url in scripts)
