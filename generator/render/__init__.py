"""Values to bytes: Markdown, expressions, blocks, pages, data files and host files."""
