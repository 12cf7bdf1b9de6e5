"""A site or an export gives what it shows in public, and nothing else."""

import json
import re
import shutil
import subprocess

import pytest
from sites import HUGO, JEKYLL, page

from wordquilt.errors import WordquiltError


def tweets(kind, *rows):
    return f"window.YTD.{kind}.part0 = {json.dumps(rows)}"


def tweet(text):
    return {"tweet": {"full_text": text}}


def day(*texts):
    return json.dumps([{"type": "message", "user": "U1", "ts": "1.2", "text": text} for text in texts])


LONG = "post about the making of marmalade in a small kitchen"
SLACK = {
    "channels.json": '[{"name": "general"}]',
    "groups.json": '[{"name": "board"}]',
    "users.json": '[{"id": "U1", "real_name": "Ana Reed"}, {"id": "U2", "real_name": "Bo Marsh"}]',
    "general/2024-01-01.json": day("Open channel.", "Shut as it names Bo Marsh."),
    "general/2024-01-02.json": day("Open next day."),
    "board/2024-01-01.json": day("Shut private channel."),
    "D01/2024-01-01.json": day("Shut direct message."),
}
CHAT = "1/2/24, 9:05 - Ana: {} chat.\n1/2/24, 9:06 - Bo: {} reply.\n"
ORIGINS = {
    "Hugo": HUGO
    | {
        "public/posts/toml/index.html": "<p>Shut preview.</p>",
        # Hugo 0.111 leaves this page out, and 0.162 publishes it.
        "content/closed/_index.md": page("Shut section.", draft="true"),
        "content/closed/a.md": page("Shut with its section."),
    },
    "Jekyll": JEKYLL | {"_site/idea.html": "<p>Shut preview.</p>"},
    "Hexo": {
        "_config.yml": "skip_render: raw/**",
        "scaffolds/post.md": page("Shut scaffold."),
        "source/_posts/undated.md": "title: A\n---\nOpen post.",
        "source/_posts/off.md": "title: A\ntags:\n- a\npublished: false\n---\nShut unpublished.",
        "source/_drafts/a.md": page("Shut draft."),
        "source/about/index.md": page("Open page."),
        "source/raw/a.md": page("Shut skipped."),
        "public/index.html": "<p>Shut built.</p>",
    },
    "Zola": {
        "config.toml": 'base_url = "/"\nignored_content = ["*.{tmp,old}.md"]',
        "content/a.md": "+++\n+++\nOpen page.",
        "content/a.old.md": "+++\n+++\nShut ignored.",
        "content/b.md": "+++\nrender = false\n+++\nShut unrendered.",
        "content/wip/_index.md": "+++\ndraft = true\n+++\n",
        "content/wip/deep/a.md": "+++\n+++\nShut with its section.",
        "templates/index.html": "<p>Shut template.</p>",
    },
    "Eleventy": {
        ".eleventy.js": 'module.exports = () => ({ dir: { input: "src", output: "www" } });',
        ".eleventyignore": "# mine\nsrc/scraps/\n",
        "notes.md": "Shut outside.",
        "src/a.md": page("Open page."),
        "src/b.md": page("Shut without an address.", permalink="false"),
        "src/scraps/a.md": "Shut ignored.",
        "src/_includes/a.md": "Shut include.",
        "src/wip/wip.json": '{"draft": true}',
        "src/wip/a.md": "Shut by its folder's data.",
    },
    "Astro": {
        "astro.config.mjs": "",
        "src/content/blog/a.mdx": page("import A from './a';\n\nOpen post.\n\n{/* Shut comment. */}"),
        "src/content/blog/_b.md": page("Shut underscore."),
        "src/content/blog/c.md": page("Shut draft.", isDraft="true"),
        "dist/index.html": "<p>Shut built.</p>",
    },
    "Pelican": {
        "pelicanconf.py": "import os\nPATH = 'text'\nDEFAULT_METADATA = {'status': 'draft'}\nA = os.sep",
        "text/a.md": "Title: A\nStatus: published\n\nOpen post.",
        "text/b.md": "Title: A\n\nShut by default.",
        "text/c.rst": "A\n=\n\n:status: published\n\nOpen too.",
        "text/d.rst": "A\n=\n\nShut by default too.",
        "output/drafts/b.html": "<p>Shut built.</p>",
    },
    "Obsidian": {
        ".obsidian/app.json": "{}",
        "_index.md": "Shut index.",
        ".trash/a.md": page("Shut binned.", publish="true"),
        "a.md": page("Open note. %%Shut comment.%%", publish="true"),
        "b.md": "Shut unmarked.",
    },
    "Substack": {
        "posts.csv": "post_id,is_published,audience,title\n1.a,true,everyone,A\n2.b,false,everyone,Shut\n"
        "3.c,true,only_paid,C\n4.d,true,founding,D\n",
        "posts/1.a.html": "<p>Open post.</p>",
        "posts/2.b.html": "<p>Shut draft.</p>",
        "posts/3.c.html": '<p>Open preview.</p><div class="paywall-jump"></div><p>Shut paid part.</p>',
        "posts/4.d.html": "<p>Shut paid post.</p>",
        "posts/5.e.html": "<p>Shut unlisted.</p>",
        "posts/1.opens.csv": "text\nShut reader.",
    },
    "Medium": {
        "README.html": "<p>Shut readme.</p>",
        "profile/profile.html": "<p>Shut profile.</p>",
        "lists/a.html": "<p>Shut list.</p>",
        "posts/2020-01-01_A.html": "<p>Open story.</p>",
        "posts/draft_B.html": "<p>Shut draft.</p>",
    },
    "Twitter": {
        "data/tweets.js": tweets("tweets", tweet("Open tweet."), tweet(f"Open {LONG[:40]}… https://t.co/a")),
        "data/tweets-part1.js": tweets("tweets", tweet("Open second part.")),
        "data/note-tweet.js": tweets(
            "note_tweet", *({"noteTweet": {"core": {"text": f"{one} {LONG}."}}} for one in ("Open", "Shut"))
        ),
        "data/deleted-tweets.js": tweets("deleted_tweets", tweet(f"Shut {LONG[:40]}…")),
        "data/direct-messages.js": tweets("direct_messages", {"text": "Shut message."}),
    },
    "Slack": SLACK,
    "Mastodon": {
        "outbox.json": json.dumps(
            {"orderedItems": [{"to": ["as:Public"], "object": {"content": "Open toot."}}]}
        ),
        "actor.json": '{"summary": "Shut profile."}',
    },
    "loose": {
        "essay.txt": "Open essay.",
        "themes/love.md": "Open on a theme.",
        "id_ed25519": "Shut key.",
        "server.log": "Shut log.",
        "wifi passwords.txt": "Shut list.",
        "service.json": '{"note": "Shut settings of some program."}',
        "people.csv": "name,town\nShut,Leeds\nShut,York\n",
        "Ana.txt": CHAT.format("Shut", "Shut"),
        "vendor/lib/guide.md": "Shut vendored.",
        "public/index.html": "<p>Shut built.</p>",
        "quilt/embed.js": "",
        "quilt/notices.txt": "Shut licences.",
        "quilt/snippet.txt": "Shut snippet.",
        "old/site/hugo.toml": "",
        "old/site/content/a.md": "Open in an inner site.",
        "old/site/static/a.txt": "Shut static file.",
    },
}


def written(files, folder):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, "utf-8")
    return folder


def open_sentences(files):
    return sorted(re.findall(r"Open [\w ]+\.", " ".join(files.values())))


@pytest.mark.parametrize("form", ["folder", "zip", "zip of a folder"])
@pytest.mark.parametrize("origin", ORIGINS)
def test_just_the_public_writing_is_learnt(read, zipped, tmp_path, origin, form):
    files = ORIGINS[origin]
    if form == "folder":
        result = read(written(files, tmp_path))
    else:
        prefix = "me/blog/" * (form != "zip")
        result = read(zipped({prefix + name: text for name, text in files.items()}), "a.zip")
    assert sorted(result.sentences) == open_sentences(files)
    assert origin == "loose" or any(fact.startswith(f"Source: {origin}") for fact in result.report.found)
    assert not any(one.name.startswith("me/") for one in result.documents)


@pytest.mark.parametrize(
    ("files", "command"), [(HUGO, ["hugo", "--destination"]), (JEKYLL, ["jekyll", "build", "--destination"])]
)
def test_the_real_program_publishes_the_same_sentences(read, tmp_path, files, command):
    if not shutil.which(command[0]):
        pytest.skip(f"{command[0]} is not installed")
    site = written(files, tmp_path / "site")
    subprocess.run([*command, tmp_path / "built"], cwd=site, check=True, capture_output=True)
    pages = " ".join(path.read_text("utf-8") for path in (tmp_path / "built").rglob("*.html"))
    shown = re.findall(r"(?:Open|Shut) [\w ]+\.", re.sub(r"(?s)<!--.*?-->", "", pages))
    assert sorted(read(site).sentences) == sorted(shown)


@pytest.mark.parametrize(
    ("files", "advice"),
    [
        (["comments.csv", "messages.csv"], "Reddit account.*comments.csv"),
        (["account/user.json", "messages/c1/messages.json"], "Discord account.*messages.json"),
        (["export_results.html", "chats/chat_1/messages.html"], "Telegram account.*result.json"),
        (["conversations.json", "chat.html"], "ChatGPT account.*conversations.json"),
        (["your_instagram_activity/messages/inbox/a/message_1.json"], "Instagram account.*message_1.json"),
        (["wordquilt.json", "a/1/Pasted text"], "export of Wordquilt's saved texts.*Import"),
        (["text.quilt", "embed.js", "notices.txt"], "folder that Wordquilt made.*text.quilt"),
    ],
)
def test_a_whole_account_is_refused_with_what_to_give(read, zipped, files, advice):
    with pytest.raises(WordquiltError, match=f"^a.zip: it is an? .*{advice}"):
        read(zipped(dict.fromkeys(files, "Shut.")), "a.zip")
    beside = read(zipped({"a.txt": "Open."} | {f"export/{name}": "Shut." for name in files}), "a.zip")
    assert beside.sentences == ["Open."] and len(beside.skipped) == 1


def test_private_talk_is_learnt_when_it_is_named_by_itself(read, zipped, tmp_path):
    assert read(written(SLACK, tmp_path) / "board").sentences == ["Shut private channel."]
    whatsapp = {"_chat.txt": CHAT.format("Our", "Your"), "IMG-1.jpg": "x"}
    assert read(zipped(whatsapp), "a.zip").sentences == ["Our chat.", "Your reply."]
    with pytest.raises(WordquiltError, match="give it by itself"):
        read(zipped(dict.fromkeys(["Ana.txt", "Bo.txt"], whatsapp["_chat.txt"])), "a.zip")


def test_a_slack_speaker_is_named_from_the_list_of_users(read, zipped):
    assert read(zipped(SLACK), "a.zip", speaker="ana").sentences == ["Open channel.", "Open next day."]


def test_settings_that_cannot_be_parsed_refuse_the_site(read, zipped):
    with pytest.raises(WordquiltError, match=r"_config\.yml cannot be parsed"):
        read(zipped(JEKYLL | {"_config.yml": "exclude: [notes"}), "a.zip")
    broken = read(zipped(HUGO | {"content/wip/_index.md": "---\ncascade: {draft\n---\n"}), "a.zip")
    assert "cannot be parsed" in broken.skipped["content/wip/"] and "Shut" not in broken.text


def test_a_vault_that_marks_no_note_is_learnt_with_a_warning(read, zipped):
    vault = read(zipped({".obsidian/app.json": "{}", "a.md": "A note.", "Templates/a.md": "Shut."}), "a.zip")
    assert vault.sentences == ["A note."] and "publish: true" in vault.report.warnings[0]
    assert list(vault.report.doubts) == ["a.md"]


def test_hugos_content_given_by_itself(read, zipped):
    content = {name.removeprefix("content/"): text for name, text in HUGO.items() if "/wip/" in name}
    result = read(zipped(content | {"_index.md": "", "private/a.md": "Shut."}), "a.zip")
    assert sorted(result.sentences) == open_sentences(content)


def test_pictures_do_not_count_toward_the_limit(read, zipped):
    assert read(zipped({"a.txt": "Tea.", "a.mp4": "x" * 5000}), "a.zip", limit=100).sentences == ["Tea."]
