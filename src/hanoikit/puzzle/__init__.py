"""Positions, moves and the one rule."""
