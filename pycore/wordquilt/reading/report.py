"""What reading found, removed and skipped."""

from dataclasses import dataclass, field


@dataclass(frozen=True)
class Skipped:
    """A file or post that was not learnt."""

    name: str
    reason: str


@dataclass(frozen=True)
class Removal:
    """Some words that were not learnt, and the document that they stood in."""

    document: str
    text: str


@dataclass
class Report:
    """An account of everything that one reader has read. It may name people, so it is not for a pack.

    Under each reason, `removed` counts the removals, `removed_words` their words, and `removals` holds
    the first of them. `warnings` must not be missed. `doubts` says, by a document's name, why it deserves
    a look before it is published.
    """

    found: list[str] = field(default_factory=list)
    removed: dict[str, int] = field(default_factory=dict)
    removed_words: dict[str, int] = field(default_factory=dict)
    removals: dict[str, list[Removal]] = field(default_factory=dict)
    skipped: list[Skipped] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    doubts: dict[str, str] = field(default_factory=dict)
