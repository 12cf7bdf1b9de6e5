"""Mash-ups: choosing two texts, and seeing whose words are whose."""

import re

from browser import made_texts as made
from browser.driving import accessibility_faults, address, generate, live, paste, settings_in, write_from_it
from playwright.sync_api import expect

PAIR = "moby-dick,sotu-obama"


def patches_of_each_text(page):
    """The numbers of the patches by their text's title, as the legend and as the passages give them."""
    legend = {
        item.locator("bdi").inner_text(): item.locator(".badge").inner_text().split()
        for item in page.get_by_role("list", name="Whose words are whose").get_by_role("listitem").all()
    }
    passages = {}
    for number, title in enumerate(page.locator(".place > bdi:first-of-type").all_inner_texts(), 1):
        passages.setdefault(title, []).append(str(number))
    assert legend == passages
    return legend


def test_a_pair_is_one_tap_away_and_every_sentence_has_both_texts(app):
    page = app("#corpus=moby-dick&seed=1")
    page.get_by_role("link", name="Moby-Dick + Obama").click()
    assert address(page)["corpus"] == PAIR
    for _ in range(5):
        generate(page)
        assert len(patches_of_each_text(page)) == 2
    assert settings_in(page) == {"corpus", "seed"}
    colours = page.locator(".passage .badge").evaluate_all(
        "all => all.map(one => getComputedStyle(one).background)"
    )
    assert len(set(colours)) == 2
    assert accessibility_faults(page) == []


def test_mix_with_adds_a_second_text_and_takes_it_away(app):
    page = app("#corpus=sotu-obama&seed=1")
    partner = page.get_by_label("Mix with", exact=True)
    expect(partner.locator("optgroup").first).to_contain_text("Moby-Dick")
    expect(partner).not_to_contain_text("first names")
    partner.select_option("moby-dick")
    assert address(page)["corpus"] == PAIR
    partner.select_option(label="Stop mixing")
    assert address(page)["corpus"] == "moby-dick"


def test_two_texts_have_one_slider_and_three_have_three(app):
    page = app("#view=texts")
    page.get_by_label("Blend Moby-Dick").check()
    page.get_by_label("Blend Obama").check()
    assert accessibility_faults(page) == []
    page.get_by_role("link", name="Blend these 2 texts").click()
    live(page)
    page.get_by_role("slider").fill("100")
    expect(page.get_by_role("slider", name="Obama’s State of the Union · 100%")).to_be_visible()
    assert address(page)["weights"] == "0,100"
    for _ in range(3):
        generate(page)
        assert list(patches_of_each_text(page)) == ["Obama’s State of the Union"]
    expect(page.locator(".remark")).to_have_count(0)
    app(f"#corpus={PAIR},sotu-reagan&seed=1&weights=1,1,2")
    expect(page.get_by_role("slider")).to_have_count(3)
    expect(page.get_by_role("slider", name="Reagan’s State of the Union · 50%")).to_be_visible()


def test_mixing_can_be_turned_off(app):
    page = app(f"#corpus={PAIR}&seed=1")
    page.get_by_text("More options").click()
    page.get_by_label("Mix in every sentence").uncheck()
    assert address(page)["mix"] == "false"
    texts = set()
    for seed in range(6):
        app(f"#corpus={PAIR}&mix=false&seed={seed}")
        live(page)
        texts.add(len(patches_of_each_text(page)))
    assert 1 in texts
    page.get_by_role("button", name="Reset these options").click()
    assert "mix" not in address(page)
    expect(page.get_by_label("Mix in every sentence")).to_be_checked()


def test_an_old_link_to_texts_that_cannot_be_mixed_still_writes(app):
    page = app("#corpus=sotu-obama,udhr-ar&weights=50,50&seed=1")
    assert live(page)
    expect(page.locator(".remark")).to_contain_text("No way to mix these texts")
    expect(page.get_by_role("alert")).to_have_count(0)


def test_ones_own_short_text_mixes_with_a_novel(app):
    page = app("#corpus=moby-dick&seed=1")
    paste(page, made.prose())
    page.get_by_label("Paste a text").fill(made.prose(seed=1))
    write_from_it(page, title="Diary")
    page.get_by_label("Mix with", exact=True).select_option("moby-dick")
    assert re.fullmatch(r"own_\w+,moby-dick", address(page)["corpus"])
    generate(page)
    assert set(patches_of_each_text(page)) == {"Diary", "Moby-Dick"}


def test_the_shelf_has_one_row_for_the_presidents_and_one_for_the_declarations(app, manifest):
    page = app("#view=texts")
    rows = page.locator(".shelf > li")
    for prefix, title in [("sotu", "State of the Union"), ("udhr", "Declaration of Human Rights")]:
        ids = [entry["id"] for entry in manifest["shelf"] if entry["id"].startswith(prefix)]
        row = rows.filter(has=page.locator(f"a[href*={prefix}]"))
        expect(row).to_contain_text(title)
        expect(row.get_by_role("checkbox")).to_have_count(len(ids))
    page.get_by_role("link", name="Reagan", exact=True).click()
    assert address(page)["corpus"] == "sotu-reagan"
