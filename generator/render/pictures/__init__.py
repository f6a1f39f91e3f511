"""Pictures beside a page: `finding` their files, rewriting their `tags`, making their `copies`."""
