"""What the model asks of anything that offers sentences."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple, Protocol

from wordquilt.generating.chance import Random
from wordquilt.generating.constraints import Constraint
from wordquilt.generating.sentence import Origin


class Source(Protocol):
    origin: Origin
    impossible: str | None  # an option that it can tell it will never meet

    def candidates(self, random: Random) -> Iterator[str]:
        """The codes of whole sentences, until the effort that one sentence is worth has been spent.

        Effort is counted in steps, not in time, so a seed gives the same result on any machine.
        """


class Rung(NamedTuple):
    """One step of a ladder: a source, and the constraints that its candidates must meet."""

    source: Source
    constraints: Sequence[Constraint]
