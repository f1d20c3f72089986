"""The files that US Chess and its directors' programs write."""
