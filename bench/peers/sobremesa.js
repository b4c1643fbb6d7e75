// Sobremesa's load: real Peppa Tencia, over the public protocol.
import { Decoder, Encoder } from "@msgpack/msgpack";
import WebSocket from "ws";
import { SEATS } from "./rules.js";

// It asks what the browser client asks for, unless it is to stand for one that wants whole states.
const WHOLE_STATES = process.argv.includes("--whole-states");
const SUBPROTOCOLS = ["sobremesa.v1.msgpack"];
if (!WHOLE_STATES) SUBPROTOCOLS.push("sobremesa.v1.omit-same-room");

// Whatever the generator makes or keeps for each message, its collector later pauses for.
const encoder = new Encoder();
const decoder = new Decoder();

/** One socket, once it has its first state. The floor speaks this much of the protocol too. */
export function connect(url, token, onChange) {
  const socket = new WebSocket(url.replace("http", "ws"), SUBPROTOCOLS, {
    perMessageDeflate: false,
  });
  const kept = { version: 0, turn: 0, move: undefined, state: undefined };
  let acknowledge;
  let sent = 0;
  const send = (message) => socket.send(encoder.encode({ ...message, id: `${sent++}` }));
  const seat = {
    seen: () => kept.version,
    toMove: () => kept.move !== undefined,
    move: () => send({ type: "move", turn: kept.turn, move: kept.move }),
    ask: (message) => new Promise((resolve) => ((acknowledge = resolve), send(message))),
  };
  return new Promise((connected) => {
    if (token) socket.on("open", () => send({ type: "hello", token }));
    socket.on("message", (frame) => {
      const message = decoder.decode(frame);
      if (message.type === "error") throw new Error(message.message);
      if (message.type === "ack") return acknowledge?.();
      kept.version = message.version;
      kept.turn = message.turn;
      kept.move = message.legal[0];
      if (WHOLE_STATES) kept.state = message;
      connected(seat);
      onChange();
    });
  });
}

async function post(url, body, token) {
  const headers = token ? { Authorization: `Bearer ${token}` } : {};
  return (await fetch(url, { method: "POST", body: JSON.stringify(body), headers })).json();
}

export async function seatFour(urls, onChange) {
  const seats = [];
  let code;
  while (seats.length < SEATS) {
    const url = urls[seats.length % urls.length];
    const { token } = await post(`${url}/api/v1/guests`, { name: `Guest ${seats.length}` });
    const room = { game: "peppa", seats: SEATS, options: { target: null } };
    code ??= (await post(`${url}/api/v1/rooms`, room, token)).code;
    seats.push(await connect(`${url}/ws/v1/${code}`, token, onChange));
    await seats.at(-1).ask({ type: "sit" });
  }
  await seats[0].ask({ type: "start" });
  return seats;
}
