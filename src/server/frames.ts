/** The first byte of a whole binary message (RFC 6455, section 5.2). */
const BINARY = 0x82;

function headerOf({ length }: Uint8Array): Uint8Array {
  if (length < 126) return Uint8Array.of(BINARY, length);
  if (length < 65_536) return Uint8Array.of(BINARY, 126, length >> 8, length);
  return Uint8Array.of(BINARY, 127, 0, 0, 0, 0, length >> 24, length >> 16, length >> 8, length);
}

/**
 * Messages as a server's WebSocket frames, ready to be written to any number of sockets. `ws` would frame each
 * message again for each device, and write it in two parts.
 */
export const framed = (messages: readonly Uint8Array[]): Buffer =>
  Buffer.concat(messages.flatMap((message) => [headerOf(message), message]));
