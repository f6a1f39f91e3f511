"""After any run of edits, a build from the cache gives what a cold one does."""

import random
import re
import shutil
from datetime import date, timedelta

import pytest

from tests.project import SPONSOR, tree
from tests.sampling import sample

BODIES = (
    "Plain words.",
    "{{ ladder(3) }}",
    "{{ calculator() }}",
    "{{ compare(3, 5) }}",
    "{{ reviews() }}",
    "{{ posts() }}",
    "{{ sources() }}",
    "It returns {{ operators.bravo.rtp }}, and pays {{ odds(3, 5).multiplier }}.",
    "The best {{ holds(operator.rtp > 0.98) }} return.",
    "{% for each in operators %}\n- {{ each }}: {{ each.rtp }}\n{% endfor %}",
    "{% for each in pages() %}\n- {{ each.title }}\n{% endfor %}",
    '{% include "note.md" %}',
    "See [a](a.md), [[b]] and [the top](/a/#top).",
    "## Top\n\nIt pays 2.00× with 3 mines and 5 picks.",
    "[Play](https://bravo.example/) ![A file](/file.svg)",
    "{{ operator.rpt }}",
)
KEYS = (
    *("", "", "menu: yes", "draft: yes", "noindex: yes", "ads: no", "aliases: [/old/]", "typo: 1"),
    *("review_in: 1 month", "tags: [caps]", "related: [/a/]", "path: /moved/"),
    *("published: 2026-01-10", "published: 2026-03-01"),
    "published: 2026-01-10\nreview_in: never",
)
RULES = (
    *("", "", "rounding: down", "cap: 100", "mines: 1-4", "tiles: 16", "table: t.csv"),
    *("excludes: [GB]\nurl: https://bravo.example/", "notes: It pays {{ odds(3, 5).multiplier }}."),
)
SETTINGS = (
    *("", SPONSOR, "base_url: https://example.org/", "markets: [GB]", "review_in: 2 months"),
    *("posts_per_page: 1", "default_bet: 5"),
)
NAMES = ("a", "b", "c", "a.es", "guides/d", "guides/index", "privacy")


def edit_page(project, rng):
    name = rng.choice(NAMES)
    project.page(f"{name}.md", rng.choice(BODIES), rng.choice(KEYS), f"{name} {rng.randrange(2)}")


def remove_page(project, rng):
    (project.content / f"pages/{rng.choice(NAMES[2:])}.md").unlink(missing_ok=True)


def edit_family(project, rng):
    each = rng.choice(("operator", "tag"))
    project.page("f.md", rng.choice(BODIES[:9]), f"each: {each}", f"{{{{ {each} }}}}")


def edit_operator(project, rng):
    key = rng.choice(("acme", "bravo", "delta"))
    project.operator(key, rng.choice(("97%", "99%")), rng.choice(RULES))


def remove_operator(project, _rng):
    (project.content / "operators/delta.yaml").unlink(missing_ok=True)


def edit_table(project, rng):
    project.write("operators/t.csv", f"mines,picks,multiplier\n3,5,1.9{rng.randrange(10)}")


def edit_settings(project, rng):
    project.settings(f"languages: [en, es]\n{rng.choice(SETTINGS)}")


def edit_snippet(project, rng):
    project.write("snippets/note.md", rng.choice(BODIES[:11]))


def edit_catalogue(project, rng):
    entry = f'msgid "Menu"\nmsgstr "Lista {rng.randrange(9)}"\n'
    project.write("languages/es.po", entry)


def edit_static(project, rng):
    project.write("static/file.svg", f'<svg viewBox="0 0 {rng.randrange(1, 9)} 1"/>')


def edit_template(project, rng):
    shown = rng.choice(("Words", "{{ has_page('/privacy/') }}", "{{ page.title }}"))
    project.template("components/related.html", f"<p>{shown}</p>")
    project.template("styles/mine.css", f"p{{margin:{rng.randrange(3)}px}}")


def remove_templates(project, _rng):
    shutil.rmtree(project.root / "templates", ignore_errors=True)


def move_the_day(project, rng):
    day = date.fromisoformat(project.today) + timedelta(rng.choice((1, 20, 45, 100)))
    project.today = day.isoformat()


def stamp(project, _rng):
    project.run("stamp", project.content / "pages")


EDITS = (
    *(edit_page, edit_page, edit_page, remove_page, edit_family),
    *(edit_operator, edit_operator, remove_operator, edit_table),
    *(edit_settings, edit_snippet, edit_catalogue, edit_static),
    *(edit_template, remove_templates, move_the_day, move_the_day, stamp),
)


def outcome(project, out, *options):
    project.out = project.root / out
    result = project.run("build", *options)
    pages = re.match(r"Built \d+", result.stdout)
    return result.exit_code, result.stderr, pages and pages[0], tree(project.out)


@pytest.mark.parametrize("seed", sample(range(6), 1))
def test_a_cached_build_equals_a_cold_one(project, seed):
    rng = random.Random(seed)
    project.operator("bravo", "98%")
    project.page("a.md", "## Top")
    project.page("b.md", "{{ calculator() }}")
    for edit in (edit_table, edit_settings, edit_snippet, edit_static):
        edit(project, rng)
    sites, saved = [], project.root / "saved"
    for edit in rng.sample(EDITS * 2, 2 * len(EDITS)):
        shutil.copytree(project.content, saved)
        edit(project, rng)
        cached = outcome(project, "cached")
        assert cached == outcome(project, "cold", "--no-cache"), edit.__name__
        if cached[0]:  # refused alike, so take the edit back
            shutil.rmtree(project.content)
            saved.rename(project.content)
        else:
            shutil.rmtree(saved)
            sites.append(cached)
    assert len({repr(site) for site in sites}) > 10, "too few edits led to a new site"
