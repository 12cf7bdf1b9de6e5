"""Numbers, keys and links that must not be published go with their sentences. Ordinary numbers stay."""

import pytest

from wordquilt import Corpus

PHONES = [
    "+44 7700 900123",
    "+1 (555) 010-0199",
    "+447700900123",
    "(555) 010-0199",
    "555-010-0199",
    "555.010.0199",
    "07700 900123",
    "020 7946 0958",
    "06 39 98 12 34",
    "0171/3920012",
    "5550100199",
    "0044 7700 900123",
    "212–555–0199",
    "212‑555‑0199",
    "91234 56780",
    "(21) 98765-4321",
    "8 (495) 765-43-21",
    "040 / 765 432 10",
    "139 1234 5678",
    "655 12 34 56",
    "٠٧٧٠٠ ٩٠٠١٢٣",
]
SECRETS = {
    "phone numbers": [
        *(f"She is on {number} today." for number in PHONES),
        "Call me on 555-0199 today.",
        "Su móvil es 655 123 456.",
        "You can reach the vet on 912 345 678 after six.",
        "655 123 456",
    ],
    "card and account numbers": [
        "Pay with 4242 4242 4242 4242 today.",
        "Pay with 4242424242424242.",
        "Pay with 3782 822463 10005 today.",
        "Send it to GB33 BUKB 2020 1555 5555 55 today.",
        "The sort code is 11-22-33.",
        "Pay into account number 12345678 today.",
        "Hers is 078-05-1120.",
    ],
    "IP numbers": [
        "It runs at 203.0.113.7.",
        "Try 10.0.0.1:8080 now.",
        "It runs at 2001:db8::8a2e:7334 now.",
    ],
    "keys": [
        "Use sk-" + "a1B2c3D4" * 4 + " for it.",
        "Use AKIA" + "ABCDEFG7HIJKLMNO for it.",
        "Use " + "0f9e8d7c" * 4 + " for it.",
        "Use ghp_" + "abcDEF" * 6 + " for it.",
        "Set api_key=tea4two4me now.",
        "-----BEGIN TEST KEY-----\nabc\ndef=\n-----END TEST KEY-----",
    ],
    "passwords and codes": [
        "The wifi password is hunter2.",
        "My password is swordfish.",
        "Password: tea&cake",
        "The password for the shed is teapot.",
        "I set my password to teapot99 today.",
        "The password for the old upstairs office printer is teapot.",
        "The password is teapot if you need it.",
        "The password is just teapot.",
        "The password will be teapot77.",
        'The password is "the big pot".',
        "We changed our wifi password to teapot last night.",
        "Teapot is the wifi password.",
        "Use teapot77 as the password.",
        "Guest pass: teapot77",
        "The network is Shed and the key is Red77kettle.",
        "Her login is bo / K3ttle&pot for now.",
        'Her PIN is "7305" I think.',
        "Der Zugangscode ist 7305.",
        "Le code du portail est 7305A.",
        "The code is 730 for the shed.",
        "Das Passwort ist Teekanne.",
        "La contraseña es tetera.",
        "Hasło: czajnik",
        "Пароль: чайник",
        "The door code is 4821.",
        "My PIN is 0042.",
        "Login code: 12345",
        "482913 is your verification code.",
    ],
    "links": [
        "Join at meet.example/abc-defg on Monday.",
        "Join at Zoom.us/j/1?pwd=x on Monday.",
        "It is on docs.example.co.uk/d/1 now.",
        "It is on example.org now.",
    ],
}


@pytest.mark.parametrize(
    ("reason", "sentence"), [(why, one) for why, all_ in SECRETS.items() for one in all_]
)
def test_a_secret_goes_with_its_sentence(read, reason, sentence):
    text = f"It rained all day.\n\n{sentence}\n\nWe stayed in."
    cleaned = read(text)
    assert cleaned.sentences == ["It rained all day.", "We stayed in."]
    assert cleaned.report.removed[reason] == 1
    assert read(text, keep_secrets=True, keep_links=True).text.split() == text.split()


@pytest.mark.parametrize(
    "sentence",
    [
        "The war of 1914-1918 cost $1,250,000,000 and 3.50 more.",
        "It was 1999 2000 2001 2002 all over again.",
        "We met on 01.02.2024 at 10:30, and on 2024-03-04 at 09:15.",
        "The town grew from 1 200 000 to 7800000000 people.",
        "Rome lasted 476-1453, pages 100-2000.",
        "We run version 1.2.3.4 and Python 3.11.7 now.",
        "Pi is 3.14159265358979 or so.",
        "The book has ISBN 978-0-306-40615-7 on it.",
        "The error code is 404, and my zip code is 90210.",
        "The Code of 1804 was a call to arms.",
        "A password is a poor lock, and the password is not enough.",
        "A strong password is lengthy.",
        "The password was reset on Monday.",
        "Your password is encrypted before it leaves.",
        "The password is tricky to type.",
        "Her password was terrible.",
        "The password is expiring soon.",
        "The password is 12 characters long.",
        "You should change your password to something new.",
        "I changed my password to keep them out.",
        "What is the password?",
        "The weakest link is the password.",
        "The key is patience, and the pass is 2000 metres high.",
        "The key is sha256 in most cases.",
        "The key is 20-minute naps.",
        "The code is 1200 lines of C.",
        "Der Code ist 300 Zeilen lang.",
        "Pin 120 hexagons to the quilt.",
        "Sales were up +2 400 000 on the year.",
        "The film will reach about 125 300 450 viewers.",
        "They call for 250 000 000 more.",
        "It ran from 1914–1918, see pages 120–135.",
        "See Reed (2004) 123-145 and volume (12) 1990-1995.",
        "We met in room 135 1999 2000 times.",
        "It weighs 0.000125 g at +20 degrees.",
        "We use x86_64-unknown-linux-gnu with Node.js/Deno and/or notes.txt today.",
        "The scores were 10 20 30 40 50 60 70 80.",
    ],
)
def test_ordinary_numbers_and_words_stay(read, sentence):
    assert read(sentence).sentences == [sentence]


def test_a_number_that_is_wrapped_or_far_into_a_book(read):
    filler = "The ferry came in long after dark, and the pilot carried two\ncrates up the hill. " * 3000
    text = read(f"{filler}You can always reach the harbour master himself on +44 7700\n900123 at night.").text
    assert "7700" not in text and "900123" not in text and text.count("ferry") == 3000


def test_titles_hold_no_secret(read):
    assert read("---\ntitle: Ring +44 7700 900123\n---\nTea.", "a.md").document.title == "Ring"


def test_keep_boilerplate_keeps_the_sentence_but_not_the_secret(read):
    assert read("Ring +44 7700 900123 today.", keep_boilerplate=True).sentences == ["Ring today."]


@pytest.mark.parametrize(
    ("question", "replies"),
    [
        ("what is the wifi password", ["teapot"]),
        ("door code?", ["one moment", "7305"]),
        ("can you send me the password please", ["sure, Teapot77! with a capital"]),
    ],
)
def test_the_reply_to_a_question_for_a_password(read, question, replies):
    said = [("Bo", "hello"), ("Ana", question), *(("Bo", reply) for reply in replies), ("Ana", "lovely")]
    text = "".join(f"31/12/2024, 21:05 - {name}: {words}\n" for name, words in said)
    chat = read(text, speaker="Bo")
    assert chat.sentences == ["hello", *replies[:-1]]
    assert chat.report.removed["passwords and codes"] == 1
    assert replies[-1] in read(text, keep_secrets=True).text


def test_a_reply_that_gives_no_password_stays(read):
    text = "[21:05] Ana: what is the password?\n[21:06] Bo: no idea at all\n[21:07] Bo: ask at 9\n"
    assert read(text).sentences == ["what is the password?", "no idea at all", "ask at 9"]


def test_a_question_and_its_answer_in_any_text(read):
    assert read("Do you have the password?\n\nteapot77\n\nWe went in.").text.count("teapot") == 0


def test_a_sum_of_money_stays_and_hides_no_number_beside_it():
    kept = "The bill came to $1,234.56 in all."
    for gone in (
        "I paid $1,234.56, so call 415-555-0132 today.",
        "The hosts are 9,192.168.10.20 and 10.0.0.12 now.",
    ):
        assert Corpus.from_text(f"{kept} {gone}").sentences() == [kept]
