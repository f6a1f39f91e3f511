import re
import shutil

import pytest
import yaml

from tests.project import run, starter_day, tree

SETTINGS = """\
title: Odds
languages: [en, pt-BR, es]  # the first is at the root
translations:
  pt-BR:
    title: Chances

    description: Tabelas
default_operator: acme
"""
BILINGUAL = {
    "site.yaml": SETTINGS,
    "ledger.json": "marker",
    "pages/index.md": "Home",
    "pages/index.pt-BR.md": "Início [a](a/b.pt-BR.md)",
    "pages/index.es.md": "Inicio",
    "pages/a/b.md": "B",
    "pages/a/b.pt-BR.md": "Bê",
    "pages/node.js.md": "Not a translation",
    "ledger/index.md.json": "en",
    "ledger/index.pt-BR.md.json": "pt",
    "ledger/index.es.md.json": "es",
    "ledger/a/b.md.json": "en b",
}
ENGLISH = {
    name: text for name, text in BILINGUAL.items() if not re.search(r"pt-BR|\.es\.|yaml", name)
}


@pytest.fixture
def start(shipped, tmp_path):
    """Runs `init` on a small starter in three languages."""
    shutil.rmtree(shipped / "content")
    for name, text in BILINGUAL.items():
        (shipped / "content" / name).parent.mkdir(parents=True, exist_ok=True)
        (shipped / "content" / name).write_bytes(text.encode())

    def init(*options):
        said = run("init", tmp_path / "new", *options).stdout
        files = {name: data.decode() for name, data in tree(tmp_path / "new/content").items()}
        return said, yaml.safe_load(files.pop("site.yaml")), files

    return init


def test_init_writes_a_project_and_never_overwrites(tmp_path):
    result = run("init", tmp_path / "new")
    assert "stamps are the starter's" in result.stdout
    expected = {"README.md", ".gitignore", ".github/workflows/deploy.yml", "content/ledger.json"}
    assert expected <= tree(tmp_path / "new").keys()
    assert not (tmp_path / "new/templates").exists()
    (tmp_path / "old").mkdir()
    (tmp_path / "old/README.md").write_text("mine")
    refused = run("init", tmp_path / "old")
    assert (refused.exit_code, tree(tmp_path / "old")) == (1, {"README.md": b"mine"})


def test_init_stays_english(start):
    said, settings, files = start()
    assert (settings, files) == ({"title": "Odds", "default_operator": "acme"}, ENGLISH)
    assert "English" not in said


@pytest.mark.parametrize("typed", ["pt-BR", "PT_br"])
def test_a_translation_and_its_ledger_take_the_place_of_the_english(start, typed):
    said, settings, files = start("--language", typed)
    assert files == {
        "ledger.json": "marker",
        "pages/index.md": "Início [a](a/b.md)",
        "pages/a/b.md": "Bê",
        "pages/node.js.md": "Not a translation",
        "ledger/index.md.json": "pt",
    }
    assert settings == {
        "title": "Odds",
        "language": "pt-BR",
        "translations": {"pt-BR": {"title": "Chances", "description": "Tabelas"}},
        "default_operator": "acme",
    }
    assert said.endswith("no pt-BR translation (1 page):\n  content/pages/node.js.md\n")


def test_settings_for_other_languages_are_left_out(start):
    _, settings, files = start("--language", "es")
    assert settings == {"title": "Odds", "language": "es", "default_operator": "acme"}
    assert (files["pages/index.md"], files["ledger/a/b.md.json"]) == ("Inicio", "en b")


@pytest.mark.parametrize(("tag", "told"), [("de", True), ("no", True), ("en-AU", False)])
def test_a_language_with_no_translation_gets_the_english_pages(start, tmp_path, tag, told):
    said, _, files = start("--language", tag)
    assert files == ENGLISH
    assert f"\nlanguage: {tag}\n" in (tmp_path / "new/content/site.yaml").read_text()
    assert ("yours are in English" in said, "pt-BR, es" in said) == (told, told)


def test_a_site_started_in_portuguese_builds_in_it(tmp_path):
    run("init", tmp_path, "--language", "pt-BR")
    folders = ("--content", tmp_path / "content", "--out", tmp_path / "site")
    result = run("build", *folders, "--strict", "--today", starter_day())
    assert result.exit_code == 0, result.output
    assert "Probabilidades do Mines" in (tmp_path / "site/mines/3/index.html").read_text()
    assert 'lang="pt-BR"' in (tmp_path / "site/index.html").read_text()
    assert not (tmp_path / "site/pt-br").exists()


@pytest.mark.parametrize("typed", ["Portuguese", "pt\ntitle: x", "../pt"])
def test_what_is_not_a_language_tag_is_refused(tmp_path, typed):
    result = run("init", tmp_path, "--language", typed)
    assert (result.exit_code, "not a language tag" in result.stderr, tree(tmp_path)) == (
        2,
        True,
        {},
    )
