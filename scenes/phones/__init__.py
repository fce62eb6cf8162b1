"""Phones as private hands.

`room.py` runs in the app and decides who sits where. `server/` runs in a process of its own, which is given
only each seat's view, draws it, and talks to the phones. `page/` is what a phone's browser runs.
"""
