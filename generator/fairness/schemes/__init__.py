"""One module for each scheme, with its `NAME`, `METHOD`, `RECIPE` and `draw`."""
