# Everything in this site is made up: its operators, sponsor, authors, sources and news.
title: Made-up Mines
base_url: https://review.example/
default_operator: acme
review_in: 3 months
currency_label: $
default_bet: 5
posts_per_page: 4
search: true

sponsor:
  name: Birch Casino
  url: https://birch.example/
  relationship: a made-up operator that this site compares
  message: This is where a sponsor’s message goes.

authors:
  ada:
    name: Ada Example
    bio: Ada is made up. She writes the reviews, and reads each operator’s rules.
  ben:
    name: Ben Sample
    bio: Ben is made up. He writes the guides, and checks the arithmetic.

markets:
  - country: GB
    minimum_age: 18
    helpline: {name: A made-up helpline, url: "https://help.example/"}
