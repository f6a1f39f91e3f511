"""Writes the list of built-in messages, which every catalogue is held to."""

from generator.languages import catalogue, extraction

if __name__ == "__main__":
    catalogue.TEMPLATE.parent.mkdir(exist_ok=True)
    catalogue.TEMPLATE.write_bytes(extraction.template())
