"""Pure functions from a key and an answer to a score and its reasons."""
