"""HTTP routes, the live socket and the built web page."""
