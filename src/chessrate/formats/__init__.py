"""Readers for the files that people have, chosen by content. They know no rating rule."""
