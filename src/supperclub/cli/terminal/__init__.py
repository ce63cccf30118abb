"""Playing by numbered menus."""
