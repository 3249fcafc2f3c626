"""A linear head on a language model's hidden states (PRISM)."""
