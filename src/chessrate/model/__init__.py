"""The values that every layer shares, and how people write them."""
