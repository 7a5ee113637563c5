"""Talks to git, GitHub and GitLab."""
