"""The files of a publisher's new project."""

from typing import NamedTuple

from generator import __version__
from generator.output.project import origins, requirements
from generator.output.project.language import Content, in_language
from generator.output.project.originals import WORKFLOWS, digests, overridable, shipped
from generator.output.project.wheel import Wheel, own_wheel

TOP = "templates/starter"  # the files at the top of a project; `dot-` stands for a dot


class Starter(NamedTuple):
    language: str
    content: Content
    wheel: Wheel
    # Each file that a project may hold a copy of, by the name that it has there.
    originals: dict[str, bytes]

    def origins(self) -> origins.Origins:
        files = digests(self.originals | {self.wheel.name: self.wheel.data})
        return origins.Origins(__version__, self.language, requirements.own_lines(), files)

    def files(self) -> dict[str, bytes]:
        copied = {n: data for n, data in self.originals.items() if not n.startswith("templates/")}
        return (copied | self.content.files) | {
            self.wheel.name: self.wheel.data,
            requirements.NAME: requirements.fresh(self.wheel.name),
            origins.NAME: self.origins().encode(),
        }


def starter(language: str = "") -> Starter:
    content = in_language(shipped("content"), language)
    files = shipped("templates") | content.files
    for name in WORKFLOWS:
        files |= shipped(name)
    return Starter(language, content, own_wheel(), project_originals(files))


def project_originals(files: dict[str, bytes]) -> dict[str, bytes]:
    """From a release's templates, content and workflows. The ledger is `stamp`'s to keep."""
    top = {
        name.removeprefix(f"{TOP}/").replace("dot-", "."): data
        for name, data in files.items()
        if name.startswith(f"{TOP}/")
    }
    kept = {name: data for name, data in files.items() if not name.startswith("content/ledger")}
    return top | overridable(kept)
