"""What was never published is not learnt, and the report says why."""

import json
from datetime import UTC, datetime, timedelta

import pytest

from wordquilt import Corpus
from wordquilt.errors import WordquiltError

PUBLIC = "https://www.w3.org/ns/activitystreams#Public"
FOLLOWERS = "https://example.org/users/a/followers"


def toot(words, to, cc=(), **more):
    note = {"type": "Note", "content": f"<p>{words}</p>", **more}
    return {"type": "Create", "to": to, "cc": cc, "object": note}


def test_mastodon_gives_public_and_unlisted_posts(read):
    items = [
        toot("Open to all.", [PUBLIC], [FOLLOWERS]),
        toot("Not listed.", [FOLLOWERS], [PUBLIC]),
        toot("Secret.", [FOLLOWERS], attachment=[{"name": "A secret picture of the house. " * 40}]),
        toot("Secret.", []),
        toot("Secret.", FOLLOWERS),
        {"object": {"content": "Secret.", "directMessage": True}},
    ]
    outbox = read(json.dumps({"orderedItems": items}), "outbox.json")
    assert outbox.sentences == ["Open to all.", "Not listed."]
    assert outbox.skipped == {
        f"outbox.json: row {row}": "it is a direct or followers-only post" for row in (3, 4, 5, 6)
    }


def test_mastodon_marks_up_mentions_links_and_tags(read):
    mention = '<span class="h-card"><a href="https://example.org/@bo">@<span>bo</span></a></span>'
    link = '<a href="https://example.org/a"><span>https://</span><span>example.org/a</span></a>'
    words = f'{mention} It&#39;s <a href="https://example.org/tags/tea">#<span>tea</span></a> time {link}'
    post = toot(words, [PUBLIC], summary="On hot drinks", contentMap={"en": f"<p>{words}</p>"})
    boost = {"type": "Announce", "to": [PUBLIC], "object": "https://example.org/@bo/1"}
    assert read(json.dumps({"orderedItems": [post, boost]})).sentences == ["It's #tea time"]


def test_other_records_may_have_a_recipient(read):
    assert read('[{"type": "sms", "to": ["Bo"], "text": "tea is good"}]').sentences == ["tea is good"]


def test_one_private_post_among_thousands(read):
    items = [toot("Open to all.", [PUBLIC])] * 5000
    items[1] = toot("Secret.", [FOLLOWERS])
    assert set(read(json.dumps({"orderedItems": items})).sentences) == {"Open to all."}


@pytest.mark.parametrize(
    "front",
    [
        "---\ndate: 2999-01-01\n---",
        "---\ndate: 2999-1-1 9:00:00 +0100\n---",
        "---\npubDate: 'Jul 08 2999'\n---",
        "+++\ndate = 2001-01-01\npublishDate = 2999-01-01T10:00:00Z\n+++",
        "Title: x\nDate: 2999/01/01 10:20\n",
    ],
)
def test_a_post_dated_in_the_future_is_scheduled(read, front):
    with pytest.raises(WordquiltError, match="it is scheduled"):
        read(f"{front}\nIt rained.\n", "post.md")
    assert read(f"{front.replace('2999', '2002')}\nIt rained.\n", "post.md").sentences == ["It rained."]


def test_scheduled_by_the_hour_or_by_the_name(read, zipped):
    def post(hours):
        return f"---\ndate: {(datetime.now(UTC) + timedelta(hours=hours)).isoformat()}\n---\nIt rained."

    files = {"soon.md": post(1), "out.md": post(-1), "2999-01-01-a.md": "Secret.", "2001-01-01-a.md": "Tea."}
    assert set(read(zipped(files), "blog.zip").skipped) == {"soon.md", "2999-01-01-a.md"}


def test_restructured_text_has_its_settings_under_the_title(read):
    post = "Tea\n===\n\n:summary: one\n  two\n:Status: {}\n:author: Ada Reed\n\nIt rained all day.\n"
    with pytest.raises(WordquiltError, match="it is a draft"):
        read(post.format("draft"), "tea.rst")
    published = read(post.format("published"), "tea.rst")
    assert published.line_of("It rained") == 9
    assert "Ada" not in published.text and "two" not in published.text


def test_settings_in_a_folder_are_not_writing(read, zipped):
    settings = ["config.json", "site.config.json", "package.json", "users.json", "channels.json"]
    settings += ["autofill_information.json"]
    settings += ["requirements.txt", "requirements-dev.txt", "Makefile", "Your archive.html"]
    writing = ["posts.json", "settings.md", "users.txt"]
    folder = read(zipped(dict.fromkeys(settings + writing, '["Tea is good."]')), "all.zip")
    assert [one.name for one in folder.documents] == writing
    assert set(folder.skipped) == set(settings)
    assert read(b'["Tea is good."]', "config.json").sentences == ["Tea is good."]


def test_a_skipped_file_has_a_cause_and_a_lone_file_has_advice(read, zipped):
    draft = "---\ndraft: true\n---\nSecret."
    folder = read(zipped({"a.md": "Tea.", "b.md": draft, "c.txt": ""}), "blog.zip")
    assert folder.skipped == {"b.md": "it is a draft", "c.txt": "it is empty"}
    with pytest.raises(WordquiltError, match="publish it first"):
        read(draft, "b.md")


def test_pelican_html_has_its_status_in_the_head(read):
    page = '<html><head><meta name="status" content="{}" /></head><body><p>It rained.</p></body></html>'
    with pytest.raises(WordquiltError, match="it is a draft"):
        read(page.format("draft"), "tea.html")
    assert read(page.format("published"), "tea.html").sentences == ["It rained."]


META = (
    '<section class="_a6-g"><h2 class="_2ph_ _a6-h _a6-i">{}</h2><div class="_2ph_ _a6-p"><div><div></div>'
    '<div>{}</div><div><ul class="_a6-q"><li><span>❤Cy</span></li></ul></div></div></div>'
    '<footer><div class="_a72d">Mar 06, 2024 6:59:46 pm</div></footer></section>\n'
)
TELEGRAM = (
    '<div class="message default"><div class="body"><div class="pull_right date details">09:15</div>'
    '<div class="from_name">{}<span class="details"> via @bot</span></div><div class="text">{}</div>'
    '<div class="forwarded body"><div class="from_name">Cy</div><div class="text">not mine</div></div>'
    "</div></div>\n"
)


@pytest.mark.parametrize("message", [META, TELEGRAM])
def test_a_chat_exported_as_html_gives_its_messages_alone(read, message):
    said = [
        ("Ana Reed", "tea is <b>good</b>"),
        ("Bo", "mud &amp; rain<br>are bad"),
        ("Bo", "Bo sent a photo."),
    ]
    messages = "".join(message.format(*one) for one in said)
    page = (
        f'<html><title>Ana Reed</title><body><div class="text bold">Ana Reed</div>\n{messages}</body></html>'
    )
    chat = read(page, "message_1.html")
    assert chat.sentences == ["tea is good", "mud & rain are bad"]
    assert (chat.document.name, chat.document.title, chat.line_of("mud")) == ("chat", "", 3)
    assert read(page, speaker="ana").sentences == ["tea is good"]
    quoting = f"<html><p>Tea is good.</p><pre>{messages.replace('<', '&lt;')}</pre></html>"
    assert read(quoting).sentences == ["Tea is good."]


def test_a_pasted_draft_is_known_under_a_comment():
    with pytest.raises(WordquiltError, match="draft"):
        Corpus.from_text("<!-- lint: off -->\n---\ntitle: Plans\ndraft: true\n---\n\nWe leave in May.\n")
