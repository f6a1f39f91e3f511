"""The few built-in words that Markdown puts into a body, in the page's language."""

import re
from html import escape

from generator.languages.language import Language
from generator.model.words import Words

WORDS = {
    "note": Words("Note"),
    "tip": Words("Tip"),
    "important": Words("Important"),
    "warning": Words("Warning"),
    "caution": Words("Caution"),
}
TITLE = re.compile(r'(data-word="(\w+)">)[^<]*')
BACK_LINK = re.compile(r'title="Jump back to footnote (\d+) in the text"')


def in_language(html: str, language: Language) -> str:
    def title(found: re.Match[str]) -> str:
        return found[1] + escape(language.text(WORDS[found[2]])) if found[2] in WORDS else found[0]

    def back_link(found: re.Match[str]) -> str:
        words = Words("Jump back to footnote {number} in the text", number=found[1])
        return f'title="{escape(language.text(words))}"'

    return BACK_LINK.sub(back_link, TITLE.sub(title, html)) if language.messages else html
