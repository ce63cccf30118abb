"""Changing a few cells in a designer's own files, and leaving all else in them as it was."""
