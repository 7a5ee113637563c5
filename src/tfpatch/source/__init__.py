"""Reads Terraform source, and traces a planned value to the expression that yields it."""
