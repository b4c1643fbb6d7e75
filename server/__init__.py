"""The Sobremesa server."""
