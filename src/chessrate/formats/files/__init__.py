"""Bytes: where they come from, unpacking and decoding them, and writing them safely."""
