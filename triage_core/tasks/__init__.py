"""The task table, episodes and the parser of model text."""
