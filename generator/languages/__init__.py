"""How each language prints words, figures and dates. English alone needs no Babel."""
