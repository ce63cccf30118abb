"""The search for the fewest changes that bring a pack into line, and for each finding's fix."""
