"""Starlette routes, the socket, and limits."""
