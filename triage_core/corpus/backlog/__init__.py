"""Inboxes whose messages change each other, made by simulating a workplace."""
