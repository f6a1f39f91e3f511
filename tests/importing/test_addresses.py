"""The addresses here are those that Hugo 0.168, Jekyll 4.3 and Eleventy 3.1 give these files."""

import pytest

POST = "content/posts/Hello World.md"
HUGO = {
    POST: ("title: 'Héllo, C++ & you'\ndate: 2024-03-05T23:30:00-05:00", ""),
    "content/posts/b/index.md": ("title: B\ndate: 2023-01-02\nslug: My Slug", ""),
    "content/posts/b/doc.pdf": "",
    "content/posts/u.md": "+++\nurl = '/custom/u.html'\n+++\n",
    "content/docs/a/_index.md": '{\n"title": "A"\n}\n',
    "content/docs/a/b/c.md": ("title: C d\nslug: see", ""),
}


@pytest.mark.parametrize(
    ("config", "name", "address"),
    [
        ("", POST, "/posts/hello-world/"),
        ("", "content/posts/b/index.md", "/posts/my-slug/"),
        ("", "content/posts/b/doc.pdf", "/posts/my-slug/doc.pdf"),
        ("", "content/posts/u.md", "/custom/u.html"),
        ("", "content/docs/a/_index.md", "/docs/a/"),
        ("uglyURLs = true\ndisablePathToLower = true", POST, "/posts/Hello-World.html"),
        (
            "permalinks.posts = '/:year/:monthname/:day/:title/'",
            POST,
            "/2024/march/05/héllo-c-you/",
        ),
        ("permalinks.page.posts = '/:06/:1/:contentbasename'", POST, "/24/3/hello-world/"),
        ("permalinks.docs = '/d/:sections[1:]/:slug'", "content/docs/a/b/c.md", "/d/a/see/"),
        ("permalinks.section.docs = '/m/:title/'", "content/docs/a/_index.md", "/m/a/"),
    ],
)
def test_hugo(site, config, name, address):
    assert site.addresses(HUGO | {"hugo.toml": config})[name] == address


HELLO, LATE = "_posts/2020-01-02-Hello-World.markdown", "blog/_posts/sub/2020-01-03-late.md"
JEKYLL = {
    HELLO: ("categories: News Big", ""),
    LATE: ("date: 2020-01-03 23:30:00 -0500\nslug: Other Name", ""),
    "docs/about.md": ("title: About", ""),
    "_recipes/sub/Pie.md": ("title: Pie", ""),
}
DEFAULTS = "defaults: [{scope: {path: blog}, values: {permalink: '/b/:short_year/:slug/'}}]"


@pytest.mark.parametrize(
    ("config", "name", "address"),
    [
        ("", HELLO, "/news/big/2020/01/02/Hello-World.html"),
        ("", "docs/about.md", "/docs/about.html"),
        ("permalink: pretty", "docs/about.md", "/docs/about/"),
        ("permalink: pretty", LATE, "/blog/2020/01/04/Other-Name/"),
        ("permalink: pretty\ntimezone: America/New_York", LATE, "/blog/2020/01/03/Other-Name/"),
        ("permalink: /:year/:i_month/:slug", HELLO, "/2020/1/hello-world.html"),
        (DEFAULTS, LATE, "/b/20/other-name/"),
        ("collections: {recipes: {output: true}}", "_recipes/sub/Pie.md", "/recipes/sub/Pie.html"),
    ],
)
def test_jekyll(site, config, name, address):
    assert site.addresses(JEKYLL | {"_config.yml": config})[name] == address


def test_eleventy(site):
    script = """// dir: { input: "old" }
    export default (c) => c.addPassthroughCopy({ "./public/": "/" }).addPassthroughCopy("src/img");
    export const config = { dir: { input: "src" } };"""
    permalink = "/g/{{ title | slugify }}/{{ page.fileSlug }}/"
    wanted = {
        "src/blog/2020-01-02-dated.md": "/blog/2020-01-02-dated/",
        "src/blog/four/four.md": "/blog/four/",
        "src/games/2020-01-01-a.md": "/g/gonzos-quest-and-co/a/",
        "src/img/a.png": "/img/a.png",
        "public/css/a.css": "/css/a.css",
    }
    found = site.addresses(
        dict.fromkeys([*wanted, "src/_includes/base.njk"], ("title: Gonzo's Quest & Co", ""))
        | {"eleventy.config.mjs": script}
        | {"src/games/games.11tydata.js": f'export default {{\n\tpermalink: "{permalink}",\n}};'}
    )
    assert {name: at for name, at in found.items() if name.startswith(("src", "pub"))} == wanted
