"""Tables, whether saved as CSV, xlsx or HTML or pasted, and the layouts found in them."""
