// Bytes as text, a character to each, as atob() gives them and as storage can hold them.

/** @param {string} text */
export function bytesOf(text) {
  const bytes = new Uint8Array(text.length);
  // Ten times as quick as Uint8Array.from(), which would delay the first game.
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return bytes;
}

/** @param {Uint8Array} bytes */
export const charactersOf = (bytes) =>
  Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");
