"""Keeping a room's list of who is connected to this node in step with the sockets that are."""

from server.rooms.machine.actions import Arrive, Depart
from server.rooms.machine.room import Room
from server.rooms.runtime.node import Node
from server.rooms.runtime.subscribers import Subscribers


class PresenceTracker:
    def __init__(self, node: Node, subscribers: Subscribers) -> None:
        self._node = node
        self._subscribers = subscribers
        self._in_step_at: object = None

    def correction(self, room: Room) -> Arrive | Depart | None:
        """The next action that would bring the room in step, if it needs one."""
        now = room.presences, self._subscribers.changes, self._subscribers.arriving
        # A draining node lets its lease run out, by which time its players are on another.
        if now == self._in_step_at or self._node.draining:
            return None
        node = self._node.id
        listed = {each.player: each for each in room.presences if each.node == node}
        connected = {subscriber.guest.player: subscriber.guest for subscriber in self._subscribers}
        for player in connected.keys() - listed.keys():
            return Arrive(connected[player], node)
        here = {*connected, self._subscribers.arriving}
        if gone := tuple(each for player, each in listed.items() if player not in here):
            return Depart(gone)
        self._in_step_at = now
        return None
