"""The build: `pipeline` runs it, `planning` and `pages` make its pages, and `output` writes."""
