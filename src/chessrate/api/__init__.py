"""One function for each command: plain data in, checked, and a frozen result out."""
