"""A chat is known by the shape of its stamps, in any language, and never falls back to plain text."""

import pytest

from wordquilt import Corpus, WordquiltError

SAID = [("Ana Reed", "tea is good"), ("Bo", "mud is bad"), ("Ana Reed", "see you soon"), ("Bo", "fine by me")]
WORDS = [words for _, words in SAID]


def log(shape, said=SAID):
    return "".join(shape.format(name=name, nick=name.split()[0], words=words) + "\n" for name, words in said)


@pytest.mark.parametrize(
    "shape",
    [
        "۱۴۰۳/۱۰/۱۱،\u200f ۲۱:۰۵ - {name}: {words}",
        "३१/१२/२४, रात ९:०५ - {name}: {words}",
        "31.12.24, 9:05 nachmittags - {name}: {words}",
        "31/12/24 9:05 da tarde - {name}: {words}",
        "31/12/2024 à 21:05 - {name} : {words}",
        "2024-12-31 21 h 05 - {name}: {words}",
        "31.12.2024 г., 21:05 ч. - {name}: {words}",
        "31.12.2024 ÖS 9:05 - {name}: {words}",
        "2024. 12. 31. 21:05 - {name}: {words}",
        "24. 12. 31. 오후 9:05 - {name}: {words}",
        "31/12/24 21.05 - {name}: {words}",
        "31/12/67 21:05 น. - {name}: {words}",
        "21:05, 31/12/2024 - {name}: {words}",
        "31 Dec 2024, 21:05 - {name}: {words}",
        "Dec 31, 2024, 9:05 PM – {name}: {words}",
        "Tuesday, 31 December 2024 at 21:05 - {name}: {words}",
        "31 de diciembre de 2024, 21:05 - {name}: {words}",
        "2024年12月31日 21:05 - {name}：{words}",
        "2024년 12월 31일 오후 9:05, {name} : {words}",
        "[31/12/24, 9:05:33 in the evening] ~\u202f{name}: {words}",
        "[2024-12-31T21:05:33.120Z] {name}:{words}",
        "[21:05] {name}: {words}",
        "(9:05:33 PM) {name}: {words}",
        "21:05 <@{nick}> {words}",
        "Dec 31 21:05:33 <{nick}>\t{words}",
        "2024-12-31 21:05:33\t@{nick}\t{words}",
        "2024-12-31 21:05:33 {name}: {words}",
        "2024-12-31 21:05 | {name} | {words}",
        "31/12/2024 - {name}: {words}",
        "1735678800 | {nick} | {words}",
        "21:05:33 From {name} to Everyone: {words}",
        "21:05:33\t{name}:\t{words}",
        "{name} (21:05): {words}",
        "[{name}] [오후 9:05] {words}",
        "{name}, [31.12.2024 21:05]\n{words}\n",
        "{name} — Today at 9:05 PM\n{words}",
        "{name}  9:05 PM\n{words}",
        "2024-12-31 21:05:33 {nick}(10001)\n{words}\n",
        "Dec 31, 2024  9:05:33 PM\n{name}\n{words}\n",
        "31.12.2024 21:05 Uhr\n{name}\n{words}\n",
        "2024-12-31 21:05:33 <{name}> {words}",
        "21:05:33 From  {name}  to  Everyone:\n\t{words}",
        "21:05:33 Von {name} an Alle:\n\t{words}",
        "On 31 December 2024 at 21:05, {name} wrote:\n{words}\n",
        "{name} 2024/12/31 21:05:33\n{words}\n",
        "{name} Dec 31, 2024 9:05 PM\n{words}\n",
        "{name}, 9:05 PM\n{words}\n",
        "{name}, Dec 31, 9:05 PM\n{words}\n",
        "{name} · Yesterday 21:05\n{words}",
        "{name}, [31 Dec 2024 at 21:05:33]:\n{words}\n",
        "{name}\n  9:05 PM\n{words}\n",
        "{name}\n31/12/2024 21:05\n{words}",
        "Von: {name}\nDatum: 31.12.2024 21:05\n{words}\n",
    ],
)
@pytest.mark.parametrize("name", ["export.txt", "export.md"])
def test_stamps_of_any_shape(read, shape, name):
    chat = read(log(shape), name)
    assert read(log(shape), name, speaker="Ana Reed" if "{name}" in shape else "Ana").sentences == WORDS[::2]
    if "{name}" in shape:
        assert read(log(shape, [*SAID, ("Bo", "ask Ana Reed")]), name).sentences == WORDS
    assert (chat.sentences, chat.document.name) == (WORDS, "chat")


STAMP = "31/12/2024, 21:05 - "
WHATSAPP = STAMP + "{name}: {words}"


def test_a_chat_that_opens_with_a_long_message(read):
    items = [f"thing {number}" for number in range(120)]
    text = log(WHATSAPP, [("Ana Reed", "\n".join(items)), ("+44 7700 900123", "will do")])
    assert read(text).sentences == [*items, "will do"]


def test_a_chat_that_opens_with_many_notices(read):
    notices = "".join(f"{STAMP}Gast {number} ist beigetreten.\n" for number in range(400))
    assert read(notices + log(WHATSAPP)).sentences == WORDS


def test_a_chat_under_a_long_preface(read):
    chat = read("This is a line about the export.\n" * 100 + log(WHATSAPP))
    assert chat.sentences == WORDS
    assert chat.report.removed_words["lines before the first message"] == 700 and chat.report.warnings


def test_a_story_that_quotes_a_chat_is_kept_without_the_stamps(read):
    story = read("It rained all day.\n" * 400 + log(WHATSAPP) + "We stayed in.\n" * 400)
    assert story.text.count("It rained") == story.text.count("We stayed") == 400
    assert "Ana" not in story.text and "21:05" not in story.text


def test_a_diary_with_a_colon_is_no_chat(read):
    entries = ["Weather: wet.", "We walked far.", "Soup was hot.", "Bed came early."]
    assert all(entry in read("".join(f"{STAMP}{one}\n" for one in entries)).text for entry in entries)
    entries = ["Weather: wet.", "Mood: fine.", "Weather: dry.", "We walked far.", "It was late."]
    assert "We walked far." in read("".join(f"{STAMP}{one}\n" for one in entries)).text


def test_a_log_that_is_mostly_comings_and_goings(read):
    stamp = "2024-12-31 21:05:33\t"
    text = f"{stamp}-->\tcy (~c@host) has joined\n" * 5 + log(stamp + "{nick}\t{words}", SAID[:2])
    assert read(text).sentences == WORDS[:2]


def test_a_nickname_in_quotes_is_no_notice(read):
    said = [('Ana "Annie" Reed', "tea is good"), ("Bo", "is Ana Reed there"), ("Bo", "so <modifié hier>")]
    assert read(log(WHATSAPP, said)).sentences == ["tea is good", "so"]


def test_a_notice_with_a_colon_is_no_message(read):
    notice = f"{STAMP}Ana Reed hat die Gruppenbeschreibung geändert: Urlaub\n"
    assert read(log(WHATSAPP) + notice).sentences == WORDS


def test_full_names_go_from_messages_and_first_names_stay(read):
    said = [*SAID, ("Bo", "Ask ANA REED about it. Ana knows."), ("Bo", "the reed is tall")]
    chat = read(log(WHATSAPP, said), speaker="Bo")
    assert chat.sentences == ["mud is bad", "fine by me", "Ana knows.", "the reed is tall"]
    assert chat.report.removed_words["speakers' full names"] == 2 and chat.line_of("Ana knows") == 5
    assert "ANA REED" in read(log(WHATSAPP, said), keep_secrets=True).text


def test_a_name_goes_from_an_earlier_chat_too(tmp_path):
    (tmp_path / "a.txt").write_text(log(WHATSAPP, [("Cy", "i met Ana Reed"), ("Di", "lucky you")]))
    (tmp_path / "b.txt").write_text(log(WHATSAPP))
    assert Corpus.from_files(tmp_path / "a.txt", tmp_path / "b.txt").sentences() == ["lucky you", *WORDS]


def test_several_speakers_and_all_but_one():
    text = log(WHATSAPP, [*SAID, ("Reminder Bot", "time for tea")])
    assert Corpus.from_text(text, speaker=["ana", "bo"]).sentences() == WORDS
    assert Corpus.from_text(text, without_speaker="bot").sentences() == WORDS
    for options in ({"speaker": ["ana", "Cy"]}, {"without_speaker": "Cy"}):
        with pytest.raises(WordquiltError, match="No speaker is called 'Cy': choose from Ana Reed, Bo"):
            Corpus.from_text(text, **options)


@pytest.mark.parametrize(
    "shape",
    [
        "31/12/2024;21:05:33;{name};{words}",
        "{words} -- {name} @ 21:05",
        "#7 {name} >> 21:05 >> {words}",
        "21:05:33\n{name}: {words}\n",
    ],
)
def test_a_chat_that_cannot_be_parsed_is_refused(read, shape):
    with pytest.raises(WordquiltError, match=r"looks like a chat.*Name: text"):
        read(log(shape), "export.txt")
    assert "tea is good" in read(log(shape), "export.txt", keep_boilerplate=True).text


@pytest.mark.parametrize(
    ("shape", "headings"),
    [
        ("{heading}, {day} March 2024, 21:{day:02}\n{words}\n", ["New York", "Long Island"]),
        ("{heading}, 9:00 PM\n{words}\n", ["Monday", "Tuesday", "Friday"]),
        ("{heading}\n{day}:30\n{words}\n", ["Main Hall", "Green Room"]),
        ("{day}:00 | {heading} | Track A | {words}", ["Main Hall"]),
        ("{day}:15;{heading};{words}", ["Ana Reed", "Bo Lund"]),
        ("{day}:30 - {heading}: {words}", ["Breakfast", "Lunch", "Dinner"]),
        ("2024-03-{day:02} 21:00 {heading}\n{words}\n", ["Slow morning", "More rain"]),
    ],
)
def test_diaries_and_programmes_are_still_read(read, shape, headings):
    entries = (
        shape.format(heading=headings[day % len(headings)], day=day, words="We walked to the sea.")
        for day in range(8, 20)
    )
    diary = read("\n".join(entries), "notes.txt")
    assert diary.document.name == "notes.txt" and diary.text.count("We walked to the sea.") == 12


def test_a_direct_message_in_a_meeting_is_not_learnt(read):
    aside = "21:06:00 From Cy Lund to Bo(Direct Message):\n\tthis is dull\n\tvery dull\n"
    meeting = log("21:05:33 From {name} to Everyone:\n\t{words}")
    chat = read(meeting + aside + meeting)
    assert chat.sentences == 2 * WORDS and chat.report.removed_words["direct messages"] == 5


def test_a_chat_saved_as_a_page_or_a_word_file(read, zipped):
    lines = log(WHATSAPP, [*SAID, ("Bo", "ask Ana Reed")]).splitlines()
    page = f"<html><title>Chat with Bo</title><body>{'<br>'.join(lines)}</body></html>"
    body = "".join(f"<p><r><t>{line}</t></r></p>" for line in lines)
    word = zipped({"word/document.xml": f"<document><body>{body}</body></document>"})
    for given, name in ((page, "Bo.html"), (word, "Bo.docx")):
        chat = read(given, name)
        assert (chat.sentences, chat.document.name, chat.document.title) == (WORDS, "chat", "")
        assert read(given, name, speaker="Bo").sentences == WORDS[1::2]
    assert chat.document.place(chat.line_of("see you")) == "paragraph 3"


def test_an_article_that_quotes_a_chat_is_no_chat(read):
    paragraphs = ["It began so.", *log(WHATSAPP).splitlines(), *["We stayed in."] * 30]
    article = read("".join(f"<p>{one}</p>" for one in paragraphs), "post.html")
    assert article.sentences[0] == "It began so." and "Reed" not in article.text


@pytest.mark.parametrize(
    "headers",
    [
        "From: Ana Reed\nSent: Monday\nTo: Bo\nSubject: Beans\n",
        "Von: Ana <ana@example.org>\nAn: Bo\nBetreff: Bohnen\n",
    ],
)
def test_an_e_mail_saved_as_text_is_refused(read, headers):
    with pytest.raises(WordquiltError, match=r"e-mail.*without their headers"):
        read(f"{headers}\nThe beans are up.", "note.txt")
    assert "beans" in read("From: the garden\n\nThe beans are up.", "note.txt").text


def test_full_names_inside_a_stamped_line_show_a_chat(read):
    said = [(name.replace("Bo", "Bo Lund"), words) for name, words in SAID]
    with pytest.raises(WordquiltError, match="looks like a chat"):
        read(log("Received from {name} on 2024-12-31 21:05\n{words}\n", said))
