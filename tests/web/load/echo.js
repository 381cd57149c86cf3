// The baseline: a WebSocket server that sends each message back. It prints its port.
import { WebSocketServer } from "ws";

const server = new WebSocketServer({ host: "127.0.0.1", port: 0 });
server.on("listening", () => console.log(server.address().port));
server.on("connection", (socket) => {
  socket.on("message", (message) => socket.send(message, { binary: false }));
});
