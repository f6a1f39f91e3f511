"""Copying a built-in template into a project, where it overrides the original."""

import os
from collections.abc import Collection
from dataclasses import replace
from pathlib import Path, PurePosixPath

from generator import disk
from generator.locations import public_name
from generator.problems import InputError, Place, nearest, quoted
from generator.project import provenance
from generator.project.shipped_files import digest, overridable, shipped

FOLDER = "templates/"


def built_in() -> dict[str, bytes]:
    templates = overridable(shipped("templates"))
    return {name.removeprefix(FOLDER): data for name, data in templates.items()}


def template_name(typed: str, names: Collection[str]) -> str:
    """A template's whole name, from that or from as much of its end as is unique."""
    wanted = public_name(PurePosixPath(typed.replace("\\", "/")).as_posix().removeprefix(FOLDER))
    if wanted in names:
        return wanted
    endings = {name: (f"/{name}", f"/{os.path.splitext(name)[0]}") for name in names}
    found = [name for name in names if any(each.endswith(f"/{wanted}") for each in endings[name])]
    if len(found) > 1:
        raise InputError(f"{quoted(typed)} could be {' or '.join(found)}", "Give the whole name.")
    if not found:
        remedy = nearest(wanted, names, "Run “mines-odds eject” alone for the list.")
        raise InputError(f"there is no built-in template {quoted(typed)}", remedy)
    return found[0]


def copy_out(project: Path, name: str, data: bytes) -> Path:
    name = FOLDER + name
    path = project / name
    if os.path.lexists(path):
        remedy = "Edit it, or move it away to get a fresh copy."
        raise InputError("this already exists", remedy, Place(str(path)))
    known = provenance.read(project)
    files = known.files | {name: digest(name, data)}
    # The record goes first: without it, `upgrade` would take the copy for an edited one.
    disk.write(project / provenance.NAME, replace(known, files=files).encode())
    disk.write(path, data)
    return path
