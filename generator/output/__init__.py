"""The only code that writes: the site, the cache, stamped files and a new project."""
