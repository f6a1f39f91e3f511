"""The same work as a project for each generator, in its leanest ordinary set-up."""

import json
from collections.abc import Callable
from typing import NamedTuple

from benchmarks.work import DAY, TABLE_PROSE, Work

Files = dict[str, str]
BASE = "https://example.org/"
LAYOUT = (
    '<!DOCTYPE html><html lang="en"><head><meta charset="utf-8"><title>TITLE</title></head><body>'
    f'<header><a href="/">Odds</a></header><main><h1>TITLE</h1><p>Last reviewed {DAY}.</p>'
    "<div data-body>BODY</div></main><footer>18+ only.</footer></body></html>"
)
TABLE = (
    "<table><thead><tr><th>Picks</th><th>Paid</th><th>Chance</th><th>1 in</th><th>Fair</th>"
    "<th>Next tile safe</th></tr></thead><tbody>{}</tbody></table>"
)
JINJA_ROWS = (
    "{% for row in t.rows %}<tr>{% for c in row %}<td>{{ c }}</td>{% endfor %}</tr>{% endfor %}"
)
HUGO_ROWS = "{{ range $t.rows }}<tr>{{ range . }}<td>{{ . }}</td>{{ end }}</tr>{{ end }}"


class Generator(NamedTuple):
    files: Callable[[Work], Files]
    command: str  # writes to out/
    pages: str  # the folder of its Markdown


def _layout(title: str, body: str) -> str:
    return LAYOUT.replace("TITLE", title).replace("BODY", body)


def _table(variable: str, rows: str) -> str:
    slots = {name: f"{{{{ {variable}.{name} }}}}" for name in ("chance", "multiplier", "rtp")}
    return f"<p>{TABLE_PROSE.format(**slots)}</p>{TABLE.format(rows)}"


def _page(title: str, body: str, more: str = "") -> str:
    return f"---\ntitle: {title}\n{more}---\n\n{body}"


def _figures(work: Work) -> str:
    return json.dumps({page.path: page.fields for page in work.tables})


def ours(work: Work) -> Files:
    stamp = f"last_reviewed: {DAY}\n"
    files = {"content/site.yaml": f"title: Odds\nbase_url: {BASE}\n"}
    files |= {f"content/pages/{p}.md": _page(p, body, stamp) for p, body in work.prose.items()}
    for page in work.tables:
        source = f"sources: [{{title: An example, supports: {{rtp: {page.rtp}}}}}]"
        operator = f"name: {page.operator}\nrtp: {page.rtp}\n{source}\n"
        files[f"content/operators/{page.operator}.yaml"] = operator
    if work.tables:
        slots = {name: f"{{{{ odds(mines, 1).{name} }}}}" for name in ("chance", "multiplier")}
        body = TABLE_PROSE.format(**slots, rtp="{{ operator.rtp }}") + "\n\n{{ ladder(mines) }}\n"
        family = "each: [operator, mines]\npath: /{{ operator }}/{{ mines }}/\n"
        title = "{{ operator }} with {{ mines }} mines"
        files["content/pages/table.md"] = _page(title, body, stamp + family)
    return files


def hugo(work: Work) -> Files:
    unwanted = json.dumps(["home", "section", "taxonomy", "term", "rss", "404"])
    body = f"{{{{ with .Params.t }}}}{{{{ $t := . }}}}{_table('$t', HUGO_ROWS)}{{{{ end }}}}"
    adapter = (
        '{{ range hugo.Data.figures }}{{ $.AddPage (dict "path" .path "title" .title '
        '"params" (dict "t" .)) }}{{ end }}'
    )
    return {
        "hugo.toml": f'baseURL = "{BASE}"\ndisableKinds = {unwanted}\n',
        "layouts/single.html": _layout("{{ .Title }}", body if work.tables else "{{ .Content }}"),
        "data/figures.json": _figures(work),
        "content/_content.gotmpl": adapter,
        **{f"content/{path}.md": _page(path, body) for path, body in work.prose.items()},
    }


def eleventy(work: Work) -> Files:
    files = {
        "eleventy.config.cjs": "module.exports = () => ({ markdownTemplateEngine: false });",
        "src/_includes/page.njk": _layout("{{ title }}", "{{ content | safe }}"),
        **{f"src/{p}.md": _page(p, body, "layout: page.njk\n") for p, body in work.prose.items()},
    }
    if work.tables:
        paged = "pagination: {data: figures, size: 1, alias: t, resolve: values}\n"
        page = _layout("{{ t.title }}", _table("t", JINJA_ROWS))
        files["src/table.njk"] = _page("x", page, paged + 'permalink: "/{{ t.path }}/"\n')
        files["src/_data/figures.json"] = _figures(work)
    return files


def pelican(work: Work) -> Files:
    settings: dict[str, object] = {
        "SITEURL": BASE,
        "THEME": "theme",
        "TIMEZONE": "UTC",
        "DIRECT_TEMPLATES": [],
        "PAGE_SAVE_AS": "{slug}/index.html",
        "MARKDOWN": {"extension_configs": {"markdown.extensions.meta": {}}},
        **dict.fromkeys(("FEED_ALL_ATOM", "CATEGORY_FEED_ATOM", "AUTHOR_FEED_ATOM"), None),
    }
    config = "".join(f"{name} = {value!r}\n" for name, value in settings.items())
    table = "{% set t = FIGURES[page.slug] %}" + _table("t", JINJA_ROWS)
    layout = _layout("{{ page.title }}", table if work.tables else "{{ page.content }}")
    sources = [(p.path, p.title, "") for p in work.tables] + [
        (p, p, b) for p, b in work.prose.items()
    ]
    return {
        "pelicanconf.py": f"import json\n{config}FIGURES = json.load(open('figures.json'))\n",
        "figures.json": _figures(work),
        "theme/templates/page.html": layout,
        **{f"content/pages/{p}.md": f"Title: {t}\nSlug: {p}\n\n{body}" for p, t, body in sources},
    }


def mkdocs(work: Work) -> Files:
    table = "{% set t = figures[page.url[:-1]] %}" + _table("t", JINJA_ROWS)
    hook = "def on_env(env, **_):\n    env.globals['figures'] = json.load(open('figures.json'))\n"
    return {
        "mkdocs.yml": f"site_name: Odds\nsite_url: {BASE}\nplugins: []\nhooks: [hook.py]\n"
        "theme: {name: null, custom_dir: theme}\n",
        "hook.py": f"import json\n{hook}",
        "figures.json": _figures(work),
        "theme/main.html": _layout(
            "{{ page.title }}", table if work.tables else "{{ page.content }}"
        ),
        **{f"docs/{page.path}.md": _page(page.title, "") for page in work.tables},
        **{f"docs/{path}.md": _page(path, body) for path, body in work.prose.items()},
    }


GENERATORS = {
    "Hugo": Generator(hugo, "hugo --quiet --destination out", "content"),
    "mines-odds": Generator(ours, f"mines-odds build --out out --today {DAY}", "content/pages"),
    "Eleventy": Generator(eleventy, "eleventy --quiet --input src --output out", "src"),
    "Pelican": Generator(pelican, "pelican --quiet --output out content", "content/pages"),
    "MkDocs": Generator(mkdocs, "mkdocs build --quiet --site-dir out", "docs"),
}
