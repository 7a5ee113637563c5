"""Turns a plan into findings. Reads no file but the catalogue."""
