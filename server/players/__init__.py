"""Guests and what outlasts a room: history, ratings, the daily challenge. Built on rooms."""
