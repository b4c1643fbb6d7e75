// Colyseus: a schema, with each hand in its owner's view, patched straight after each move.
// Given a Redis, it does the least that stores a move before showing it: no version check and no
// receipt.
import { randomInt } from "node:crypto";
import { Room, Server } from "@colyseus/core";
import { ArraySchema, schema, StateView } from "@colyseus/schema";
import { Client } from "@colyseus/sdk";
import { WebSocketTransport } from "@colyseus/ws-transport";
import { Redis } from "ioredis";
import { DECK, handsFrom, outcome, playable, SEATS } from "./rules.js";

const Player = schema({ hand: { array: "string", view: true }, total: "int32" });
const Table = schema({ players: [Player], trick: ["string"], toMove: "uint8", moves: "uint32" });

let redis;

class TableRoom extends Room {
  maxClients = SEATS;
  state = new Table({ toMove: 0, moves: 0 });

  onCreate() {
    this.patchRate = null; // The default, 50 ms, would be most of the latency.
    for (let seat = 0; seat < SEATS; seat++) {
      this.state.players.push(new Player({ hand: new ArraySchema(), total: 0 }));
    }
    this.deal();
    this.onMessage("play", (client, card) => this.play(client.userData, card));
  }

  onJoin(client) {
    client.userData = this.clients.length - 1;
    client.view = new StateView();
    client.view.add(this.state.players[client.userData]);
  }

  deal() {
    const rest = [...DECK];
    const deck = DECK.map(() => rest.splice(randomInt(rest.length), 1)[0]);
    handsFrom(deck).forEach((hand, seat) => this.state.players[seat].hand.push(...hand));
  }

  play(seat, card) {
    const { state } = this;
    const { hand } = state.players[seat];
    if (seat !== state.toMove || !playable([...hand], state.trick).includes(card)) return;
    hand.splice(hand.indexOf(card), 1);
    state.trick.push(card);
    state.toMove = (seat + 1) % SEATS;
    state.moves++;
    if (state.trick.length === SEATS) {
      const { winner, points } = outcome([...state.trick], seat);
      state.players[winner].total += points;
      state.toMove = winner;
      state.trick.clear();
      if (!hand.length) this.deal();
    }
    if (redis) this.store(card).then(() => this.broadcastPatch());
    else this.broadcastPatch();
  }

  store(card) {
    return Promise.all([
      redis.set(`room:${this.roomId}`, JSON.stringify(this.state)),
      redis.rpush(`moves:${this.roomId}`, card),
    ]);
  }
}

export async function serve(port, redisPort) {
  if (redisPort) redis = new Redis(redisPort, "127.0.0.1", { enableAutoPipelining: true });
  const server = new Server({ transport: new WebSocketTransport(), greet: false });
  server.define("table", TableRoom);
  await server.listen(port, "127.0.0.1");
}

export async function seatFour([url], onChange) {
  const client = new Client(url);
  const rooms = [];
  while (rooms.length < SEATS) {
    const room = await (rooms.length ? client.joinById(rooms[0].roomId) : client.create("table"));
    room.onStateChange(onChange);
    rooms.push(room);
  }
  return rooms.map((room, seat) => ({
    seen: () => room.state?.moves ?? -1,
    toMove: () => room.state?.toMove === seat,
    move() {
      room.send("play", playable([...room.state.players[seat].hand], room.state.trick)[0]);
    },
  }));
}
