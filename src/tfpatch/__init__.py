"""Finds values that pass `terraform plan` and fail in AWS, fixes them, and proves each fix."""

__version__ = "0.1.0"
