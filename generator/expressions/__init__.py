"""The `{{ expressions }}` of a page: parsed by Jinja, evaluated exactly from an allow-list."""
