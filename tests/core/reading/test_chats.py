"""Chat logs give their messages, without names, times or notices."""

from itertools import cycle

import pytest

from wordquilt.errors import WordquiltError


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
        "P1: @\u2068P2 Smith\u2069 ask first <This message was edited>",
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


def test_the_dot_before_a_mention_goes_with_it(read):
    assert read(".@bob thanks").sentences == ["thanks"]
    assert read("It rained.@bob Thanks.").sentences == ["It rained.", "Thanks."]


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
