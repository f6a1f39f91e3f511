"""The files of a publisher's new project."""

import io
import zipfile
from base64 import urlsafe_b64encode
from hashlib import sha256
from importlib import metadata
from pathlib import Path

from generator import __version__
from generator.locations import bundled
from generator.problems import InputError

WORKFLOWS = (".github/workflows/check.yml", ".github/workflows/deploy.yml")
WHEEL = f"vendor/mines_odds-{__version__}-py3-none-any.whl"
WHEEL_FORMAT = (
    "Wheel-Version: 1.0\nGenerator: mines-odds\nRoot-Is-Purelib: true\nTag: py3-none-any\n"
)


def starter_files() -> dict[str, bytes]:
    project = _tree(bundled("templates") / "starter", "")
    files = {name.replace("dot-", "."): data for name, data in project.items()}
    files |= _tree(bundled("content"), "content/") | _workflows("")
    return files | {WHEEL: _wheel(), "requirements.txt": f"./{WHEEL}\n".encode()}


def _tree(folder: Path, prefix: str, pattern: str = "[!.]*") -> dict[str, bytes]:
    files = (path for path in sorted(folder.rglob(pattern)) if path.is_file())
    return {prefix + path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def _workflows(prefix: str) -> dict[str, bytes]:
    return {prefix + name: bundled(name).read_bytes() for name in WORKFLOWS}


def _wheel() -> bytes:
    """This very program, so that a project's CI installs it and needs no address for it."""
    try:
        installed = metadata.distribution("mines-odds")
    except metadata.PackageNotFoundError:
        raise InputError("mines-odds is not installed", "Run “pip install .” first.") from None
    info = f"mines_odds-{__version__}.dist-info"
    files = _tree(Path(__file__).parents[1], "generator/", "*.py")
    files |= _workflows("generator/bundled/")
    for name in ("templates", "content"):
        files |= _tree(bundled(name), f"generator/bundled/{name}/")
    for name in ("METADATA", "entry_points.txt", "licenses/LICENSE"):
        files[f"{info}/{name}"] = (installed.read_text(name) or "").encode()
    files[f"{info}/WHEEL"] = WHEEL_FORMAT.encode()
    record = "".join(
        f'"{name}",sha256={urlsafe_b64encode(sha256(data).digest()).decode().rstrip("=")},{len(data)}\n'
        for name, data in files.items()
    )
    files[f"{info}/RECORD"] = f"{record}{info}/RECORD,,\n".encode()
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as wheel:
        for name, data in files.items():
            wheel.writestr(zipfile.ZipInfo(name), data, zipfile.ZIP_DEFLATED)
    return archive.getvalue()
