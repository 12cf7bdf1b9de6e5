"""Writes poems."""
