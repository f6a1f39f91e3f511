"""The manual's recipes for visit counters, against stand-ins. No request leaves the machine."""

import re
from pathlib import Path

import pytest

from tests.browser.reader import enter, follow, href
from tests.package.test_docs import read

MANUAL = read("docs/how-to/add-analytics.md")
COUNTERS = Path(__file__).with_name("counters.js")


def recipe(name, language):
    section = MANUAL.partition(f"\n## {name}")[2].partition("\n## ")[0]
    return "".join(re.findall(f"```{language}\n(.*?)```", section, re.S))


def open_counted(visit, project, name, path):
    project.settings(recipe(name, "yaml"))
    project.write("static/plausible.js", recipe(name, "js"))
    project.page("index.md", "{{ calculator() }}\n\n{{ full_table() }}\n\n[On](/next/)\n\n## End")
    project.page("next.md", "{{ which_rtp() }}")
    project.build()
    page = visit("about:blank", project)
    cors = {"Access-Control-Allow-Origin": "*"}
    page.route("https://*/**", lambda route: route.fulfill(path=COUNTERS, headers=cors))
    page.goto(path)
    return page


def reports(page):
    return page.evaluate("Promise.all(window.reports)")


@pytest.mark.parametrize("name", ["Umami", "GoatCounter", "Plausible", "Cloudflare"])
def test_a_counter_gets_one_view_for_a_page_and_no_input(visit, project, name):
    page = open_counted(visit, project, name, "/?bet=4321.5&mines=7")
    assert page.locator("[name=bet]").input_value() == "4321.5"
    page.locator("[name=bet]").press_sequentially("87")
    enter(page, picks=4)
    assert "picks=4" in href(page)
    (first,) = reports(page)
    follow(page.get_by_role("link", name="On", exact=True))
    (second,) = reports(page)
    assert "/next/" in second
    assert re.findall("bet|mines|picks", first + second) == []


def test_only_inputs_leave_the_query_string_and_the_link_still_works(visit, project):
    page = open_counted(visit, project, "GoatCounter", "/?utm_source=x&amp;show=chance&mines=7#end")
    assert href(page).endswith("/?utm_source=x#show=chance&mines=7")
    assert page.locator("[name=mines]").input_value() == "7"
    assert page.evaluate("scrollY") > 0
    page.goto("/next/?seen=3_6_2.30")
    assert href(page).endswith("/next/#seen=3_6_2.30")
    page.goto("/?bet=1#bet=2")
    assert href(page).endswith("/#bet=2")
