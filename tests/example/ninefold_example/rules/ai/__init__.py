"""The computer players of Small Tricks."""
