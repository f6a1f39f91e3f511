"""The address that a page's file gives it."""

from generator.reading.addresses import slug


def own_address(stem: str) -> str:
    """From a key less its ending, such as `pages/Guides/index`; nothing if it makes none."""
    parts = [".".join(filter(None, map(slug, part.split(".")))) for part in stem.split("/")[1:]]
    if not parts or not all(parts):
        return ""
    if parts == ["404"]:
        return "/404.html"
    return "/".join(["", *(parts[:-1] if parts[-1] == "index" else parts), ""])
