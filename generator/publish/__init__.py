"""The files that follow from the finished pages: feeds, sitemap, data, search, hosts' rules."""
