/** Two multiplicative hashes of its JSON, in 52 bits: for noticing a change, not for security. */
export function digestOf(content: unknown): number {
  const text = JSON.stringify(content);
  let a = 0x811c9dc5;
  let b = text.length;
  for (let index = 0; index < text.length; index++) {
    const code = text.charCodeAt(index);
    a = Math.imul(a ^ code, 0x01000193);
    b = Math.imul((b ^ code) + (b >>> 15), 0x5bd1e995);
  }
  return (a >>> 12) * 2 ** 32 + (b >>> 0);
}
