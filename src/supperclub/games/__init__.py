"""The games. Nothing outside this package knows one from another."""
