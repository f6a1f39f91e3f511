"""The one reader for each kind of thing that people type: bytes, numbers, dates, YAML, tables."""
