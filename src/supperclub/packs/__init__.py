"""Cards in spreadsheets. Knows no game by name."""
