"""Where the built-in templates, the starter content and the workflows are."""

from pathlib import Path


def bundled(name: str) -> Path:
    """A file or folder inside the installed package, or at a checkout's root."""
    package = Path(__file__).parent
    installed = package / "bundled" / name
    return installed if installed.exists() else package.parent / name
