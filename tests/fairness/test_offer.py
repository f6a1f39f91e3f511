import json


def payload(project):
    page = project.body("{{ verifier() }}")
    return page, json.loads(page.css_first("script").text())["offer"]


def test_only_games_with_a_scheme_are_offered_and_shared_rules_are_sent_once(project):
    for name in ("one", "two"):
        project.operator(name, "98%", "scheme: stake")
    project.operator("three", "98%", "games: [{id: 6x6, tiles: 36, scheme: liqd}]")
    page, offer = payload(project)
    offered = [option.text() for option in page.css("[name=operator] option")]
    assert sorted(offered) == ["Another game", "One", "Three", "Two"]
    assert [game[:2] for game in offer["games"]["three"]] == [["three-6x6", "6×6"]]
    assert len(offer["rules"]) == 2


def test_a_site_that_names_no_scheme_offers_them_all_by_hand(project):
    page, offer = payload(project)
    assert (offer["games"], page.css("[name=operator]")) == ({}, [])
    assert len(page.css("[name=scheme] option")) == 5


def test_the_page_as_built_gives_no_verdict(project):
    page, _ = payload(project)
    assert page.css(".checks li") == []
    assert "the mines are on 18, 15, 5" in page.text()
