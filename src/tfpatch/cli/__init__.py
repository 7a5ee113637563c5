"""Parses the command line, calls one workflow, and prints."""
