/** Becoming a guest, ceasing to be one, and the HTTP routes that need to know who is asking. */

import { CATALOGUE } from "../../art/catalogue.ts";
import { settings, updateSettings } from "../../settings/settings.svelte.ts";
import { connection } from "./connection.svelte.ts";
import { accountAt, keepAccount } from "./memory.ts";
import type { Welcome } from "./protocol.ts";
import { Refused } from "./refused.ts";
import { server } from "./server.svelte.ts";
import { CommandSocket } from "./socket.ts";

const PATIENCE_MS = 15_000;

function unreachable(): never {
  throw new Refused({ code: "unreachable" });
}

const address = (): string => server.address ?? unreachable();

/** Make a new guest, or move one here. It has a socket of its own, so a refusal changes nothing. */
export async function signIn(who: { name: string } | { recovery: string }): Promise<void> {
  const issuer = address();
  const socket = new CommandSocket(issuer);
  try {
    const { token = "", guest } = await socket.ask<Welcome>("hello", who);
    keepAccount(issuer, { token, name: guest.name, collected: 0 });
    // A face that has to be earned is the career's to give, not the server's.
    const avatar = CATALOGUE.avatar.free.includes(guest.avatar) ? guest.avatar : settings.avatar;
    updateSettings({ name: guest.name, avatar });
  } finally {
    socket.close();
  }
  connection.restart();
}

/** Forget this server's guest on this device. */
export function signOut(): void {
  keepAccount(address(), undefined);
  connection.restart();
}

/**
 * The whole body of a route such as `me/data`, asked as this device's guest if it has one. It
 * rejects with a `Refused` unless the answer is a success.
 */
export async function fetchApi(route: string, init: RequestInit = {}): Promise<string> {
  if (server.reach !== "ready") await server.look();
  const issuer = address();
  const token = accountAt(issuer)?.token;
  const headers: HeadersInit = token ? { Authorization: `Bearer ${token}` } : {};
  const url = `${issuer}api/v1/${route}`;
  const response = await fetch(url, { ...init, headers, redirect: "error" }).catch(unreachable);
  if (response.ok) return response.text().catch(unreachable);
  throw new Refused({ code: "unreachable", ...(await response.json().catch(() => null)) });
}

/** The JSON of a route that answers at once. With a `body` it is a POST. */
export function askApi<Reply>(route: string, body?: object): Promise<Reply> {
  const sending = body && { method: "POST", body: JSON.stringify(body) };
  return fetchApi(route, { ...sending, signal: AbortSignal.timeout(PATIENCE_MS) }).then((text) => {
    try {
      return JSON.parse(text);
    } catch {
      // A Wi-Fi network's sign-in page answers in the server's place.
      return unreachable();
    }
  });
}
