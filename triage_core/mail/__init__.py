"""Emails, keys and packs."""
