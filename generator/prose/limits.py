"""What tags and Markdown may ask for. `docs/markdown.md` states each limit."""

TAG_STEPS = 20_000  # in one page: each tag reached, and each item of each loop
TAG_DEPTH = 20
INCLUDE_DEPTH = 10
EXPANDED_CHARACTERS = 1024 * 1024
PAGE_CELLS = 50_000  # of Markdown tables, with the empty cells that fill short rows
PAGE_ADDRESSES = 10_000
RUN_MARKS = 5000  # in one unbroken run of text, however its lines start
UNCLOSED_ELEMENTS = 500
