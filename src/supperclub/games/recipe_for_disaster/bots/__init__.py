"""The chefs that fill empty seats."""
