"""The app's menus, and the way from each of them to a table."""
