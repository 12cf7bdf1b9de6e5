"""Markdown, HTML, feeds, and folders of posts."""

import pytest

from wordquilt.errors import WordquiltError

POST = """\
---
title: "Tea: a history"
author: Ada Reed
---

# Leaves

I *like* [green tea](https://example.org/t "tip") and
**black** [tea][ref].[^1] Run `brew` now. Add `--hot -n 2` too.

```python
print("code")

more = 1
```

{% highlight ruby %}
puts "code"

puts "more"
{% endhighlight %}

<!-- a private

note -->
![A cup](cup.png)

- Milk is optional
- Sugar &amp; lemon too

> It was hot.

[ref]: https://example.org/r
[^1]: A footnote.
"""


def test_markdown_keeps_only_the_writing(read):
    post = read(POST, "tea.MD")
    assert post.sentences == [
        "I like green tea and black tea.",
        "Run brew now.",
        "Milk is optional",
        "Sugar & lemon too",
        "It was hot.",
    ]
    assert (post.document.title, post.document.author) == ("Tea: a history", "Ada Reed")
    assert [post.line_of(words) for words in ("I like", "black", "Sugar", "It was")] == [8, 9, 29, 31]
    assert read(POST).text == post.text


def test_long_markdown_keeps_its_lines_and_links(read):
    text = "See [this][ref] one.\n\n```\ncode\n\nmore\n```\n\n" * 1500 + "Last words.\n\n[ref]: /r\n"
    post = read(text, "long.md")
    assert post.sentences == ["See this one."] * 1500 + ["Last words."]
    assert post.line_of("Last") == 1500 * 8 + 1


@pytest.mark.parametrize(
    "front",
    [
        "---\ndraft: true\n---",
        "---\ntitle: x\nPublished: False # soon\n---",
        "+++\ndraft = true\n+++",
        '{\n  "draft": true,\n  "title": "x"\n}',
        "---\nstatus: 'private'\n---",
        "---\npassword: abc\n---",
        "Title: x\nStatus: draft\n",
    ],
)
def test_unpublished_markdown_is_refused(read, front):
    with pytest.raises(WordquiltError, match=r"post\.md: it is (a draft|private|protected)"):
        read(f"{front}\nSecret plans.\n", "post.md")


def test_html_gives_the_article(read):
    page = read(
        """<!DOCTYPE html><title>Tea &amp; us</title><script>var a = "<p>No.</p>"</script>
        <body class="has-sidebar"><nav><a href="/">Home is here.</a></nav>
        <div class="cookie-banner"><p>We use cookies.</div>
        <div class="content-sidebar-wrap"><article class="post tag-social"><h1>Tea</h1>
        <p>I drink <a
          href="/t">green tea</a> daily.<sup class="reference">[1]</sup>
        <p>It is <b>caf</b>&eacute; time.<pre>code()</pre><p hidden>Unseen.</p></article>
        <div id="comments"><article><p>First! This comment is the longest text here by far.</p>
        </article></div>
        </div><p>Thanks.</p><footer>All rights reserved.</footer>"""
    )
    assert page.sentences == ["I drink green tea daily.", "It is café time."]
    assert page.document.title == "Tea & us"
    assert [page.line_of(words) for words in ("I drink", "green", "It is")] == [5, 6, 7]
    assert page.report.removed["comments"] == 1


def test_html_without_an_article_loses_only_its_links(read):
    page = "<div><a href=a>Home</a> | <a href=b>About</a></div><font>It rained.<br>We read."
    assert read(page, "old.htm").sentences == ["It rained.", "We read."]


def test_wordpress_export_gives_published_posts(read):
    def item(title, status="publish", kind="post", password="", more=""):
        return f"""<item><title>{title}</title><excerpt:encoded>Teaser.</excerpt:encoded>
        <content:encoded><![CDATA[<!-- wp:paragraph -->{title} text\n
        [gallery ids="1"]Tea&nbsp;is hot.]]></content:encoded>
        <wp:status>{status}</wp:status><wp:post_type>{kind}</wp:post_type>
        <wp:post_password>{password}</wp:post_password>{more}</item>"""

    items = [
        item("Draft", "draft"),
        item("Open", more="<wp:comment><wp:comment_content>Spam.</wp:comment_content></wp:comment>"),
        item("Private", "private"),
        item("Binned", "trash"),
        item("Locked", password="pw"),
        item("Photo", "inherit", "attachment"),
    ]
    blog = read(
        f"""\n<?xml version="1.0"?><rss xmlns:wp="http://wordpress.org/export/1.2/"
        xmlns:content="urn:content"
        xmlns:excerpt="http://wordpress.org/export/1.2/excerpt/"><channel><title>Tea & cake&hellip;</title>
        <wp:wxr_version>1.2</wp:wxr_version>{"".join(items)}</channel></rss>""".encode(),
        "blog.xml",
    )
    assert blog.sentences == ["Open text", "Tea is hot."]
    assert list(blog.skipped) == [f"blog.xml: {title}" for title in ("Draft", "Private", "Binned", "Locked")]
    assert (blog.document.title, blog.document.places) == ("Tea & cake…", {2: "Open"})
    assert blog.report.removed["comments"] == 1


def test_atom_in_its_three_kinds_of_content(read):
    feed = read(
        """<feed xmlns="http://www.w3.org/2005/Atom" xmlns:app="urn:app" xmlns:thr="urn:thr">
        <entry><content type="html">&lt;p&gt;One &lt;b&gt;cup&lt;/b&gt;.&lt;/p&gt;</content></entry>
        <entry><content type="xhtml"><div xmlns="urn:xhtml"><p>Two <i>cups</i>.</p></div></content></entry>
        <entry><summary>Use &lt;b&gt; tags.</summary></entry>
        <entry><app:control><app:draft>yes</app:draft></app:control><content>Draft.</content></entry>
        <entry><thr:in-reply-to/><content>A comment.</content></entry></feed>"""
    )
    assert feed.sentences == ["One cup.", "Two cups.", "Use <b> tags."]


@pytest.mark.parametrize("as_zip", [False, True])
def test_folder_of_posts(read, zipped, tmp_path, as_zip):
    files = {
        "posts/b.md": "Second *post*.",
        "posts/a.html": "<p>First post.</p>",
        "posts/c.md": "---\ndraft: true\n---\nSecret.",
        "posts/empty.txt": "",
        "_drafts/d.md": "Secret.",
        ".git/config": "Secret.",
        "cup.png": "x",
        "LICENSE": "Do as you like.",
    }
    for name, text in files.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(text)
    blog = read(zipped(files), "blog.zip") if as_zip else read(tmp_path)
    assert [(one.name, one.text) for one in blog.documents] == [
        ("posts/a.html", "First post."),
        ("posts/b.md", "Second post."),
    ]
    assert set(blog.skipped) == {"posts/c.md", "posts/empty.txt", "_drafts/", ".git/", "cup.png", "LICENSE"}


def test_report_stays_short_for_many_files(read, zipped):
    posts = {f"{n}.md": f"---\ntitle: Post {n}\n---\nText {n}." for n in range(500)}
    blog = read(zipped(posts), "blog.zip")
    assert len(blog.documents) == 500
    assert "Format: Markdown (500 files)" in blog.report.found
    assert len("".join(blog.report.found)) < 300
