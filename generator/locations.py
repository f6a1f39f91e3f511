"""Where the built-in templates, the starter content, the workflows and the pins are."""

import re
from pathlib import Path

PACKAGE = Path(__file__).parent
CLIENT_FOLDER = re.compile(r"(?<=\bclient/)(?:maths|fairness|history|ui|tools)/")


def bundled(name: str) -> Path:
    """A file or folder inside the installed package, or at a checkout's root."""
    installed = PACKAGE / "bundled" / name
    return installed if installed.exists() else PACKAGE.parent / name


def public_name(template: str) -> str:
    """What a publisher calls a built-in template: `client/ui/format.js` is `client/format.js`."""
    return CLIENT_FOLDER.sub("", template)
