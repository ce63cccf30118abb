"""What the bots of every game have in common."""
