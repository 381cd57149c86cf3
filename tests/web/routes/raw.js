// A TCP connection to the server, for what no HTTP client would send.
import { once } from "node:events";
import net from "node:net";

import { atEnd, patiently } from "../support/lifetime.js";

/** Gives the socket, and `answer()` for all that the server sends before it closes. */
export async function connectRaw(server) {
  const socket = net.connect(server.port, "127.0.0.1");
  atEnd(server.test, () => socket.destroy());
  await once(socket, "connect");

  let received = "";
  socket.setEncoding("latin1").on("data", (text) => (received += text));
  // A reset is one way for the server to close it.
  socket.on("error", () => {});
  const closed = new Promise((resolve) => socket.on("close", () => resolve(received)));
  return { socket, answer: () => patiently(closed, () => `It stayed open after: ${received}`) };
}

/** The request that opens a WebSocket. */
export function handshake(server, path, version = 13) {
  return (
    `GET ${path} HTTP/1.1\r\nHost: 127.0.0.1:${server.port}\r\n` +
    "Connection: Upgrade\r\nUpgrade: websocket\r\n" +
    `Sec-WebSocket-Version: ${version}\r\nSec-WebSocket-Key: ${"A".repeat(22)}==\r\n\r\n`
  );
}

/** Sends `bytes`, and gives the `{status, text}` of the response. */
export async function sendRaw(server, bytes) {
  const { socket, answer } = await connectRaw(server);
  socket.write(bytes);
  const [head, text] = (await answer()).split("\r\n\r\n");
  return { status: Number(head.split(" ")[1]), text };
}
