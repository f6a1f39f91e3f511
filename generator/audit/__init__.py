"""Someone else's table against ours."""
