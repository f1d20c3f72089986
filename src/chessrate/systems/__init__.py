"""The rating rules, as pure functions with no input or output."""
