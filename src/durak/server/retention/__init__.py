"""Removing what nobody needs any more, so that a server can run for years."""
