"""Benchmarks and the fault harness. Everything here runs against its own servers, on loopback."""
