"""Recipe for Disaster: gather ingredients, plate the order, and talk your way to a turnip."""
