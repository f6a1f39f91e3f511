"""Writes the list of built-in messages and the compiled templates. With --check, compares them."""

import sys
from pathlib import Path

from generator.languages import catalogue, extraction
from generator.locations import bundled
from generator.render import compiled
from generator.render.templates import environment

TEMPLATES = bundled("templates")


def wanted() -> dict[Path, bytes]:
    files = {catalogue.TEMPLATE: extraction.template()}
    for path in sorted([*TEMPLATES.glob("components/*"), *TEMPLATES.glob("layouts/*")]):
        name, source = path.relative_to(TEMPLATES).as_posix(), path.read_text("utf-8")
        code = environment().compile(source, name, raw=True)
        files[compiled.shipped_file(name, source)] = f"{code}\n".encode()
    return files


def main() -> None:
    files = wanted()
    present = {*(TEMPLATES / compiled.FOLDER).glob("*.py"), catalogue.TEMPLATE}
    stale = [path for path in sorted(present | files.keys()) if _held(path) != files.get(path)]
    if stale and "--check" in sys.argv:
        sys.exit(f"Stale: {', '.join(path.name for path in stale)}. Run “make generated”.")
    for path in stale:
        path.parent.mkdir(exist_ok=True)
        path.unlink(missing_ok=True)
        if path in files:
            path.write_bytes(files[path])


def _held(path: Path) -> bytes | None:
    return path.read_bytes().replace(b"\r\n", b"\n") if path.exists() else None


if __name__ == "__main__":
    main()
