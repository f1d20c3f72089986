"""Results laid out for people: text, CSV, xlsx and HTML."""
