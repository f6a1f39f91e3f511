"""mines-odds against other generators, on the same work. `make bench` runs it."""
