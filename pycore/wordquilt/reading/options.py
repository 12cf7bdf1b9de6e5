"""What a person can choose about reading."""

from collections.abc import Sequence
from typing import Literal

from wordquilt.options import Options, as_list, option

Split = Literal["auto", "sentences", "lines", "paragraphs", "none"]


class ReadingOptions(Options):
    """How text becomes sentences. The defaults suit nearly every file."""

    split: Split = option(
        "auto", "what counts as one sentence; auto tells prose from one item a line, none is one stream"
    )
    encoding: str | None = option(None, "the encoding of text files, in place of the one detected")
    keep_boilerplate: bool = option(False, "keep the licence text, headings and markup that reading removes")
    keep_links: bool = option(False, "keep @mentions, links and e-mail addresses")
    keep_secrets: bool = option(
        False, "keep phone, card and IP numbers, keys, passwords, and the full names of a chat's speakers"
    )
    field: str | None = option(None, "the column or key that holds the text, in CSV and JSON")
    speaker: str | Sequence[str] | None = option(None, "learn only this person's messages, in a chat")
    without_speaker: str | Sequence[str] | None = option(None, "leave out this speaker, such as a bot")

    @property
    def names_speakers(self) -> bool:
        """Whether any is asked for, or left out."""
        return bool(as_list(self.speaker) or as_list(self.without_speaker))
