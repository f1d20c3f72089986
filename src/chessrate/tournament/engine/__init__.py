"""The one adapter for gacrux, which pairs rounds and works out FIDE's tie-breaks."""
