"""Brackets in Markdown that open no link."""

import pytest
from hypothesis import given
from hypothesis import strategies as st
from markdown_it import MarkdownIt
from markdown_it.parser_inline import ParserInline

from wordquilt.reading.formats.markdown import _parser

PARTS = ["[", "![", "]", "](u)", "a ", "\\[", "\\]", "`[`", "`]`", "*", "[b](u)", "\n"]


@given(
    st.lists(st.sampled_from(PARTS), max_size=12).filter(
        lambda parts: sum(one[-1] == "[" for one in parts) < 4
    )
)
def test_passing_over_them_changes_nothing(parts):
    assert _parser().renderInline("".join(parts)) == MarkdownIt("commonmark").renderInline("".join(parts))


@pytest.mark.parametrize("junk", ["![", "[", "![a", "[![", "![a ]![", "[[[[[[[[a]]]]]]]]"])
def test_they_are_not_searched_again_and_again(read, monkeypatch, junk):
    steps, skip = [], ParserInline.skipToken
    monkeypatch.setattr(ParserInline, "skipToken", lambda *given: steps.append(1) or skip(*given))
    text = read(f"It is {junk * 300} tea.\n\nA {junk * 9} [real link](to/there) stays.", "a.md").text
    assert len(steps) < 3 * len(junk) * 300
    assert "real link stays." in text
