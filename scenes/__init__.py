"""Everything that is seen: the menus, the shared table, and each game's scene."""

import os

import game  # noqa: F401  (importing it forwards the first release's paths, those under `scenes` too)

# pygame greets on stdout when it is imported, and stdout is the command's.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
