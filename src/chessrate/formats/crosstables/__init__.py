"""The tables and pages that pairing programs publish."""
