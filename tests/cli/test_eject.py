import pytest

from tests.project import ROOT, run, text, tree

FOOTER = "templates/components/footer.html"


@pytest.mark.parametrize(
    "typed", ["components/footer.html", FOOTER, "components\\footer.html", "footer.html", "footer"]
)
def test_eject_copies_one_template(project, typed):
    result = run("eject", typed, "--content", project.content)
    assert FOOTER in result.stdout
    assert tree(project.root / "templates") == {
        "components/footer.html": (ROOT / FOOTER).read_bytes()
    }


def test_the_copy_is_what_the_build_uses_and_is_never_overwritten(project):
    run("eject", "footer.html", "--content", project.content)
    (project.root / FOOTER).write_text("<footer>My own</footer>")
    again = run("eject", "footer.html", "--content", project.content)
    assert (again.exit_code, "already exists" in again.stderr) == (1, True)
    project.build()
    assert text(project.html().css_first("footer")) == "My own"


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ("components/foter.html", "Did you mean “components/footer.html”?"),
        ("calculator", "could be client/calculator.js or components/calculator.html"),
        ("../content/site.yaml", "no built-in template"),
        ("components", "no built-in template"),
        ("", "no built-in template"),
    ],
)
def test_a_name_that_is_not_one_template_writes_nothing(project, typed, said):
    before = tree(project.root)
    result = run("eject", typed, "--content", project.content)
    assert (result.exit_code, tree(project.root)) == (2, before)
    assert said in result.stderr


def test_only_what_can_be_overridden_is_offered(shipped, project):
    (shipped / "templates/bundles").mkdir(exist_ok=True)
    (shipped / "templates/bundles/ready.js").write_text("")
    offered = run("eject").stdout.splitlines()
    assert {"layouts/page.html", "client/schemes/stake.js", "styles/base.css"} <= set(offered)
    assert [name for name in offered if name.startswith(("bundles", "preview", "starter"))] == []
    assert run("eject", "bundles/ready.js", "--content", project.content).exit_code == 2


def calculators_script(project):
    project.page("index.md", "{{ calculator() }}")
    project.build()
    [script] = project.out.glob("hashed/calculator*.js")
    return script.read_text()


def test_no_two_modules_have_the_same_file_name():
    names = [path.name for path in (ROOT / "templates/client").rglob("*.js")]
    assert len(set(names)) == len(names)


@pytest.mark.parametrize("typed", ["client/format.js", "client/ui/format.js", "format"])
def test_a_module_is_ejected_without_its_folder_and_takes_effect_once_edited(project, typed):
    before = calculators_script(project)
    run("eject", typed, "--content", project.content)
    assert list(tree(project.root / "templates")) == ["client/format.js"]
    assert calculators_script(project) == before
    with (project.root / "templates/client/format.js").open("a") as file:
        file.write("// My own\n")
    assert calculators_script(project).count("// My own") == 1


@pytest.mark.parametrize("name", ["client/ratio.js", "client/maths/ratio.js"])
def test_an_override_lies_at_its_public_name_or_where_its_original_does(project, name):
    project.template(name, 'import { ONE as one } from "./own/ratio.js";\nexport const ONE = one;')
    project.template(name.replace("ratio.js", "own/ratio.js"), "export const ONE = [7n, 7n];")
    assert calculators_script(project).count("[7n, 7n]") == 1


def test_a_publishers_own_module_overrides_no_namesake_from_another_folder(project):
    before = calculators_script(project)
    project.template("client/own/format.js", "export const grouped = () => 'mine';")
    assert calculators_script(project) == before
