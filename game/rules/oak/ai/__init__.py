"""The computer players of Oak Acres."""
