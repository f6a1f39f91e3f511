"""Where the built-in templates and the starter content are."""

from pathlib import Path


def bundled(name: str) -> Path:
    """`templates` or `content`: inside the installed package, or at a checkout's root."""
    package = Path(__file__).parent
    installed = package / "bundled" / name
    return installed if installed.is_dir() else package.parent / name
