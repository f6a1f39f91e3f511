"""Exact arithmetic. Nothing here reads a file, formats a figure or uses a float."""
