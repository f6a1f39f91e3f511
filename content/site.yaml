title: Mines odds
languages: [en, pt-BR]
translations:
  pt-BR: {title: Chances do Mines}
# base_url: https://example.org/mines/    # where the site will live; needed for a sitemap
default_operator: stake
rtp_levels: [94%, 95%, 96%, 97%, 98%, 99%]
review_in: 3 months

# These ages and helplines are second-hand. Confirm them before you publish.
markets:
  - country: AU
    minimum_age: 18
    helpline: {name: Gambling Help Online, phone: 1800 858 858}
  - country: GB
    minimum_age: 18
    helpline: {name: National Gambling Helpline (GamCare), phone: 0808 8020 133}
  - country: US
    minimum_age: 21
    age_note: in most states
    helpline: {name: National Problem Gambling Helpline, phone: 1-800-697-3738}
  - country: CA
    name: Canada (Ontario)
    minimum_age: 19
    helpline: {name: ConnexOntario, phone: 1-866-531-2600}
