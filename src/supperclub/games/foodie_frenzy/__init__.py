"""Foodie Frenzy: fill your tray at a hawker centre, and keep it from your friends."""
