"""A paragraph: each sentence is `about` the one before it."""

from collections import deque
from collections.abc import Callable, Iterator

from wordquilt.errors import WordquiltError
from wordquilt.generating.request import Request
from wordquilt.generating.sentence import Sentence
from wordquilt.generating.steering import Steering
from wordquilt.options import declared_in

_REMEMBERED = 12  # sentences, whose patches do not come back
_FOR_THE_FIRST = ("start", "keep", "contains", "about")


def paragraph(whole: Request, write: Callable[[Request], Iterator[Sentence]]) -> Iterator[Sentence]:
    """The words that were asked for steer its first sentence, and `end` its last. It stops if it runs out."""
    asked = {one.name: getattr(whole.steering, one.name) for one in declared_in(Steering)}
    earlier: deque[str] = deque(maxlen=_REMEMBERED)
    for number in range(1, whole.count + 1):
        steering = Steering(**asked | ({} if number == whole.count else {"end": None}))
        request = Request(whole.corpus, whole.index, steering, whole.auto)
        request.earlier, request.written = earlier, whole.written
        try:
            sentence = next(write(request), None)
        except WordquiltError:
            if not earlier:
                raise
            return
        if not sentence:
            return
        yield sentence
        earlier.append(sentence.code)
        asked |= dict.fromkeys(_FOR_THE_FIRST) | {"about": sentence.text}
