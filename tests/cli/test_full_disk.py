"""Each command on a disk that fills up in the middle of a file."""

from contextlib import contextmanager

import pytest

from tests.project import run, tree

pytestmark = pytest.mark.posix


@contextmanager
def room_for(size):
    """The system cuts every file off at this size, and fails the write."""
    import resource

    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, before[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)


@pytest.mark.parametrize(
    "command",
    [
        ("eject", "footer.html"),
        ("translate", "de"),
        ("stamp", "content/pages/index.md", "--today", "2026-02-01"),
        ("build", "--today", "2026-02-01"),
    ],
    ids=lambda command: command[0],
)
def test_a_command_leaves_no_part_of_a_file_and_works_once_there_is_room(
    project, monkeypatch, command
):
    monkeypatch.chdir(project.root)
    before = tree(project.root)
    with room_for(20):
        result = run(*command)
    assert (result.exit_code, tree(project.root)) == (1, before)
    assert "writing failed (File too large). Free some space" in result.stderr
    assert run(*command).exit_code == 0


def test_init_takes_back_what_it_wrote_so_that_it_can_be_run_again(tmp_path):
    mine = tmp_path / "content/mine.txt"
    mine.parent.mkdir()
    mine.write_text("Mine.")
    with room_for(100_000):  # for the pages, and not for the wheel
        result = run("init", tmp_path)
    assert (result.exit_code, sorted(tmp_path.rglob("*"))) == (1, [mine.parent, mine])
    assert ".whl:1: error: writing failed" in result.stderr
    assert run("init", tmp_path).exit_code == 0
