"""Checks on the site as a whole: its files, its titles, and what hosts will take."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from generator.checks.analytics import analytics_problems
from generator.checks.hosting import hosting_problems
from generator.model.content import Content
from generator.model.hosting import CLOUDFLARE_REDIRECTS, HEADERS_FILE, REDIRECTS_FILE
from generator.model.page import NOT_FOUND, PageSpec, RenderedPage
from generator.problems import Place, Problem, quoted

MIB = 1024 * 1024
CLOUDFLARE_FILES = 20_000
CLOUDFLARE_FILE_BYTES = 25 * MIB
CLOUDFLARE_HEADER_RULES = 100
CLOUDFLARE_LINE_LENGTH = 2000
GITHUB_SITE_BYTES = 1024 * MIB
SITEMAP_ADDRESSES = 50_000


def check_clashes(owners: Iterable[tuple[str, str]]) -> list[Problem]:
    """`owners` pairs each output path with the file that it comes from."""
    problems = []
    files: dict[str, str] = {}
    for path, owner in owners:
        if path.casefold() in files:
            cause = f"{files[path.casefold()]} makes /{path} too, letter case aside"
            problems.append(Problem(Place(owner), cause, "Rename or remove one of the two."))
        files[path.casefold()] = owner
    for path, owner in files.items():
        while path := path.rpartition("/")[0]:
            if path in files:
                cause = f"this needs a folder /{path}, where {files[path]} makes a file"
                problems.append(Problem(Place(owner), cause, "Rename one of the two."))
    return problems


def check_titles(pages: Sequence[RenderedPage], specs: Mapping[str, PageSpec]) -> list[Problem]:
    problems = []
    for key in ("title", "description"):
        seen: dict[tuple[str, str], str] = {}
        for page in pages:
            file = specs[page.address].file
            text = getattr(file, key) and getattr(page.filled, key)
            if (
                text
                and (first := seen.setdefault((file.language, text), page.address)) != page.address
            ):
                cause = f"{page.address} has the same {key} as {first}, {quoted(text)}"
                problems.append(
                    Problem(file.place(key), cause, "Give each page its own.", "warning")
                )
    return problems


def check_hosting(
    content: Content, specs: Mapping[str, PageSpec], files: Mapping[str, bytes]
) -> list[Problem]:
    place = content.settings.places[""]
    problems = [
        Problem(place, cause, "Make the site smaller, or choose another host.", "warning")
        for cause in _over_limits(specs, files)
    ]
    problems += hosting_problems(content, specs, files)
    problems += analytics_problems(content.settings, specs, files)
    if not specs:
        problems.append(Problem(place, "the site has no pages", "Add pages/index.md.", "warning"))
    if not content.settings.base_url:
        cause = "with no base_url there is no sitemap, canonical address or preview picture"
        problems.append(Problem(place, cause, "Set it here, or pass --base-url.", "note"))
    if NOT_FOUND not in specs:
        cause = "with no 404.html, Cloudflare Pages answers every address with the home page"
        problems.append(Problem(place, cause, "Add pages/404.md.", "note"))
    for path in files:
        if path.endswith(".html") and f"{(stem := path.removesuffix('.html'))}/index.html" in files:
            cause = f"Netlify answers /{stem}/ with /{path}, since the site has both"
            remedy = "There, turn off Pretty URLs, or give up one of the two."
            problems.append(Problem(place, cause, remedy, "note"))
    return problems


def _over_limits(specs: Mapping[str, PageSpec], files: Mapping[str, bytes]) -> Iterator[str]:
    if len(files) > CLOUDFLARE_FILES:
        yield f"{len(files):,} files are more than Cloudflare Pages' {CLOUDFLARE_FILES:,}"
    for path, data in files.items():
        if len(data) > CLOUDFLARE_FILE_BYTES:
            yield f"/{path} is larger than Cloudflare Pages' {CLOUDFLARE_FILE_BYTES // MIB} MiB"
    headers, redirects = (
        files.get(name, b"").splitlines() for name in (HEADERS_FILE, REDIRECTS_FILE)
    )
    if (count := sum(line.startswith(b"/") for line in redirects)) > CLOUDFLARE_REDIRECTS:
        yield f"{count:,} redirects are more than Cloudflare Pages' {CLOUDFLARE_REDIRECTS:,}"
    if (count := sum(line[:1].strip() != b"" for line in headers)) > CLOUDFLARE_HEADER_RULES:
        yield f"{count:,} rules in _headers are more than Cloudflare's {CLOUDFLARE_HEADER_RULES}"
    if max(map(len, headers + redirects), default=0) > CLOUDFLARE_LINE_LENGTH:
        limit = f"{CLOUDFLARE_LINE_LENGTH:,}"
        yield f"a header or a redirect is longer than Cloudflare's {limit} characters"
    if sum(map(len, files.values())) > GITHUB_SITE_BYTES:
        yield "the site is larger than GitHub Pages' 1 GB"
    if len(specs) > SITEMAP_ADDRESSES:
        yield f"{len(specs):,} pages are more than a sitemap's {SITEMAP_ADDRESSES:,}"
