"""Mouse, touch, keyboard and gamepad input, and moving a focus with keys."""
