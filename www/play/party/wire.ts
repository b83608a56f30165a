// The little that a party needs of a relay. Any message may be lost, repeated, late or out of order.

export interface Call {
  /** The topics to hear, this device's own messages included. */
  filter: string;
  /** What the relay publishes if the connection breaks. */
  will: { topic: string; payload: Uint8Array };
  onOpen(): void;
  onMessage(payload: Uint8Array): void;
  /** `refused` is whether the relay answered, and said no. */
  onClose(refused: boolean): void;
}

export interface Wire {
  /** A retained message is kept for those who come later, in place of the topic's last. An empty one clears it. */
  publish(topic: string, payload: Uint8Array, retain: boolean): void;
  close(): void;
}

/** Makes one connection, and never a second by itself. It calls nothing back before it has returned. */
export type Dial = (call: Call) => Wire;
