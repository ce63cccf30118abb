"""A load generator for the server: real games, over WebSockets, on this machine alone."""
