"""FIDE's rating lists: downloading, storing and searching them."""
