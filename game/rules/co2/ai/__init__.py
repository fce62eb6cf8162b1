"""The computer players of CO₂."""
