"""Ranked runs, entrants and boards, kept in SQL."""
