"""Fits the forecast of the `expert` bot in Foodie Frenzy."""
