"""A game's cards as a CSV file, for a spreadsheet. See docs/spreadsheets.md.

The layout follows from `Rules.cards_type` alone, so a new game needs no code here.
"""
