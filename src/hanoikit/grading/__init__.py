"""Checking other people's code: in a confined process, one program or a whole class."""
