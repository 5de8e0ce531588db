"""Reading, writing and verifying lists of moves."""
