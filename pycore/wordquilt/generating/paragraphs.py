"""A paragraph: each sentence is `about` the one before it."""

from collections import deque
from collections.abc import Callable, Iterator

from wordquilt.errors import WordquiltError
from wordquilt.generating.request import Request
from wordquilt.generating.sentence import Sentence

_REMEMBERED = 12  # sentences, whose patches do not come back


def paragraph(whole: Request, write: Callable[[Request], Iterator[Sentence]]) -> Iterator[Sentence]:
    """The words that were asked for steer its first sentence, and `end` its last. It stops if it runs out."""
    asked = whole.steering.changed()
    earlier: deque[str] = deque(maxlen=_REMEMBERED)
    for number in range(1, whole.count + 1):
        steering = asked if number == whole.count else asked.changed(end=None)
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
        asked = asked.changed(start=None, keep=None, contains=None, about=sentence.text)
