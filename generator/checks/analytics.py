"""Added scripts get their attributes, and a visit counter is not sent what a reader types."""

import re
from collections.abc import Iterator, Mapping

from generator.model.page import PageSpec, file_of
from generator.model.settings import Settings, host_of
from generator.parsing.html import parse_html
from generator.problems import Place, Problem

UMAMI_EXCLUSIONS = ("data-exclude-hash", "data-exclude-search")


def analytics_problems(
    settings: Settings, specs: Mapping[str, PageSpec], files: Mapping[str, bytes]
) -> Iterator[Problem]:
    for address, attributes in settings.script_attributes.items():
        if remedy := _privacy_remedy(address, attributes):
            cause = f"{address} may report a page's address with the reader's inputs in it"
            yield Problem(settings.places["scripts"], cause, remedy, "note")
    if any(settings.script_attributes.values()):
        yield from _attributes_left_out(settings, specs, files)


def _privacy_remedy(address: str, attributes: Mapping[str, str]) -> str:
    """For the counters whose own snippets send too much."""
    if "data-website-id" in attributes:
        lacking = [f"“{name}: true”" for name in UMAMI_EXCLUSIONS if attributes.get(name) != "true"]
        return f"For Umami, add {' and '.join(lacking)}." if lacking else ""
    if "data-cf-beacon" in attributes:
        is_off = re.search(r'"spa"\s*:\s*false', attributes["data-cf-beacon"])
        return "" if is_off else 'Add "spa": false to data-cf-beacon.'
    if "data-domain" in attributes and host_of(address) == "plausible.io":
        return "Use Plausible's current script, as the manual's “Add analytics” shows."
    return ""


def _attributes_left_out(
    settings: Settings, specs: Mapping[str, PageSpec], files: Mapping[str, bytes]
) -> Iterator[Problem]:
    """An override of the head that is older than attributes would drop them with no sign."""
    checked: set[str] = set()  # one page speaks for its layout
    for spec in (each for each in specs.values() if each.file.layout not in checked):
        tags = parse_html(files[file_of(spec.address)]).css("script[src]")
        for address, attributes in settings.script_attributes.items():
            for tag in tags:
                if (tag.attributes["src"] or "").endswith(address.lstrip("/")):
                    checked.add(spec.file.layout)
                    if lacking := [name for name in attributes if name not in tag.attributes]:
                        cause = f"the layout gives {address} no {', '.join(lacking)}"
                        remedy = "Compare components/head.html with the built-in one."
                        yield Problem(Place(spec.file.name), cause, remedy, "warning")
