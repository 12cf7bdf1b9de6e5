"""Subtitles, chats, CSV and JSON."""

import json
from itertools import cycle

import pytest

from wordquilt.errors import WordquiltError

SRT = """\
1
00:00:01,000 --> 00:00:02,000
<i>We should leave</i>

2
00:00:02,100 --> 00:00:04,000
{\\an8}before the tide
comes in.

3
00:00:05,000 --> 00:00:06,000
- [door slams] Why?
- ANA: Look!
"""


def test_subtitles_run_from_cue_to_cue(read):
    vtt = "WEBVTT\n\nNOTE not said\n\n" + SRT.replace(",", ".").replace("<i>", "<v Ana>")
    for text in (SRT, vtt, SRT.replace("\n\n", "\n")):
        assert read(text).sentences == ["We should leave before the tide comes in.", "Why?", "Look!"]
    assert read(SRT).line_of("comes in") == 8


def test_rolling_captions_are_not_learnt_twice(read):
    cues = ["so today we", "so today we\nmake some tea", "make some tea\nwith no milk"]
    text = "WEBVTT\n\n" + "".join(f"00:0{n}.000 --> 00:0{n}.900\n{cue}\n\n" for n, cue in enumerate(cues))
    assert read(text).sentences == ["so today we", "make some tea", "with no milk"]


@pytest.mark.parametrize(
    "stamp",
    [
        "31/12/2024, 21:05 - ",
        "12/31/24, 9:05\u202fPM - ",
        "31.12.24, 21:05 - ",
        "31/12/24, 9:05 p. m. - ",
        "2024-12-31 21:05 - ",
        "[31/12/2024, 21:05:33] ",
        "\u200e[12/31/24, 9:05:33\u202fPM] ",
        "[31.12.2024 klo 21.05.33] ",
        "[2024/12/31 下午9:05:33] ",
        "[21:05, 31/12/2024] ",
    ],
)
def test_chat_in_many_locales(read, stamp):
    messages = [
        "Messages and calls are end-to-end encrypted.",
        'P2 changed the subject to "Plans: June"',
        "P1: tea is good\nnote: very good",
        "P2: mud is bad\nreally bad",
        "P1: <Media omitted>",
        "P1: \u200eimage omitted",
        "P1: This message was deleted",
        "P1: ask @\u2068P2 Smith\u2069 first <This message was edited>",
    ]
    text = "".join(f"{stamp}{message}\n" for message in messages)
    chat = read(text.encode(), "WhatsApp Chat with P2.txt", speaker="p1")
    assert chat.sentences == ["tea is good", "note: very good", "ask first"]
    assert chat.line_of("note") == 4
    assert "P2" not in repr(chat.document) and chat.document.name == "chat"
    assert read(text).sentences == ["tea is good", "note: very good", "mud is bad", "really bad", "ask first"]


def test_chat_without_time_stamps(read):
    assert read("P1: tea is good\nP2: mud is bad", speaker="P1").sentences == ["tea is good"]


def test_unknown_speaker_is_an_error_with_the_choices(read):
    with pytest.raises(WordquiltError) as caught:
        read("P1: tea is good\nP2: mud is bad", speaker="P3")
    assert (caught.value.demand, caught.value.suggestions) == ("speaker", ["P1", "P2"])
    with pytest.raises(WordquiltError, match="not a chat"):
        read("Tea is good.", speaker="P1")


CSV = 'id,date,text\n1,2024-01-02,"tea is good, I think"\n2,2024-01-03,"she said ""no"" twice"\n'
ROWS = ["tea is good, I think", 'she said "no" twice']


@pytest.mark.parametrize(
    "saved",
    [
        CSV,
        CSV.replace("id,date,text", " ID , Date , TEXT "),
        CSV.replace("id,date,text", "nr,dag,bericht"),
        CSV.replace("id,date,text\n", ""),
        CSV.replace("\n", "\r\n\r\n,,\r\n"),
        CSV.replace("\n", ",\n"),
        "My messages\nExported on Monday,,\n\n" + CSV,
        "sep=;\n" + CSV.replace(",", ";").replace("; I", ", I"),
        CSV.replace(",", ";").replace("; I", ", I"),
        CSV.replace(",", "\t").replace("\t I", ", I"),
        CSV.replace("is good", "is\ngood"),
        CSV.replace("is good", "<b>is</b> g&#111;od"),
        CSV.replace("is good", "\x1b[32mis\x1b[0m good"),
        f"```csv\n{CSV}```\n",
        'text\ntea is good, I think\nshe said "no" twice\n',
        'tea is good, I think\nshe said "no" twice\n',
    ],
)
def test_tables_as_spreadsheets_save_them(read, saved):
    assert read(saved.encode("utf-8-sig"), "Rows.CSV").sentences == ROWS


def test_table_rows_keep_their_lines(read):
    assert read("Title\n\n" + CSV, "rows.csv").line_of("she said") == 5


def test_a_table_is_named_neutrally_if_it_may_be_a_chat(read):
    table = "author,text\nAna,tea is good\nBo,mud is bad\n"
    assert read(table, "quotes.csv").document.name == "quotes.csv"
    assert read(table, "Messages - Bo.csv").document.name == "chat"
    assert read(table.replace("author", "sender"), "mum.csv").document.name == "chat"


def test_two_text_columns_need_a_choice(read):
    table = "question,answer\nwhy is it late,the bus broke down\nwhere is it now,still in the depot\n"
    with pytest.raises(WordquiltError, match=r"qa\.csv.*question, answer") as caught:
        read(table, "qa.csv")
    assert (caught.value.demand, caught.value.suggestions) == ("field", ["question", "answer"])
    assert read(table, "qa.csv", field="Answer").sentences == ["the bus broke down", "still in the depot"]
    with pytest.raises(WordquiltError, match="no field is called 'reply'"):
        read(table, "qa.csv", field="reply")


@pytest.mark.parametrize(
    "text",
    [
        json.dumps(ROWS),
        json.dumps({"lines": ROWS, "version": "1"}),
        json.dumps([{"id": n, "url": "https://example.org/a", "saying": row} for n, row in enumerate(ROWS)]),
        json.dumps({"data": {"items": [{"text": row, "tags": ["a b"]} for row in ROWS]}}, indent=2),
        json.dumps({f"id{n}": {"text": row} for n, row in enumerate(ROWS)}),
        "\n\n".join(json.dumps({"text": row}) for row in ROWS),
        json.dumps([{"body": "secret words", "status": "draft"}, *({"body": row} for row in ROWS)]),
        "window.YTD.tweets.part0 = "
        + json.dumps([{"tweet": {"full_text": row, "lang": "en"}} for row in [*ROWS, "RT @a: not mine"]]),
    ],
)
def test_json_in_many_shapes(read, text):
    assert read(text.encode(), "stdin").sentences == ROWS


def test_brackets_inside_json_strings_are_not_nesting(read):
    rows = ['a \\" ' + "[" * 200 + " b\\", "{" * 200 + " c"]
    assert read(json.dumps(rows), "a.json").sentences == rows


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


def test_discord_text_export(read):
    rule = "=" * 62 + "\n"
    messages = (
        "[3/12/2024 9:15 AM] ana#1234 (pinned)\ntea is good\nnote: very good\n\n"
        "{Embed}\nSome headline\n\n{Reactions}\nwave (2)\n\n"
        "[3/12/2024 9:16 AM] bo\nJoined the server.\n\n"
        "[12-Mar-24 09:17 AM] bo\nmud is bad\n\n"
    )
    whole = f"{rule}Guild: Ours\nChannel: general\n{rule}\n{messages}{rule}Exported 3 message(s)\n{rule}"
    for text in (whole, messages):
        assert read(text, "a.txt").sentences == ["tea is good", "note: very good", "mud is bad"]
        assert read(text, "a.txt", speaker="bo").sentences == ["mud is bad"]
    assert read(whole, "ana.txt").document.name == "chat"
    assert read(whole).line_of("tea") == 7


@pytest.mark.parametrize(
    ("day", "time"),
    [("2024/03/12(Tue)", "09:15"), ("Tue, 3/12/2024", "9:15 PM"), ("2024/3/12（二）", "下午09:15")],
)
def test_line_text_export(read, day, time):
    rows = ['Ana Reed\t"tea is good\nvery good"', "Bo\t[Sticker]", "\tCy joined.", "Bo\t☎ Call time 0:12"]
    messages = "".join(f"{day}\n{time}\t{row}\n\n" for row in [*rows, "Bo\tmud is bad"])
    for text in (f"[LINE] Chat history with Bo\nSaved on: 2024/03/12 09:20\n\n{messages}", messages):
        assert read(text, "a.txt").sentences == ["tea is good", "very good", "mud is bad"]
        assert read(text, "a.txt", speaker="ana").sentences == ["tea is good", "very good"]


def test_slack_markup_and_notices(read):
    said = {
        "<!here> see <https://example.org/a|this doc> &amp; reply": "see this doc & reply",
        "ask <@U02|bo> in <#C01|general> today <!subteam^S1|@team>": "ask in today",
        "mail <mailto:a@example.org|a@example.org> or <http://example.org|example.org> now": "mail or now",
        "lunch &lt;!channel&gt;": "lunch",
    }
    rows = [{"type": "message", "subtype": "channel_join", "text": "<@U01> has joined the channel"}]
    rows += [{"type": "message", "user": "U01", "text": text} for text in said]
    assert read(json.dumps(rows), "2024-01-01.json").sentences == list(said.values())
    assert read("lunch is ready <!everyone>").sentences == ["lunch is ready"]


def test_the_dot_before_a_mention_goes_with_it(read):
    assert read(".@bob thanks").sentences == ["thanks"]
    assert read("It rained.@bob Thanks.").sentences == ["It rained.", "Thanks."]


def test_no_choice_is_offered_when_there_is_none(read):
    with pytest.raises(WordquiltError, match="not a chat that names its speakers"):
        read("author,text\n,tea is good\n,mud is bad\n", "a.csv", speaker="Ana")
    with pytest.raises(WordquiltError, match="no named fields"):
        read(json.dumps(ROWS), "a.json", field="text")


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
    export = zipped({"mpdm-ana--bo-1/2024-01-01.json": rows, "general/2024-01-01.json": rows})
    assert [document.name for document in read(export, "slack.zip").documents] == ["chat", "chat 2"]


@pytest.mark.parametrize(
    "day", ["2024.03.12 Tuesday", "2024.03.12 火曜日", "2024.03.12 วันอังคาร", "2024/03/12(Tue)"]
)
def test_line_desktop_export(read, day):
    rows = ["Ana Reed tea is good\nvery good", "Bo Stickers", "Cy Jones joined the group.", "Bo Mud is bad"]
    rows += ["Ana Reed I agree", "Ana Reed Photos", "Ana Reed unsent a message.", "Bo so it is"]
    text = 2 * (f"{day}\n" + "".join(f"09:15 {row}\n" for row in rows))
    chat = read(text.encode(), "Bo.txt")
    assert chat.sentences == 2 * ["tea is good", "very good", "Mud is bad", "I agree", "so it is"]
    assert (chat.document.name, chat.line_of("Mud")) == ("chat", 6)
    assert read(text, speaker="Ana Reed").sentences == 2 * ["tea is good", "very good", "I agree"]


@pytest.mark.parametrize(
    "messages",
    [
        {"Ana": 1, "Bo": 1},
        {"Ana Maria Reed": 1, "Bo Li": 2},
        {"Ana Reed": 9, "Ana Li": 6},
        {"Ana Reed": 30, "Ana Li": 1},
        {"Ana Reed": 5, "Ana Li": 2},
        {"Ana": 9, "Ana Li": 6},
        {"ana de wit": 5, "Bo 🍵": 2, "山田 太郎": 2},
    ],
)
def test_line_desktop_names_may_hold_spaces(read, messages):
    words = cycle(["tea is good", "I like it", "Hello there", "mud is bad", "ok"])
    said = [(name, next(words)) for name, count in messages.items() for _ in range(count)]
    text = "[LINE]\n2024.03.12 Tuesday\n" + "".join(f"09:15 {name} {message}\n" for name, message in said)
    assert read(text).sentences == [message for _, message in said]


def test_a_chat_copied_from_a_web_page(read):
    said = "09:15 Ana tea is good\n09:16 Bo mud is bad\n09:17 Ana yes\n09:18 Bo no\n".replace(" ", "\xa0")
    assert read(f"```\n2024.03.12 Tuesday\n{said}```\n").sentences == [
        "tea is good",
        "mud is bad",
        "yes",
        "no",
    ]


@pytest.mark.parametrize(
    "text",
    [
        "2024-03-12\n09:15 Woke late\n10:00 Made tea\n12:30 Walked home\n",
        "2024.03.01 Friday\n07:30 I woke late.\n08:00 I ran.\n12:00 I had lunch.\n13:00 I slept.\n",
        "2024.03.01 Friday\n07:30 Woke up late.\n12:00 Lunch with Tom.\n" * 9,
        "2024.03.01 金曜日\n" + "07:30 寝坊した。\n" * 5,
        "2025.05.12 Monday\n" + "9:00 - 10:00 Opening talk\n" * 5,
        "Monday, 12.05.2025\n" + "09:00 Session on parsing\n10:00 Coffee break\n" * 3,
        "We had planned this for years.\n\n12/05/2023\n9:00 Colosseum tour with a guide\n",
    ],
)
def test_a_diary_or_a_programme_is_not_a_chat(read, text):
    assert "".join("".join(read(text).sentences).split()) == "".join(text.split())


def test_a_date_inside_a_message_is_part_of_it(read):
    whatsapp = "31/12/2024, 21:05 - Ana: plan\n01/01/2025\n10:00 brunch here\n31/12/2024, 21:06 - Bo: good\n"
    assert read(whatsapp).sentences == ["plan", "01/01/2025", "10:00 brunch here", "good"]
    line = '[LINE] Chat\n2024/01/01(Mon)\n09:01\tBo\t"plan\n2024.01.05 is the day\nfood"\n09:02\tAna\tok\n'
    assert read(line).sentences == ["plan", "2024.01.05 is the day", "food", "ok"]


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
