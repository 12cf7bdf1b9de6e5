"""What reading found, removed and skipped."""

from dataclasses import dataclass, field


@dataclass(frozen=True)
class Skipped:
    """A file or post that was not learnt."""

    name: str
    reason: str


@dataclass
class Report:
    """An account of everything that one reader has read. It may name people, so it is not for a pack."""

    found: list[str] = field(default_factory=list)
    removed: dict[str, int] = field(default_factory=dict)
    skipped: list[Skipped] = field(default_factory=list)
