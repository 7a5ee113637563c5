"""Turns a finding and its expression into an edit. Writes nothing."""
