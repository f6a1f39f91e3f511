from io import BytesIO

import pytest
from PIL import Image

from tests.project import Project


class Importing(Project):
    """A site with no pages yet, and an old one beside it."""

    def __init__(self, root):
        super().__init__(root / "new")
        (self.content / "pages/index.md").unlink()
        self.old = root / "old"

    def old_files(self, files):
        """A text is a whole file, a pair is front matter and a body, and None is a picture."""
        for name, held in files.items():
            if held is None:
                Image.new("RGB", (4, 4)).save(saved := BytesIO(), "PNG")
                data = saved.getvalue()
            else:
                data = (
                    held if isinstance(held, str) else "---\n{}\n---\n{}\n".format(*held)
                ).encode()
            (self.old / name).parent.mkdir(parents=True, exist_ok=True)
            (self.old / name).write_bytes(data)

    def imported(self, files, *options):
        self.old_files(files)
        result = self.run("import", self.old, *options)
        assert result.exit_code == 0, result.output
        return result

    def published(self, files):
        """What the import listed, once its pages are stamped and built."""
        listed = self.imported(files).stderr
        stamped = self.run("stamp", "--publish", self.content / "pages")
        assert stamped.exit_code == 0, stamped.output
        self.build()
        return listed

    def addresses(self, files):
        """Of each old file, by the plan."""
        lines = self.imported(files, "--dry-run").stdout.splitlines()
        return {line.partition(" → ")[0]: line.rpartition(", at ")[2] for line in lines}

    def links(self, address):
        found = self.html(address).css("[data-body] a, [data-body] img")
        return [each.attributes.get("href") or each.attributes["src"] for each in found]


@pytest.fixture
def site(tmp_path):
    return Importing(tmp_path)
