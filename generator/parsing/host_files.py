"""`_headers` and `_redirects`, as Cloudflare and Netlify share them, and the refresh tag."""

import re
from collections.abc import Iterator

from generator.model.hosting import HeaderRule, Redirect, Via
from generator.problems import Place, Problem, quoted

PATTERN = re.compile(r"/|https?://")
HEADER = re.compile(r"(?P<name>[\w-]+)\s*:\s*(?P<value>\S.*)|!\s*(?P<detached>[\w-]+)", re.ASCII)
# Netlify takes query parameters before the target, and conditions after the status.
REDIRECT = re.compile(r"(/\S*)(?:\s+[^\s/=]+=\S*)*\s+((?:/|https?://)\S*)(?:\s+(\d{3}))?")
REFRESH = re.compile(
    r"""\s*[\d.]+\s*[;,\s]\s*(?:url\s*=\s*)?(?:"([^"]*)|'([^']*)|(.*))""", re.IGNORECASE | re.DOTALL
)


def header_rules(text: str, file: str, problems: list[Problem]) -> list[HeaderRule]:
    """One rule for each pattern, since Cloudflare keeps only the last of those that share one."""
    rules: dict[str, HeaderRule] = {}
    pattern = ""
    for place, line in _lines(text, file):
        if PATTERN.match(line):
            pattern = line
            rules.setdefault(pattern, HeaderRule(pattern, {}, (), place))
        elif pattern and (found := HEADER.fullmatch(line)):
            rules[pattern] = _with_line(rules[pattern], found)
        else:
            cause = f"{quoted(line)} is neither a path nor a header beneath one"
            remedy = "Write a path like /*, and under it lines like “X-Robots-Tag: noindex”."
            problems.append(Problem(place, cause, remedy))
    return [rule for rule in rules.values() if rule.headers or rule.detached]


def redirect_rules(text: str, file: str) -> list[Redirect]:
    """Those that take a reader somewhere else: not a rewrite within the site, or an error page."""
    found = ((place, REDIRECT.match(line)) for place, line in _lines(text, file))
    return [
        Redirect(rule[1], rule[2], place, Via.REDIRECTS_FILE)
        for place, rule in found
        if rule and ((rule[3] or "301").startswith("3") or not rule[2].startswith("/"))
    ]


def _with_line(rule: HeaderRule, line: re.Match[str]) -> HeaderRule:
    if line["detached"]:
        return rule._replace(detached=(*rule.detached, line["detached"]))
    name = next((n for n in rule.headers if n.lower() == line["name"].lower()), line["name"])
    value = ", ".join(filter(None, (rule.headers.get(name), line["value"])))
    return rule._replace(headers={**rule.headers, name: value})


def _lines(text: str, file: str) -> Iterator[tuple[Place, str]]:
    for number, line in enumerate(map(str.strip, text.split("\n")), 1):
        if line and not line.startswith("#"):
            yield Place(file, number), line


def refresh_target(http_equiv: str | None, content: str | None) -> str:
    """From the attributes of a `<meta>`; nothing unless it leads to an address."""
    found = (http_equiv or "").strip().lower() == "refresh" and REFRESH.match(content or "")
    return (found[1] or found[2] or found[3] or "").strip() if found else ""
