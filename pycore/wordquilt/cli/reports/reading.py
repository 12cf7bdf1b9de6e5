"""What reading removed and skipped, as lines for a person to read."""

from collections.abc import Iterable, Iterator

from wordquilt.reading import Report, Skipped

_MOST_ALIKE = 5


def skips(skipped: Iterable[Skipped]) -> Iterator[str]:
    """A line for each, or one for many with the same cause, as an export's thousands of photos have."""
    by_cause: dict[str, list[Skipped]] = {}
    for one in skipped:
        by_cause.setdefault(one.reason.partition("; ")[0], []).append(one)
    for cause, alike in by_cause.items():
        if len(alike) > _MOST_ALIKE:
            yield f"Skipped {alike[0].name} and {len(alike) - 1:,} more (`read --json` lists them): {cause}"
            continue
        for one in alike:
            is_named = one.reason.startswith(one.name) or f"{one.name}: " in one.reason
            yield f"Skipped {one.reason}" if is_named else f"Skipped {one.name}: {one.reason}"


def removed(report: Report) -> str:
    """The words removed for each reason, or how many times a mark was."""

    def amount(reason: str) -> str:
        words = report.removed_words.get(reason)
        return f"{words:,} word{'s' * (words > 1)}" if words else f"{report.removed[reason]:,}"

    return "Removed: " + ", ".join(f"{reason} ({amount(reason)})" for reason in report.removed)


def removals(report: Report) -> Iterator[str]:
    for reason, passages in report.removals.items():
        words, shown = report.removed_words[reason], len(passages)
        yield f"Removed as {reason}" + (
            f" (the first {shown}; {words:,} words in all):" if shown < report.removed[reason] else ":"
        )
        yield from (f"  {passage.document}: {passage.text}" for passage in passages)


def warnings(report: Report) -> Iterator[str]:
    yield from (f"WARNING: {warning}" for warning in report.warnings[:_MOST_ALIKE])
    if more := len(report.warnings[_MOST_ALIKE:]):
        yield f"WARNING: and {more:,} more (`read --json` lists them)."
    if report.warnings:
        yield "`wordquilt read --show-removed` shows what was removed."
