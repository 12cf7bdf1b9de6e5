"""The slurs of two packages, as checksums, so that neither the repository nor the site spells them out.

profy-filter (MIT) gives its most severe English words. wordfilter (MIT), which was made for bots that write,
adds the older ones that a shelf of classics has.
"""

import json
from importlib.resources import files
from zlib import crc32

# wordfilter also lists these, which are most often plain words or names.
_PLAIN = (
    "abo crazy dick dumb gash homo idiot insane insanity lame lunatic mick nip prostitute pussy spade spook"
)
# These, and any short word, can be plain words of another language.
_PLAIN_ELSEWHERE = "kaffer kraut negro retard"


def written() -> str:
    severe = json.loads((files("profy") / "data/languages/english.json").read_text("utf-8"))["severity"][
        "extreme"
    ]
    older = json.loads((files("wordfilter") / "badwords.json").read_text("utf-8"))
    slurs = {word for word in (*severe, *older) if word.isalpha()} - set(_PLAIN.split())
    english = {word for word in slurs if len(word) < 5} | set(_PLAIN_ELSEWHERE.split())
    lines = ["Made by scripts/english: those for any text, then those for English. Do not edit it."]
    for words in (slurs - english, english):
        forms = {form for word in words for form in (word, word + ("es" if word[-1] in "osh" else "s"))}
        lines.append(" ".join(map(str, sorted(crc32(form.encode()) for form in forms))))
    return "\n".join([*lines, ""])
