"""The bots that know this game."""
