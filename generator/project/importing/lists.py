"""The lists of pages that an old theme printed, as calls of `posts()`."""

import json

from generator.model.content import Content
from generator.parsing.addresses import slug
from generator.project.importing.old_site import OldPage
from generator.project.importing.placing import Target

TAG_FAMILY_KEY = "pages/tags.md"
TAG_FAMILY = """\
---
title: "{{ tag }}"
each: [tag]
draft: true
---
{{ posts() }}
"""


def listing(page: OldPage, targets: dict[OldPage, Target]) -> str:
    """What the old theme listed under the page. `posts()` would leave out the undated."""
    if page.listed_tag:
        listed = [each for each in targets if page.listed_tag in each.tags]
        argument = "tag=" + json.dumps(page.listed_tag, ensure_ascii=False)
    elif page.listed_folder:
        listed = [each for each in targets if each.stem.startswith(f"{page.listed_folder}/")]
        argument = json.dumps(page.listed_folder, ensure_ascii=False)
    else:
        return "" if page.listed_folder is None else "{{ posts() }}"
    if all(each.date or each.is_draft or each.listed_folder is not None for each in listed):
        return f"{{{{ posts({argument}) }}}}"
    item = "- {{ link(each.address, each.title) }}"
    return f"{{% for each in pages({argument}) %}}\n{item}\n{{% endfor %}}"


def replaced_by_tag_family(content: Content, targets: dict[OldPage, Target]) -> set[OldPage]:
    """The lists at /tags/NAME/, if one file can serve for them all and for new tags."""
    is_taken = (
        (content.folder / TAG_FAMILY_KEY).exists()
        or any(target.key == TAG_FAMILY_KEY for target in targets.values())
        or any("tag" in file.each for file in content.pages)
    )
    if is_taken:
        return set()
    return {
        page
        for page, target in targets.items()
        if page.listed_tag and not page.source and not target.aliases
        if target.address == f"/tags/{slug(page.listed_tag)}/"
        if "posts(" in listing(page, targets)
    }
