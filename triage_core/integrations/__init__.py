"""Adapters for other tools. Each imports its tool, so nothing else imports them."""
