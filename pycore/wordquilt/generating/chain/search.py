"""Finds a sentence when the constraints are too rare together for drawing to meet them by luck.

The phrases are joined by walks that meet halfway, and the loose ends are finished by backtracking.
"""

from collections.abc import Iterator, Sequence

from wordquilt.generating.chain.anchors import Anchor
from wordquilt.generating.chain.drawing import Drawing
from wordquilt.generating.chain.markov import has_ended
from wordquilt.generating.chance import Random, weighted
from wordquilt.generating.constraints import Constraint
from wordquilt.reading.tokens import END

_WALK = 12  # the most steps that one side takes toward the other


class Search:
    """A source of the sentences that a drawing could give, however unlikely they are."""

    def __init__(self, drawing: Drawing, constraints: Sequence[Constraint], effort: int) -> None:
        self.origin = drawing.origin
        self._drawing = drawing
        self._shape = drawing.shape
        self._chain = drawing.shape.chain
        self._judges = [constraint.rules_out for constraint in constraints if constraint.rules_out]
        self._effort = 0 if drawing.impossible else effort
        self.impossible = drawing.impossible

    def candidates(self, random: Random) -> Iterator[str]:
        """Sentences that have every anchor. It starts afresh, more patiently, when it is stuck."""
        drawing = self._drawing
        self._random, self._steps = random, self._effort
        patience = 100 + 4 * drawing.least
        while self._steps > 0:
            self._steps -= 1
            stem = self._joined(drawing.anchors) if drawing.anchors else drawing.stem(random)
            if stem is None or self._shape.room(stem) < 0:
                continue
            stop = max(0, self._steps - patience)
            yield from filter(None, map(drawing.finished, self._completions(stem, stop)))
            if self._steps <= stop:
                patience += patience // 4
            elif stem in ("", END):
                return  # every sentence has been tried

    def _joined(self, anchors: Sequence[Anchor]) -> str | None:
        places = {"start": -1, "keep": -1, "end": 2}
        first, *rest = sorted(anchors, key=lambda anchor: places.get(anchor.phrase.demand) or self._random())
        code: str | None = first.draw(self._random)
        for anchor in rest:
            if code and (anchor.phrase.demand == "end" or not anchor.phrase.finder().search(code)):
                code = self._bridged(code, anchor.draw(self._random))
        return code

    def _bridged(self, left: str, right: str) -> str | None:
        """Walk on from the left and back from the right, until both have passed through the same context."""
        chain, width = self._chain, self._chain.n - 1
        if has_ended(left):
            return None
        ahead: dict[str, str] = {}
        behind: dict[str, str] = {}
        for _ in range(150):
            onward, back = chain.onward(left, self._random, _WALK), chain.backward(right, self._random, _WALK)
            self._steps -= 1 + (len(onward) - len(left) + len(back) - len(right)) // 2
            heads = [onward[:end] for end in range(max(len(left), width), len(onward) + 1)]
            tails = [back[-size:] for size in range(max(len(right), width), len(back) + 1)]
            for head in heads:
                ahead.setdefault(chain.context(head), head)
            for tail in tails:
                behind.setdefault(tail[:width], tail)
            for context in [*map(chain.context, heads), *(tail[:width] for tail in tails)]:
                if context in ahead and context in behind:
                    code = ahead[context] + behind[context][width:]
                    if END not in code[1:-1] and self._shape.room(code) >= 0:
                        return code
            if self._steps <= 0:
                break
        return None

    def _completions(self, stem: str, stop: int) -> Iterator[str]:
        """Depth first, trying likelier tokens sooner, until the steps are down to `stop`."""
        stack = [iter([stem])]
        while stack and self._steps > stop:
            code = next(stack[-1], None)
            self._steps -= 1
            if code is None:
                stack.pop()
            elif (backward := self._shape.growing_back(code)) is None:
                yield code
            else:
                stack.append(self._longer(code, backward))

    def _longer(self, code: str, backward: bool) -> Iterator[str]:
        if code[:1] == END if backward else has_ended(code):
            return
        context = code[: self._chain.n - 1] if backward else self._chain.context(code)
        tokens, totals = self._chain.choices(context, backward)
        if self._shape.room(code) <= 0:
            tokens, totals = (END, [1]) if END in tokens else ("", [])
        if not tokens:
            return
        first = weighted(totals, self._random)
        self._steps -= len(tokens) // 200
        for token in tokens[first:] + tokens[:first]:
            longer = token + code if backward else code + token
            part = self._drawing.words(longer.strip(END))
            if token == END or not any(rules_out(part, backward) for rules_out in self._judges):
                yield longer
            else:
                self._steps -= 1
