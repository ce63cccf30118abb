"""For designers and programmers: many games at once, and what they show."""
