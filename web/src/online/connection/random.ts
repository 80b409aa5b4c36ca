/** Random bytes in hex. `randomUUID` would not do: plain HTTP away from localhost has none. */
export function randomHex(bytes: number): string {
  const drawn = crypto.getRandomValues(new Uint8Array(bytes));
  return Array.from(drawn, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

export const commandId = (): string => randomHex(10);
