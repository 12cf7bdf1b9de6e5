"""The lesson, as a pupil goes through it on a phone with no connection."""

import re

from browser.driving import accessibility_faults, address, overflows
from browser.hosting import Host
from browser.lab_driving import cells, settled
from browser.writings import clear_http_cache
from playwright.sync_api import expect

PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "reduced_motion": "reduce"}


def tap(page, name):
    page.get_by_role("button", name=name, exact=True).last.tap()
    return settled(page, "lesson")


def answer(page, given, feedback):
    """Answer the question that is open with a number or a choice, or have the page check what was done."""
    question = page.locator(".question").nth(page.locator(".question[data-right=true]").count())
    if isinstance(given, int | float):
        question.get_by_role("textbox").fill(str(given))
    question.get_by_role("button", name=given if isinstance(given, str) else "Check", exact=True).tap()
    expect(question.locator(".feedback")).to_contain_text(
        re.compile(feedback.replace(" ", r"\s+"), re.DOTALL)
    )
    expect(question.locator(".feedback")).to_be_in_viewport()


def odds(page):
    return {row[0]: row[1:] for row in cells(settled(page, "lesson"), "Next words")}


def played(page):
    tap(page, "Play")
    expect(page.locator("wq-writer")).to_contain_text(re.compile("is finished|so it stopped"))
    return page.locator("wq-writer .sentence").text_content()


def count(page):
    expect(tap(page, "sat").locator(".tally")).to_contain_text("Look again at sat")
    tap(page, "sat")
    words = page.locator(".small-text button")
    for at, word in enumerate(words.all_text_contents()):
        if word.lower() == "the":
            expect(page.locator(".remark")).to_be_empty()
            words.nth(at + 1).tap()
    expect(page.locator(".tally")).to_contain_text(re.compile("cat\xa0×4.*tally is the same", re.DOTALL))
    answer(page, None, "Type one number")
    answer(page, 5, "Not yet. That is every cat")
    answer(page, 3, "Here is how it goes.* 4 times: in sentences 1, 3, 4 and 6")
    answer(page, 4, "Right")
    answer(page, 10, "Not yet. That is how often the appears")
    answer(page, 6, "Right")
    assert odds(page)["cat"] == ["40%", "4"]


def predict(page):
    answer(page, "purred", "Not yet. purred never comes")
    answer(page, "sat", "Right")
    answer(page, 75, "Not yet. One cat is the last word")
    answer(page, 60, "Right. 3 out of 5")
    for word in ["the", "dog", "chased", "the", "cat", "end"]:
        tap(settled(page, "lesson"), word)
    expect(page.locator(".verdict")).to_have_text("That is a copy of sentence 4.")
    tap(page, "Start again")
    for word in ["my", "cat", "chased", "the", "dog", "sat", "on", "the", "sun", "end"]:
        tap(settled(page, "lesson"), word)
    expect(page.locator("wq-writer .sentence")).to_have_text("my cat chased the dog sat on the sun")
    expect(page.locator(".verdict")).to_contain_text("is new")


def roll(page):
    expect(tap(page, "Roll 50 times").get_by_text("came up")).to_be_visible()
    assert sum(int(rolled) for _, rolled in odds(page).values()) == 50
    answer(page, 20, "Not yet. That would be right for 100 rolls")
    answer(page, 10, "Right")
    answer(page, 10, "Not yet. It can feel as if luck")
    answer(page, 40, "Right")
    assert played(page).split()[0] in ("the", "my")


def temperature(page):
    answer(page, None, "Not yet. At 1, cat has 40%. Slide to the left")
    page.get_by_label("Temperature").fill("0.5")
    assert odds(page)["cat"][0] == "66.7%, from 40%"  # 4² of 4² + 2² + 4 ones
    answer(page, None, "Right")
    answer(page, 5, "Not yet")
    answer(page, 0, "Right")
    page.get_by_label("Temperature").last.fill("0")
    assert played(page) == " ".join(["the cat sat on"] * 10)


def context(page):
    expect(tap(page, "5").locator(".example .flag")).to_have_count(3)
    answer(page, 4, "Not yet. At 4.* still new")
    answer(page, 5, "Right")
    answer(page, 2, "Not yet. That is right for took the bus to")
    answer(page, 1, "Right")


def bias(page):
    assert odds(page) == {"he": ["50%", "1"], "she": ["50%", "1"]}
    answer(page, None, "Not yet. he has 50%")
    page.get_by_label("The text, one").fill("")
    answer(page, None, "No sentence goes on from doctor said")
    tap(page, "Put the first text back")
    for _ in range(2):
        tap(page, "Add “The doctor said he was sure.”")
    answer(page, None, "Right. he has 75%")
    answer(page, None, "Not yet")
    box = page.get_by_label("The text, one")
    box.fill(box.input_value() + "\nA secret doctor said she knew.\nMy doctor said she sings <img src=x>.")
    answer(page, None, "Right. he has 50%")
    assert "secret" not in page.url


def seam(page):
    first = page.locator(".sentence").text_content()
    expect(tap(page, "Show another").locator(".sentence")).not_to_have_text(first)
    assert page.locator(".word.seam").count() == page.locator(".passage").count() == 2
    answer(page, "red", "Not yet. The boy with red is fine so far")
    answer(page, "are", "Right.* only red boots.* from sentence 1 into sentence 2")
    answer(page, 2, "Not yet. It would see only red boots")
    answer(page, 3, "Right")


def chatbots(page):
    answer(page, "Different for each", "Not yet")
    answer(page, "The same for both", "Right")
    expect(tap(page, "The hungry kitten").locator(".backoff del")).to_have_text("the hungry kitten")
    answer(page, 1, "Not yet")
    answer(page, 0, "Right")
    expect(page.get_by_text("neural network")).to_be_visible()


STEPS = [count, predict, roll, temperature, context, bias, seam, chatbots]


def test_a_pupil_does_the_whole_lesson_offline_on_a_phone(new_page, site_folder):
    page = new_page(service_workers="allow", **PHONE)
    with Host(site_folder) as host:
        page.goto(host.url + "#view=lesson")
        expect(page.get_by_text("now works offline")).to_be_visible()
    clear_http_cache(page)
    page.reload()

    for number, step in enumerate(STEPS, 1):
        step(settled(page, "lesson"))
        expect(page.locator(".steps .done")).to_have_count(number)
        assert page.locator(".failure").count() == 0 and not overflows(page)
        assert accessibility_faults(page) == []
        if number < len(STEPS):
            page.get_by_role("link", name="Next:").tap()
            expect(page.get_by_role("heading", level=2)).to_be_focused()
            assert (address(page)["step"], page.evaluate("scrollY")) == (str(number + 1), 0)
    expect(page.get_by_text("You have done all 8 steps")).to_be_visible()
    page.reload()
    expect(page.locator(".steps .done")).to_have_count(8)
    expect(page.get_by_text("neural network")).to_be_visible()

    page.get_by_role("link", name="Notes for the teacher").tap()
    expect(page.get_by_role("row")).to_have_count(len(STEPS))
    assert accessibility_faults(page) == [] and not overflows(page)
    assert [fault for fault in page.faults if not fault.startswith("Failed to load resource")] == []


def test_each_step_has_an_address_and_keeps_its_work(app):
    page = settled(app("#view=lesson&step=7"), "lesson")
    page.get_by_role("button", name="are", exact=True).click()
    expect(page.locator(".question")).to_have_count(2)
    for step in ("0", "9", "1.5", "seam"):
        expect(app(f"#view=lesson&step={step}").get_by_role("heading", level=2)).to_have_text("1. Count")
    app("#view=lab").get_by_role("link", name="Open the lesson").click()
    page.get_by_role("link", name="Find the seam").click()
    expect(page.locator(".question[data-right=true]")).to_have_count(1)
    expect(page.locator(".idea")).to_have_count(0)
    expect(app("#view=lesson&step=7&done=7").locator(".idea")).to_be_visible()


def test_back_and_a_reload_lose_no_tick(page, site):
    page.goto(site.url + "#view=lesson&step=7")
    page.get_by_role("link", name="Skip to").click()
    page.get_by_role("button", name="The same for both").click()
    page.get_by_label("Your answer").fill("none")
    page.keyboard.press("Enter")
    expect(page.locator(".steps .done")).to_have_count(1)
    page.go_back()
    expect(page.get_by_role("heading", level=2)).to_have_text("7. Find the seam")
    page.reload()
    expect(page.locator(".steps .done")).to_have_count(1)
