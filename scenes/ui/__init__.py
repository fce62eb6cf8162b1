"""What every screen with buttons is built from: the base menu, dialogs, backgrounds and game boxes."""
