"""What an HTML element says about the text in it. Its tag is believed first, and its names only so far."""

import re

from wordquilt.reading.formats.styles import HIDING
from wordquilt.reading.text.characters import word_set

FURNITURE = "menus and other page furniture"
# Roles that remove nothing by themselves. Any other role is the reason for which text is removed.
ARTICLE, MAIN, CELL = "article", "main", "cell"
ASIDE = "aside"  # furniture by its name, so only perhaps
WIDGET = "widget"  # the same, but a page builder calls every block of a post so

VOID = word_set("area base br col embed hr img input link meta param source track wbr")
BLOCKS = word_set(
    """address article aside blockquote body br caption center dd details dialog div dl dt fieldset
    figcaption figure footer form h1 h2 h3 h4 h5 h6 header hr li main menu nav ol p pre section summary
    table td th tr ul"""
)
_UNSEEN = {
    **dict.fromkeys(word_set("script style"), "scripts and styles"),
    **dict.fromkeys(word_set("template noscript iframe object canvas"), "hidden text"),
    **dict.fromkeys(word_set("rt rp"), "readings above characters"),
    "svg": "pictures",
    "math": "formulas",
    "title": "titles",
    "del": "tracked deletions",
}
_BY_TAG = {
    **dict.fromkeys(word_set("nav aside header footer menu dialog button select textarea label"), FURNITURE),
    **dict.fromkeys(word_set("h1 h2 h3 h4 h5 h6 th summary"), "headings and contents"),
    **dict.fromkeys(word_set("figcaption caption"), "captions"),
    "pre": "code",
}
_CLEAR = re.compile(r"(?i)opacity\s*:\s*0(?![.\d])")
_HIDDEN_CLASSES = word_set("hidden hide d-none is-hidden invisible u-hidden")
_FORMULA_CLASSES = word_set("math katex mathjax mwe-math-element")
_COMMENTS = re.compile(r"(?:(?:post|entry|wp-block)-)?(?:comments?|disqus|respond)(?:list|[-_].*)?")
_ASIDES = word_set(
    """nav navbar navbox navigation menu sidebar footer masthead breadcrumb breadcrumbs share sharedaddy
    social related relatedposts cookie cookies consent newsletter subscribe subscription advert ads promo
    toc infobox reference references reflist footnote footnotes noteref editsection hatnote thumb
    caption byline meta metadata pagination pagenum pageno noprint catlinks printfooter banner contentinfo
    complementary boilerplate titlepage colophon imprint endnotes sitesub mbox sr jump"""
)
_ASIDE_NAMES = ("screen-reader", "visually-hidden", "copyright-page")
# An id made of other words than these and the above is a heading's, as in "the-social-contract".
_LAYOUT_WORDS = _ASIDES | word_set(
    """comment comments commentlist disqus respond thread site main page post posts entry top bottom
    left right wrap wrapper container area bar box links list primary secondary section block notice form
    jp mw wp pg widget"""
)
_ABOUT_THE_POST = re.compile(
    r"(?:tag|category|topic|author|has|with|no|is)[-_]|.*[-_](?:open|closed|enabled)$"
)
_ARTICLE = re.compile(r"articlebody|(?:entry|post|article)[-_](?:content|body)|^e-content$")
_POST_CLASSES = word_set("post hentry h-entry entry chapter")
_IN_BOOKS = re.compile(r"pg-?boilerplate|page(?:num|no)|(?:foot|end)notes?|noteref|toc|caption")


def why_unseen(tag: str, attributes: dict[str, str], is_hidden_by_style: bool, is_shown: bool) -> str:
    """Why a reader never sees an element's text as words, if so. A browser may vouch that it `is_shown`."""
    if tag in _UNSEEN or not (attributes or is_hidden_by_style):
        return _UNSEEN.get(tag, "")
    classes = attributes.get("class", "").lower().split()
    if tag == "mjx-container" or not _FORMULA_CLASSES.isdisjoint(classes):
        return "formulas"
    if is_shown or tag in ("html", "body"):  # A page may hide itself until it has loaded.
        return ""
    is_shown_wide = any(
        re.fullmatch(r"\w\w:(?:block|flex|grid|inline\S*)|d-\w\w-(?!none)\S+", one) for one in classes
    )
    is_hidden = (
        "hidden" in attributes
        or HIDING.search(attributes.get("style", ""))
        or not (_HIDDEN_CLASSES.isdisjoint(classes) or is_shown_wide)
        or is_hidden_by_style
    )
    return "hidden text" if is_hidden else ""


def role_of(tag: str, attributes: dict[str, str], *, in_book: bool, keeps_all: bool) -> str:
    if tag in ("html", "body"):
        return ""
    names = _names(tag, attributes, in_book) if attributes else []
    is_post = tag in ("article", "main") or not _POST_CLASSES.isdisjoint(names)
    if tag in BLOCKS and tag != "pre" and any(map(_COMMENTS.fullmatch, names)):
        return "comments"
    if keeps_all:
        return ""
    if tag in _BY_TAG:
        return _BY_TAG[tag]
    if tag == "article" or any(map(_ARTICLE.search, names)):
        return ARTICLE
    if tag == "main" or attributes.get("role") == "main":
        return MAIN
    # These may also be on a whole page: behind a dialog, or about to fade in.
    is_faded = attributes.get("aria-hidden") == "true" or _CLEAR.search(attributes.get("style", ""))
    if not is_post and (is_faded or any(map(_is_aside, names))):
        return ASIDE
    if not is_post and any("widget" in re.findall("[a-z]+", name) for name in names):
        return WIDGET
    return CELL if tag == "td" else ""


def _names(tag: str, attributes: dict[str, str], in_book: bool) -> list[str]:
    """The names that say what an element is for, and not what its text is about."""
    declared = " ".join(attributes.get(key, "") for key in ("role", "itemprop", "epub:type")).lower().split()
    classes = [one for one in attributes.get("class", "").lower().split() if not _ABOUT_THE_POST.match(one)]
    if in_book:  # A book has no menus or comments, and names its chapters as it likes.
        return declared + [one for one in classes if _IN_BOOKS.fullmatch(one)]
    name = attributes.get("id", "").lower()
    is_section = "section" in classes or any(re.fullmatch(r"level\d", one) for one in classes)
    is_layout = _LAYOUT_WORDS.issuperset(re.findall("[a-z]+", name)) and not is_section
    is_layout = is_layout and (tag not in ("section", "p") or name in ("comments", "footnotes"))
    return [*declared, *classes, *([name] if is_layout else [])]


def _is_aside(name: str) -> bool:
    return not _ASIDES.isdisjoint(re.findall("[a-z]+", name)) or name.startswith(_ASIDE_NAMES)
