"""Scenarios, and the emails and inboxes made from them."""
