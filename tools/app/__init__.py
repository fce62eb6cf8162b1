"""The app that needs no Python: building it, gathering its licences, and trying it."""

from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
FOLDER = ROOT / "dist" / "ninefold"
