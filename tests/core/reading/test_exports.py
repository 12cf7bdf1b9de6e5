"""The exports of chat apps give only what people wrote."""

import json

import pytest

from wordquilt.errors import WordquiltError


def test_chat_apps_json(read):
    parts = ["tea ", {"type": "bold", "text": "is"}, " good ", {"type": "mention_name", "text": "P2"}]
    telegram = [
        {"type": "service", "actor": "P1", "text": ""},
        {"from": "P1", "text": parts, "text_entities": [{"type": "plain", "text": "tea is good"}]},
        {"from": "P2", "text": "mud is bad", "text_entities": [{"type": "plain", "text": "mud is bad"}]},
    ]
    discord = [
        {"author": {"name": "P1"}, "content": "tea is good <@123>"},
        {"author": {"name": "P2"}, "content": "mud is bad"},
    ]
    for messages in (telegram, discord):
        chat = read(json.dumps({"name": "P2", "messages": messages}), "P2.json", speaker="P1")
        assert chat.sentences == ["tea is good"]
        assert "P2" not in repr(chat.document)


def test_messenger_escapes_bytes_and_writes_notices(read):
    said = ["I don’t like café food 😀", "Zoë sent an attachment.", "Zoë sent a photo.", "Mum sent a photo."]
    said += ["Reacted 😀 to your message ", "Liked a message"]
    messages = [
        {"sender_name": "Zoë Reed".encode().decode("latin-1"), "timestamp_ms": 1, "content": text}
        for text in [*(one.encode().decode("latin-1") for one in said), "déjà vu"]
    ]
    chat = read(json.dumps({"messages": messages}).encode(), "message_1.json", speaker="Zoë")
    assert chat.sentences == [said[0], "Mum sent a photo.", "déjà vu"]
    assert read(json.dumps([{"text": "it shows Ã© here"}])).sentences == ["it shows Ã© here"]


def test_slack_markup_and_notices(read):
    said = {
        "<!here> see <https://example.org/a|this doc> &amp; reply": "see this doc & reply",
        "<@U02|bo> <!subteam^S1|@team> tea today (<#C01|general>)": "tea today",
        "Mail <mailto:a@example.org|a@example.org> now. It is up: <http://a.org|a.org>. Go.": "Go.",
        "lunch &lt;!channel&gt;": "lunch",
    }
    rows = [{"type": "message", "subtype": "channel_join", "text": "<@U01> has joined the channel"}]
    rows += [{"type": "message", "user": "U01", "text": text} for text in said]
    assert read(json.dumps(rows), "2024-01-01.json").sentences == list(said.values())
    assert read("lunch is ready <!everyone>").sentences == ["lunch is ready"]


def test_slack_previews_of_links_are_not_the_messages(read):
    preview = {"text": "The first lines of the page that was linked to. " * 9}
    rows = [{"type": "message", "ts": "1.2", "text": "tea is good", "attachments": [preview]}]
    assert read(json.dumps(rows), "2024-01-01.json").sentences == ["tea is good"]


def test_discord_custom_emoji_are_not_words(read):
    assert (
        read("Author,Content\nana,nice <:pog:98765> day\nbo,so it is\n", "a.csv").sentences[0] == "nice day"
    )


def test_a_slack_group_is_not_named_after_its_members(read, zipped):
    rows = json.dumps([{"type": "message", "user": "U01", "ts": "1.2", "text": "tea is good"}])
    export = zipped({"mpdm-ana--bo-1/2024-01-01.json": rows, "mpdm-ana--bo-1/2024-01-02.json": rows})
    assert [document.name for document in read(export, "slack.zip").documents] == ["chat", "chat 2"]


@pytest.mark.parametrize(
    "row",
    [
        {"type": "message", "subtype": "comment", "author": "Ana", "text": "Tea is good."},
        {"type": "message", "ts": "2024-01-01", "author": "Ana", "text": "Tea is good."},
        {"sender_name": "Ana", "timestamp_ms": 1, "body": "Tea is good."},
    ],
)
def test_records_that_only_resemble_an_export(read, row):
    assert read(json.dumps([row]), speaker="Ana").sentences == ["Tea is good."]


def slack(*rows):
    return json.dumps([{"type": "message", "ts": "1.2", "user": "U01", **row} for row in rows])


PROFILE = {"user_profile": {"real_name": "Ana Reed", "display_name": "Ana Reed", "name": "ana"}}


@pytest.mark.parametrize("speaker", ["ana", "Ana Reed", "U01"])
def test_a_slack_speaker_has_a_name_and_an_id(read, speaker):
    day = slack({"text": "tea is good"}, {"text": "so good", **PROFILE}, {"text": "mud", "user": "U02"})
    assert read(day, speaker=speaker).sentences == ["tea is good", "so good"]


def test_slack_formatting_is_not_words(read):
    day = slack(
        {"text": "&gt; *tea* is ~so~ `good` :tea::+1::skin-tone-2: at 10:30:15 ```x = 1\ny = 2```"},
        {"text": "<@U01|ana> uploaded a file: <https://example.org/f|a.png> and commented: 2 * 3 * 4"},
        {"text": "added an integration to this channel", "subtype": "bot_add"},
        {"text": "A huddle started", "subtype": "huddle_thread"},
    )
    assert read(day).sentences == ["tea is so good at 10:30:15", "2 * 3 * 4"]


def messenger(*rows):
    messages = [{"sender_name": "Ana Reed", "timestamp_ms": 1, **row} for row in rows]
    people = [{"name": "Ana Reed"}, {"name": "Bo Li"}]
    return json.dumps({"participants": people, "messages": messages, "title": "Bo Li", "thread_path": "a"})


@pytest.mark.parametrize(
    "export",
    [
        slack({"text": "<https://example.org>", **PROFILE}),
        messenger(),
        messenger({"photos": [{"uri": "a.jpg"}], "reactions": [{"reaction": "x", "actor": "Bo Li"}]}),
        messenger({"content": "https://example.org", "share": {"share_text": "Some page about tea"}}),
    ],
)
def test_names_are_not_learnt_in_place_of_missing_messages(read, export):
    with pytest.raises(WordquiltError, match=r"it has no (words|rows)"):
        read(export, "a.json")


def test_messenger_notices_may_name_people_by_nickname(read):
    notices = [
        "Bobo set the nickname for Ana Reed to Annie.",
        'Bobo voted for "Friday" in the poll.',
        "Bobo pinned a message.",
        "You set the quick reaction to x.",
        "You missed a call from Bo.",
        "The video call ended.",
    ]
    spoken = [
        "I voted in the poll.",
        "I think they changed the theme of the party.",
        "We should set the emoji to something nicer.",
        "Lol my boss pinned a message",
        "You missed a great party from what I hear.",
        "You can now call each other names all you like.",
    ]
    rows = [{"content": text} for text in [*notices, *spoken, "tea is good (edited)"]]
    export = messenger(*rows, {"content": "Bo added Cy Jones.", "type": "Subscribe"})
    assert read(export).sentences == [*spoken, "tea is good"]


def test_messengers_encrypted_chats(read):
    said = [("Ana Reed", "tea is good", False), ("Ana Reed", "oops", True), ("Bo Li", "mud is bad", False)]
    messages = [{"senderName": name, "text": text, "isUnsent": unsent} for name, text, unsent in said]
    export = json.dumps({"participants": ["Ana Reed", "Bo Li"], "threadName": "Bo", "messages": messages})
    assert read(export, "Bo Li_7.json").document.name == "chat"
    assert read(export, speaker="Ana").sentences == ["tea is good"]
