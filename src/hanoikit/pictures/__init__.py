"""Boards as SVG, PNG and GIF, in the look of the game."""
