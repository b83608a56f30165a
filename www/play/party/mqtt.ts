// The relay client. It is as large as the rest of the game, and of no use offline, so the service worker leaves it out.

import mqtt from "mqtt";
import type { Call, Wire } from "./wire.js";

/** WebSocket close codes: against policy, too large, and full. */
const REFUSALS = [1008, 1009, 1013];

/** Node has no `WebSocket` that the client can use, and passes that of `ws`. */
export function dialMqtt(address: string, call: Call, Socket = WebSocket): Wire {
  const { filter, will, onOpen, onMessage, onClose } = call;
  let socket: WebSocket | undefined;
  // The client learns late of a close, and would write to the socket meanwhile.
  const isOpen = (): boolean => client.connected && socket?.readyState === Socket.OPEN;
  const client = mqtt.connect(address, {
    // Brokers need only take 23 letters and digits.
    clientId: `derby${crypto.getRandomValues(new BigUint64Array(1))[0].toString(36)}`,
    will: { ...will, qos: 0, retain: false } as mqtt.IClientOptions["will"],
    reconnectPeriod: 0,
    connectTimeout: 8000,
    // The default starts a worker from a blob, which the content policy forbids.
    timerVariant: "native",
    // The client would not pass a close code on.
    createWebsocket(_, protocols) {
      socket = new Socket(address, protocols);
      socket.addEventListener("close", ({ code }) => onClose(REFUSALS.includes(code)));
      return socket;
    },
  });
  // The system's errors have names for codes, and the broker's refusals have numbers.
  client.on("error", (error) => onClose(typeof (error as { code?: unknown }).code === "number"));
  client.on("connect", () =>
    client.subscribe(filter, (error) => {
      if (!error) onOpen();
      else if (client.connected) onClose(true);
    }),
  );
  client.on("message", (_, payload) => onMessage(payload));
  return {
    publish: (topic, payload, retain) => isOpen() && client.publish(topic, payload as never, { retain }),
    close: () => client.end(!isOpen()),
  };
}
