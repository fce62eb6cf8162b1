"""The computer players of Geoengineering 101."""
