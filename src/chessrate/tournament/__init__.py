"""Rating an event: where a tournament from a file meets a system's rules."""
