/** Becoming a guest, ceasing to be one, and the HTTP routes that need to know who is asking. */

import { CATALOGUE } from "../../art/catalogue.ts";
import { settings, updateSettings } from "../../settings/settings.svelte.ts";
import { connection } from "./connection.svelte.ts";
import { accountAt, keepAccount, type Account } from "./memory.ts";
import { API_METHODS, type ApiRoutes } from "../../game/boundary.ts";
import { Refused } from "./refused.ts";
import { server } from "./server.svelte.ts";
import { CommandSocket } from "./socket.ts";

const PATIENCE_MS = 15_000;

function unreachable(): never {
  throw new Refused({ code: "unreachable" });
}

const address = (): string => server.address ?? unreachable();

/** Make a new guest, or move one here. It has a socket of its own, so a refusal changes nothing. */
export async function signIn(
  who: { name: string; avatar: string } | { recovery: string },
): Promise<void> {
  const issuer = address();
  const socket = new CommandSocket(issuer);
  try {
    const { token = "", guest } = await socket.ask("hello", who);
    keepAccount(issuer, { token, name: guest.name, collected: 0 });
    // Only a free avatar is taken from the server: the others are unlocked by the career.
    const avatar = CATALOGUE.avatar.free.includes(guest.avatar) ? guest.avatar : settings.avatar;
    updateSettings({ name: guest.name, avatar });
  } finally {
    socket.close();
  }
  connection.restart();
}

/** Take over the guests of another browser on this device, on each server that has none here. */
export function adoptAccounts(accounts: unknown): { adopted: boolean; leftOut: boolean } {
  const news = { adopted: false, leftOut: false };
  for (const [issuer, given] of Object.entries<Partial<Account> | null>(Object(accounts))) {
    if (typeof given?.token !== "string") continue;
    const own = accountAt(issuer);
    if (own) news.leftOut ||= own.token !== given.token;
    else keepAccount(issuer, { token: given.token, name: String(given.name), collected: 0 });
    news.adopted ||= !own;
  }
  connection.followAccount();
  return news;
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
  const response = await fetch(url, { headers, ...init, redirect: "error" }).catch(unreachable);
  if (response.ok) return response.text().catch(unreachable);
  throw new Refused({ code: "unreachable", ...(await response.json().catch(() => null)) });
}

/** The JSON of a route that answers at once. `args` fill its path, then its query or its body. */
export function askApi<Route extends keyof ApiRoutes>(
  route: Route,
  args: ApiRoutes[Route]["args"],
  { asStranger = false } = {},
): Promise<ApiRoutes[Route]["reply"]> {
  const given = new Map<string, unknown>(Object.entries(args));
  const path = route.replace(/{(\w+)}/g, (_, name: string) => {
    const value = encodeURIComponent(String(given.get(name)));
    given.delete(name);
    return value;
  });
  const method = API_METHODS[route];
  const inQuery = method === "GET" ? [...given].filter(([, value]) => value != null) : [];
  const query = new URLSearchParams(inQuery.map(([name, value]) => [name, String(value)]));
  const body = method === "POST" ? JSON.stringify(Object.fromEntries(given)) : undefined;
  const signal = AbortSignal.timeout(PATIENCE_MS);
  const init = { method, body, signal, ...(asStranger && { headers: {} }) };
  return fetchApi(inQuery.length > 0 ? `${path}?${query}` : path, init).then((text) => {
    try {
      return JSON.parse(text);
    } catch {
      // A Wi-Fi network's sign-in page answers in the server's place.
      return unreachable();
    }
  });
}
