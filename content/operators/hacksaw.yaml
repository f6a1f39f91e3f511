name: Hacksaw Gaming
rtp: 98%
sources:
  - title: A page at ultimateslots.com
    url: https://www.ultimateslots.com/free-demo/mines-dare2win/
    read_on: 2026-12-26
    basis: second-hand
    supports: {rtp: 98%, tiles: 25}
games:
  - id: 3x3
    tiles: 9
    sources:
      - title: A page at ultimateslots.com
        url: https://www.ultimateslots.com/free-demo/mines-dare2win/
        read_on: 2026-12-26
        basis: second-hand
        supports: {tiles: 9}
  - id: 7x7
    tiles: 49
    sources:
      - title: A page at ultimateslots.com
        url: https://www.ultimateslots.com/free-demo/mines-dare2win/
        read_on: 2026-12-26
        basis: second-hand
        supports: {tiles: 49}
  - id: 9x9
    tiles: 81
    sources:
      - title: A page at ultimateslots.com
        url: https://www.ultimateslots.com/free-demo/mines-dare2win/
        read_on: 2026-12-26
        basis: second-hand
        supports: {tiles: 81}
