"""Puts edits on disk, as override files with their record or in place."""
