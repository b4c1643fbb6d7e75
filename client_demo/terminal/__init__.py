"""The terminal client, behind `sobremesa play`."""
