"""A publisher's project, around its content: what `init`, `upgrade` and `eject` write."""
