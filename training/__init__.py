"""Makes the weights in server/bots/search/weights. Not needed to run a server."""
