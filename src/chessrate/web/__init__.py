"""The web page, and its two hosts: a local server, and a static site with Pyodide."""
