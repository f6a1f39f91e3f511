"""A page as other pages show it: its title and description, filled from its own facts."""

from generator.blocks.scope import Scope
from generator.expressions.evaluate import fill_text
from generator.facts.facts import Facts
from generator.facts.site import Site
from generator.model.page import Listing, Plan
from generator.problems import InputError


def listing_of(site: Site, plan: Plan) -> Listing:
    file = plan.file
    texts = [file.title, file.description]
    reads: tuple[tuple[str, tuple[str, ...]], ...] = ()
    try:
        if any("{{" in text for text in texts):
            facts = Facts(site, plan)
            texts = [fill_text(text, Scope(facts)) for text in texts]
            # A dated post's figures are frozen, so they give its lists nothing to review.
            live = facts.reads.items() if file.review_in else ()
            reads = tuple((subject, tuple(sorted(names))) for subject, names in live)
    except InputError:
        pass  # reported when that page is filled
    title, description = texts
    return Listing(
        title,
        plan.address,
        description,
        file.published,
        file.tags,
        file.author,
        file.params,
        plan.held_back,
        reads,
    )
