"""The computer players of Subastral."""
