"""Tables and JSON give the field that holds the text."""

import json

import pytest

from wordquilt.errors import WordquiltError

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


def test_no_choice_is_offered_when_there_is_none(read):
    with pytest.raises(WordquiltError, match="not a chat that names its speakers"):
        read("author,text\n,tea is good\n,mud is bad\n", "a.csv", speaker="Ana")
    with pytest.raises(WordquiltError, match="no named fields"):
        read(json.dumps(ROWS), "a.json", field="text")
