"""The parts of a web page, and those that only their neighbours show not to be the post."""

from collections import Counter
from dataclasses import dataclass

from wordquilt.reading.formats.html_roles import ARTICLE, FURNITURE, MAIN, WIDGET

MOST = 0.6  # A part with this share of the text is the post, whatever it is called.
_A_POST = 200  # characters: an article with fewer of its own may only be the wrapper of others


@dataclass(eq=False)
class Zone:
    """An element that says something about the text in it."""

    parent: "Zone | None"
    role: str
    tag: str = ""
    size: int = 0
    holds_article: bool = False

    def around(self) -> list["Zone"]:
        """This zone and those that it is in, from the inside out."""
        zones, zone = [], self
        while zone.parent:
            zones.append(zone)
            zone = zone.parent
        return zones


def nested_articles(sizes: Counter[Zone]) -> dict[Zone, str]:
    """An `<article>` inside a post is a comment on it, or another post. `sizes` are of what is kept."""
    articles = {zone: [one for one in zone.around() if one.tag == "article"] for zone in sizes}
    own: Counter[Zone] = Counter()
    for zone, around in articles.items():
        if around:
            own[around[0]] += sizes[zone]

    def is_post(outer: Zone, inner: Zone) -> bool:
        return own[outer] >= own[inner] or (own[outer] >= _A_POST and not inner.holds_article)

    return {
        zone: "comments and other posts"
        for zone, around in articles.items()
        if any(is_post(outer, around[0]) for outer in around[1:])
    }


def widgets(sizes: Counter[Zone]) -> dict[Zone, str]:
    """Widgets are furniture, unless together they are most of an article, or of a page that has none."""
    homes: dict[
        Zone, Zone | None
    ] = {}  # for text in a widget, the article or main part that the widget is in
    in_widgets: Counter[Zone | None] = Counter()
    beside: Counter[Zone | None] = Counter()
    have_articles: set[Zone | None] = set()
    for zone, size in sizes.items():
        around = zone.around()
        found = [i for i, one in enumerate(around) if one.role == WIDGET and not one.holds_article]
        parts = [*(one for one in around[max(found, default=0) :] if one.role in (ARTICLE, MAIN)), None]
        if found:
            homes[zone] = parts[0]
        (in_widgets if found else beside)[parts[0]] += size
        if size:
            have_articles.update(parts[1:])
    return {
        zone: FURNITURE
        for zone, home in homes.items()
        if home in have_articles or in_widgets[home] <= MOST * (in_widgets[home] + beside[home])
    }
