"""The static web site: build it and serve it."""
