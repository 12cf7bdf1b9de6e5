"""Sites in which each page says whether its generator publishes it: "Open ..." or "Shut ..."."""


def page(words, **settings):
    front = "".join(f"{key}: {value}\n" for key, value in ({"title": "A"} | settings).items())
    return f"---\n{front}---\n\n{words}\n"


HUGO = {
    "hugo.toml": 'baseURL = "http://localhost/"\nignoreFiles = ["scrap"]\n'
    'disableKinds = ["taxonomy", "term", "rss", "sitemap"]\n'
    '[[cascade]]\ndraft = true\n[cascade.target]\npath = "/later/**"\n',
    "layouts/_default/single.html": "<main>{{ .Content }}</main>",
    "layouts/_default/list.html": "<main>{{ .Content }}</main>",
    "layouts/shortcodes/comment.html": "{{ if .Inner }}{{ end }}",
    "archetypes/default.md": page("Shut archetype."),
    "README.md": "Shut readme.",
    "themes/t/exampleSite/content/demo.md": page("Shut theme."),
    "content/_index.md": page("Open home."),
    "content/bare.md": "Open without settings.",
    "content/drafts/kept.md": page("Open in a folder called drafts."),
    "content/posts/one.md": page(
        "Open post.\n\n<!-- Shut comment. -->\n\n<div>Shut raw block.</div>\n\n"
        "{{< comment >}}\nShut shortcode.\n{{< /comment >}}"
    ),
    "content/posts/toml.md": "+++\ndraft = true\n+++\nShut TOML.",
    "content/posts/json.md": '{"draft": true}\n\nShut JSON.',
    "content/posts/soon.md": page("Shut future.", publishDate="2999-01-01"),
    "content/posts/gone.md": page("Shut expired.", expiryDate="2001-01-01"),
    "content/posts/never.md": page("Shut unrendered.", build="{render: never}"),
    "content/posts/scrap.md": page("Shut ignored."),
    "content/posts/trip/index.md": page("Open bundle."),
    "content/posts/trip/notes.md": page("Shut resource."),
    "content/posts/trip/more/deep.md": page("Shut deep resource."),
    "content/posts/parts/index.md": page("Shut headless.", headless="true"),
    "content/wip/_index.md": page("Open section.", cascade="{draft: true}", draft="false"),
    "content/wip/a.md": page("Shut cascade."),
    "content/wip/inner/b.md": page("Shut deep cascade."),
    "content/wip/c.md": page("Open over the cascade.", draft="false"),
    "content/later/a.md": page("Shut by the settings."),
}

JEKYLL = {
    "_config.yml": "exclude: [notes, '*.private.md']\ncollections:\n  recipes: {output: true}\n  ideas: {}\n"
    "defaults:\n  - {scope: {path: wip}, values: {published: false}}\n",
    "_posts/2020-01-02-tea.md": page(
        "Open post.\n\n{% comment %}\nShut liquid.\n{% endcomment %}\n\n{::comment}\nShut kramdown.\n{:/}\n\n"
        "{% if false %}\n{% if true %}\nShut inner.\n{% endif %}\nShut condition.\n{% endif %}"
    ),
    "_posts/2020-01-03-bare.md": "Open without settings.",
    "_posts/2020-01-04-off.md": page("Shut unpublished.", published="no"),
    "_posts/2999-01-01-soon.md": page("Shut future."),
    "_posts/undated.md": page("Shut undated."),
    "_posts/_2020-01-05-under.md": page("Shut underscore."),
    "travel/_posts/2020-02-02-trip.markdown": page("Open in a category."),
    "_drafts/idea.md": page("Shut draft."),
    "_recipes/jam.md": page("Open collection."),
    "_ideas/a.md": page("Shut collection."),
    "_includes/part.md": page("Shut include."),
    "about.md": page("Open page."),
    "plain.html": "<p>Open static page.</p>",
    "scribble.md": "Shut without settings.",
    "notes/a.md": page("Shut excluded."),
    "me.private.md": page("Shut by a glob."),
    "wip/_posts/2020-03-03-a.md": page("Shut by defaults."),
    "wip/_posts/2020-03-03-b.md": page("Open over the defaults.", published="true"),
    "vendor/bundle/gem/History.md": page("Shut gem."),
}
