"""What a line's neighbours leave it: the roles that it can have in their sentence, and the mark after it."""

from collections.abc import Mapping, Sequence

from wordquilt.verse.forms import Form
from wordquilt.verse.stock import Draft


class Plans:
    """Those of a form, as forms.py explains them. The lines that are `kept` have their marks already."""

    def __init__(self, form: Form, kept: Mapping[int, str]) -> None:
        self._sentences: list[
            tuple[range, Sequence[str]]
        ] = []  # for each line: its sentence's lines and plans
        for plans in form.sentences:
            first, size = len(self._sentences), len(plans[0]) // 2
            self._sentences += [(range(first, first + size), plans)] * size
        ends = {number: text.strip()[-1] for number, text in kept.items()}
        self._marks = {number: " " if end.isalpha() else end for number, end in ends.items()}

    def roles(self, line: int, chosen: Mapping[int, Draft], offered: Sequence[set[str]]) -> set[str]:
        """Those of the plans that can be finished, with the roles that are `offered` for each line."""
        lines, plans = self._left(line, chosen)
        return {
            plan[2 * lines.index(line)]
            for plan in plans
            if all(one in chosen or role in offered[one] for one, role in zip(lines, plan[::2], strict=True))
        }

    def mark(self, line: int, chosen: Mapping[int, Draft]) -> str:
        lines, plans = self._left(line, chosen)
        return plans[0][2 * lines.index(line) + 1]

    def _left(self, line: int, chosen: Mapping[int, Draft]) -> tuple[range, Sequence[str]]:
        """The lines of its sentence, and the plans that suit them. A line that suits none is passed over."""
        lines, plans = self._sentences[line]
        for at, other in enumerate(lines):
            if other in chosen:
                plans = [plan for plan in plans if plan[2 * at] == chosen[other].role] or plans
            if other in self._marks:
                plans = [plan for plan in plans if plan[2 * at + 1] == self._marks[other]] or plans
        return lines, plans
