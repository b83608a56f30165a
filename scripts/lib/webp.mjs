// Joins still WebP pictures, which a browser can make, into an animated one. The container is RIFF.

/** @param {number} value @param {number} bytes */
function little(value, bytes) {
  const buffer = Buffer.alloc(bytes);
  buffer.writeUIntLE(value, 0, bytes);
  return buffer;
}

/** @param {string} name @param {Buffer[]} parts */
function chunk(name, ...parts) {
  const body = Buffer.concat(parts);
  return Buffer.concat([Buffer.from(name), little(body.length, 4), body, Buffer.alloc(body.length % 2)]);
}

/** The chunk that has the pixels of a lossy picture. @param {Buffer} still */
function pixelsOf(still) {
  for (let at = 12; at < still.length; ) {
    const length = still.readUInt32LE(at + 4);
    const end = at + 8 + length + (length % 2);
    if (still.toString("latin1", at, at + 4) === "VP8 ") return still.subarray(at, end);
    at = end;
  }
  throw new Error("This is no lossy WebP picture.");
}

/** It repeats for ever. @param {Buffer[]} stills @param {number[]} size @param {number} ms how long each is shown */
export function animatedWebp(stills, [width, height], ms) {
  const ANIMATED = 2;
  const size = [little(width - 1, 3), little(height - 1, 3)];
  const frames = stills.map((still) =>
    chunk("ANMF", Buffer.alloc(6), ...size, little(ms, 3), Buffer.alloc(1), pixelsOf(still)),
  );
  return chunk(
    "RIFF",
    Buffer.from("WEBP"),
    chunk("VP8X", little(ANIMATED, 4), ...size),
    chunk("ANIM", Buffer.alloc(6)),
    ...frames,
  );
}
