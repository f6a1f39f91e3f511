"""One module for each scheme, with its `SCHEME`."""
