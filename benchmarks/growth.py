"""How the time grows when a site is ten times the size. No other generator takes part."""

import random
import shutil
from collections.abc import Callable, Iterator
from datetime import date, timedelta
from pathlib import Path

from benchmarks.measure import Command
from benchmarks.projects import BASE, Files
from benchmarks.table import Result
from benchmarks.work import DAY, NEXT_DAY

POSTS_PER_TAG, TAGS_PER_POST = 5, 3
CHANGES_PER_OPERATOR = 5
COMMANDS = {
    "stamped": f"mines-odds stamp content/pages --today {DAY}",
    "built": f"mines-odds build --out out --today {NEXT_DAY}",
}


def _page(title: str, body: str, more: str = "") -> str:
    return f"---\ntitle: {title}\nlast_reviewed: {DAY}\n{more}---\n\n{body}\n"


def posts(count: int) -> Files:
    """Each has a figure and three tags. There are more tags as there are more posts."""
    dice, tags = random.Random(1), [f"topic{n}" for n in range(count // POSTS_PER_TAG + 3)]
    files = {
        "pages/index.md": _page("News", "{{ posts() }}"),
        "pages/tags.md": _page("About {{ tag }}", "{{ posts() }}", "each: [tag]\n"),
    }
    for number in range(count):
        day = date.fromisoformat(DAY) - timedelta(days=number)
        more = f"published: {day}\ntags: [{', '.join(dice.sample(tags, TAGS_PER_POST))}]\n"
        body = f"One pick pays {{{{ odds({number % 24 + 1}, 1).multiplier }}}}."
        files[f"pages/news/post{number}.md"] = _page(f"Post {number}", body, more)
    return files


def changes(count: int) -> Files:
    """Operators whose RTP rises by a point each year, with a list of all that, and one for each."""
    files = {
        "pages/index.md": _page("Changes", "{{ changes() }}"),
        "pages/at.md": _page("{{ operator }}", "{{ changes(operator) }}", "each: [operator]\n"),
    }
    sources = "".join(
        f"  - {{title: A report, as_of: {2020 + year}-01-01, supports: {{rtp: {90 + year}%}}}}\n"
        for year in range(CHANGES_PER_OPERATOR + 1)
    )
    for number in range(max(1, count // CHANGES_PER_OPERATOR)):
        rules = f"name: Casino {number}\nrtp: {90 + CHANGES_PER_OPERATOR}%\n"
        files[f"operators/casino{number}.yaml"] = f"{rules}sources:\n{sources}"
    return files


SITES: dict[str, tuple[Callable[[int], Files], int]] = {
    "posts with tags": (posts, 1000),
    "changes of a rule": (changes, 200),
}


def _times(folder: Path, files: Files) -> list[float]:
    """Of each of `COMMANDS`, with no cache."""
    shutil.rmtree(folder, ignore_errors=True)
    for name, text in (files | {"site.yaml": f"title: Odds\nbase_url: {BASE}\n"}).items():
        path = folder / "content" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")
    times = []
    for line in COMMANDS.values():
        shutil.rmtree(folder / "cache", ignore_errors=True)
        times.append(Command(folder, line).seconds())
    return times


def groups(scratch: Path, runs: int, shrink: int) -> Iterator[list[Result]]:
    for title, (make, usual_size) in SITES.items():
        size = max(1, usual_size // shrink)
        rounds = [
            [_times(scratch / make.__name__ / str(n), make(n)) for n in (size, 10 * size)]
            for _ in range(runs)
        ]
        for at, verb in enumerate(COMMANDS):
            yield [
                Result(f"{size:,} {title}, {verb}", [small[at] for small, _ in rounds]),
                Result(f"{10 * size:,} of them", [large[at] for _, large in rounds]),
            ]
