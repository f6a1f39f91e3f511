"""Keeping one GitHub issue in step with the reviews that are wanted, through `gh`."""

import json
from collections.abc import Callable, Sequence

from generator.model.review import FileReview
from generator.reviews.report import as_markdown

Gh = Callable[[Sequence[str], str], str]  # arguments and standard input, to standard output

LABEL = "review-due"
TITLE = "Pages are due for review"
MARKER = "<!-- mines-odds reviews -->"
HOW = "Review each page, run `mines-odds stamp FILE`, and commit. This issue then closes by itself."
MOST_CHARACTERS = 60_000  # GitHub refuses a body of over 65,536


def remind(files: Sequence[FileReview], gh: Gh) -> str:
    """Opens, updates or closes the issue, and says which."""
    wanted = [file for file in files if file.review.status != "ok"]
    listing = ["issue", "list", "--state", "open", "--limit", "1000"]
    # Anyone can copy the marker into an issue, but only a maintainer can add the label.
    ours = [
        issue
        for issue in json.loads(gh([*listing, "--json", "number,body,labels"], ""))
        if MARKER in issue["body"] and LABEL in (label["name"] for label in issue["labels"])
    ]
    ours.sort(key=lambda issue: int(issue["number"]))
    for issue in ours[1:] if wanted else ours:
        gh(["issue", "close", str(issue["number"])], "")
    if not wanted:
        return "No review is due." + (" Closed the issue." if ours else "")
    body = _body(wanted)
    if not ours:
        gh(["label", "create", LABEL, "--force"], "")
        gh(["issue", "create", "--title", TITLE, "--label", LABEL, "--body-file", "-"], body)
        return "Opened the review issue."
    if ours[0]["body"].split() == body.split():
        return "The review issue is up to date."
    gh(["issue", "edit", str(ours[0]["number"]), "--body-file", "-"], body)
    return "Updated the review issue."


def _body(files: Sequence[FileReview]) -> str:
    table = as_markdown(files)
    if len(table) > MOST_CHARACTERS:
        table = (
            table[:MOST_CHARACTERS].rpartition("\n")[0]
            + "\n\n`mines-odds review` lists the rest.\n"
        )
    return f"{MARKER}\n{HOW}\n\n{table}"
