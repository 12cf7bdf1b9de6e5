"""How a stem of tokens grows: into a whole sentence, or into a stretch of text of a set length."""

from dataclasses import dataclass

from wordquilt.generating.chain.markov import Chain, has_ended
from wordquilt.generating.chance import Random
from wordquilt.reading.tokens import END


@dataclass
class Whole:
    """From a sentence's start to its end, in at most `limit` tokens.

    With `fixed_start` the stem's first token is the sentence's first; with `fixed_end`, likewise its last.
    """

    chain: Chain
    limit: int
    fixed_start: bool
    fixed_end: bool

    def grown(self, code: str, random: Random) -> str:
        code = self.chain.onward(code, random, self.room(code) + 1)
        if self.fixed_start or not has_ended(code):
            return code
        return self.chain.backward(code, random, self.room(code) + 1)

    def growing_back(self, code: str) -> bool | None:
        """Whether the next token goes at the start or at the end, or None if the code is complete."""
        if code[-1] != END or code == END:
            return False
        return None if self.fixed_start or code[0] == END else True

    def room(self, code: str) -> int:
        return self.limit - len(code.strip(END))


@dataclass
class Clipped(Whole):
    """Text that stops at `limit` tokens wherever it is: running text, or a loop at temperature 0.

    With `full`, text that comes to an end sooner is incomplete.
    """

    full: bool

    def grown(self, code: str, random: Random) -> str:
        if code and not self.fixed_start:
            room = self.room(code)
            code = self.chain.backward(code, random, room if self.fixed_end else int(random() * room))
        return code if self.fixed_end else self.chain.onward(code, random, self.room(code))

    def growing_back(self, code: str) -> bool | None:
        ended = code[:1] == END if self.fixed_end else has_ended(code)
        if self.room(code) <= 0 or (self.fixed_start and self.fixed_end) or (ended and not self.full):
            return None
        return self.fixed_end
