"""Baselines, model runs, statistics, reports and the audit."""
