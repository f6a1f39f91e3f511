"""An old site is imported, published with one stamp, and built."""

import pytest

from tests.project import run, text, tree

HUGO = {"hugo.toml": 'baseURL = "https://old.example/blog/"'}
JEKYLL = {"_config.yml": "title: A blog\nbaseurl: /blog\npermalink: /:title/"}
ELEVENTY = {".eleventy.js": "module.exports = () => ({});"}


def body(site, address):
    return text(site.html(address).css_first("[data-body]"))


def test_a_hugo_blog_keeps_its_links_pictures_and_lists(site):
    post = """[A]({{< relref "rules#odds--ends" >}}) [B](../../guides/rules) [C](/blog/news/)
[D](https://old.example/blog/) ![E](e.png)

{{< tweet id="1" >}}"""
    rules = """## Odds & ends

{{< figure src="board.png" alt="A board" caption="*Five* by five" >}}

{{< highlight python "linenos=table" >}}
print("{{ 1 + 1 }}")
{{< /highlight >}}"""
    keys = "title: One\ndate: 2025-03-05\nlastmod: 2025-04-01\ntags: [a]\ncategories: [Big News]"
    listed = site.published(
        HUGO
        | {"content/news/one.md": (f"{keys}\naliases: [/first/]", post), "assets/e.png": None}
        | {"content/guides/rules/index.md": ("title: Rules", rules)}
        | {"content/guides/rules/board.png": None}
    )
    (warning,) = (line for line in listed.splitlines() if "warning" in line)
    assert """news/one.md:12: warning: “{{< tweet id="1" >}}” is not converted""" in warning
    assert body(site, "/news/one/") == "A B C D"
    assert site.links("/news/one/") == [
        *("../../guides/rules/#odds--ends", "../../guides/rules/", "../../news/", "../../"),
        "../../news/one/e.png",
    ]
    assert site.links("/guides/rules/") == ["../../guides/rules/board.png"]
    assert site.html("/guides/rules/").css_first("figcaption em").text() == "Five"
    assert text(site.html("/guides/rules/").css_first("pre")) == 'print("{{ 1 + 1 }}")'
    for address in ("/", "/news/", "/tags/a/", "/categories/big-news/", "/first/"):
        assert "One" in text(site.html(address).body)
    assert body(site, "/guides/") == "Rules"
    assert site.reviews()["one.md"]["last_reviewed"] == site.today


def test_a_jekyll_blog_publishes_no_liquid(site):
    about = """* Contents
{:toc}

## {{ site.title }}

[Post]({{ site.baseurl }}{% post_url 2025-03-05-first %}) ![A]({{ "a.png" | relative_url }})
{% if page.secret %}Hidden {% if x %}twice{% endif %} too{% endif %}{% include box.html %}
{% raw %}{{ as typed }}{% endraw %}

{% highlight ruby %}
puts {{ unknown }}1
{% endhighlight %}"""
    listed = site.published(
        JEKYLL
        | {"_posts/2025-03-05-first.md": ("tags: x y\nimage: a.png", "[Us]({% link about.md %})")}
        | {"about.md": ("title: About", about), "a.png": None, "_site/old.html": ""}
    )
    assert [line.split(":")[1] for line in listed.splitlines()] == ["10", "10", "14"]
    assert body(site, "/about/").endswith("A blog Post {{ as typed }} puts 1")
    assert site.links("/about/")[-2:] == ["../first/", "../a.png"]
    assert site.links("/first/") == ["../about/"]
    assert text(site.html("/first/").css_first(".tags")) == "Tags: x y"
    assert "5 March 2025" in text(site.html("/first/").body)
    assert not (site.content / "static/_site").exists()


def test_keys_that_we_lack_can_be_read_as_params(site):
    keys = "title: 'Star {{ score }}'\nscore: 4.5\nmaker: {name: 'No'}\ntags: new\nlayout: game.njk"
    site.imported(ELEVENTY | {"games/games.json": '{"tags": ["games"]}', "games/a.md": (keys, "X")})
    page = site.content / "pages/games/a.md"
    assert "last_reviewed" not in page.read_text()
    read = "{{ page.params.score }} {{ page.params.maker.name }}"
    site.write("pages/games/a.md", f"{page.read_text()}{read}")
    site.build("--drafts")
    assert body(site, "/games/a/") == "X 4.5 No"
    assert text(site.html("/games/a/").css_first("h1")) == "Star 4.5"
    assert text(site.html("/games/a/").css_first(".tags")) == "Tags: games new"


def test_what_is_syntax_only_here_stays_text(site):
    prose = "{{ 1 + 1 }} {% if %} {# a #} %%b%% `{{ c }}` `{{</* d */>}}`"
    site.published(HUGO | {"content/_index.md": ("title: Home", prose)})
    assert body(site, "/") == "{{ 1 + 1 }} {% if %} {# a #} %%b%% {{ c }} {{< d >}}"


@pytest.mark.parametrize(
    "files",
    [
        {"hugo.toml": "[languages.en]\n[languages.es]"}
        | {"content/a.md": ("title: A", ""), "content/a.es.md": ("title: B", "")},
        {"hugo.toml": "defaultContentLanguageInSubdir = true\n[languages.es]\ncontentDir = 'es'"}
        | {"content/a.md": ("title: A", ""), "es/a.md": ("title: B", "")},
        JEKYLL | {"a.md": ("title: A", ""), "es/a.md": ("title: B", "")},
        {"_config.yml": "default_lang: en\nlanguages: [en, es]"}
        | {"a.md": ("permalink: /a/", ""), "a-es.md": ("permalink: /a/\nlang: es", "")},
        ELEVENTY | {"a.md": ("title: A", ""), "es/a.md": ("title: B", "")},
    ],
)
def test_a_translation_is_paired_with_its_page(site, files):
    site.settings("languages: [en, es]\nbase_url: https://new.example/")
    site.published(files)
    assert site.html("/es/a/").css_first("html").attributes["lang"] == "es"
    alternate = site.html("/a/").css_first("link[hreflang=es]")
    assert alternate.attributes["href"] == "https://new.example/es/a/"


def test_a_language_that_the_site_lacks_keeps_its_addresses_and_is_listed(site):
    files = {"hugo.toml": "[languages.en]\n[languages.de]", "content/a.de.md": ("title: B", "Da")}
    assert "there are pages in de, which is not among" in site.published(files)
    assert body(site, "/de/a/") == "Da"


@pytest.mark.parametrize(
    "files",
    [
        HUGO | {"content/a/index.md": ("draft: true", "Secret"), "content/a/secret.png": None},
        JEKYLL | {"_drafts/a.md": ("title: A", "Secret")},
        JEKYLL | {"_posts/2025-01-01-a.md": ("published: false", "Secret")},
        ELEVENTY | {"a.md": ("permalink: false", "Secret")},
    ],
)
def test_the_old_sites_own_drafts_are_kept_and_not_published(site, files):
    site.page("index.md", "Home.")
    assert "was never published" in site.published(files)
    assert not any("secret" in name or b"Secret" in data for name, data in tree(site.out).items())
    assert any(b"Secret" in data for data in tree(site.content / "unpublished").values())


def test_nothing_is_overwritten_and_the_old_site_is_not_changed(site):
    site.page("index.md", "Ours.")
    site.page("about.md", "Ours.", "path: /us/")
    site.write("static/a.png", b"ours")
    pages = dict.fromkeys(["index.md", "about.md"], ("redirect_from: /us/", "Theirs."))
    site.old_files(JEKYLL | pages | {"a.png": None})
    ours, theirs = tree(site.content), tree(site.old)
    assert "about.md → " in site.imported({}, "--dry-run").stdout
    assert tree(site.content) == ours
    listed = site.imported({}).stderr
    for taken in ("its address, /, is taken", "“/us/” is taken", "/a.png is taken"):
        assert taken in listed
    after = tree(site.content)
    assert (after.items() > ours.items(), len(after), tree(site.old)) == (
        True,
        len(ours) + 1,
        theirs,
    )
    site.imported({})
    assert tree(site.content) == after


@pytest.mark.parametrize(
    ("name", "held", "listed"),
    [
        ("a.md", ("title: A", "[Gone](/gone/)"), "warning: the link to “/gone/” leads nowhere"),
        ("a.md", ("title: A", "[Gone](#gone)"), "warning: the link to “#gone” leads to no anchor"),
        ("a.md", "---\ntitle: A\n", "a.md:1: warning: this file is not imported: the front"),
        ("a.md", ("permalink: '/{{ x | y }}/'", ""), "cannot be worked out"),
        ("a.md", ("title: 'A {{ b }}'", ""), "“{{ b }}” in the front matter is not converted"),
        ("a.njk", ("pagination: {data: x}", ""), "it makes its pages from data"),
        ("b.11tydata.js", "export default () => ({});", "it is a script, and none is run"),
        ("a.md", ("title: A", "{% if %}" * 1001), "over the limit of 1,000 tags"),
    ],
    ids=["link", "anchor", "front matter", "permalink", "title", "pagination", "script", "limit"],
)
def test_what_needs_a_hand_is_listed_and_the_rest_is_written(site, name, held, listed):
    assert listed in site.imported(ELEVENTY | {name: held, "b.md": ("title: B", "")}).stderr
    assert (site.content / "pages/b.md").exists()


@pytest.mark.posix
def test_no_file_is_taken_from_outside_the_old_folder(site, tmp_path):
    (tmp_path / "private.png").write_text("private")
    site.old_files(JEKYLL | {"a.md": ("title: A", "![A](../private.png)")})
    (site.old / "link.png").symlink_to(tmp_path / "private.png")
    assert "link.png:1: warning: this is not imported" in site.imported({}).stderr
    assert not (site.content / "static").exists()


def test_a_folder_that_cannot_be_imported_is_refused(site):
    site.old_files({"config.toml": 'base_url = "/"', "content/a.md": "+++\n+++\n"})
    result = site.run("import", site.old)
    assert (result.exit_code, "not a Hugo, Jekyll or Eleventy site" in result.stderr) == (1, True)
    inside = run("import", site.old, "--content", site.old / "content")
    assert (inside.exit_code, "which is never changed" in inside.stderr) == (2, True)
