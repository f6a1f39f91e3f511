"""What tags and Markdown may ask for. `docs/markdown.md` states each limit."""

TAG_STEPS = 20_000  # in one page: each tag reached, and each item of each loop
TAG_DEPTH = 20
INCLUDE_DEPTH = 10
EXPANDED_CHARACTERS = 1024 * 1024
