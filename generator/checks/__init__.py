"""Pure functions that return what is wrong."""
