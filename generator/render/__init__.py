"""From a page's Markdown and facts to its HTML, and the assets that it links to."""
