"""The one way in to a fact: a page reads rules, other pages and settings through `Facts`."""
