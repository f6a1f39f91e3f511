"""Views and a language to bytes: pages, feeds, data files and host files."""
