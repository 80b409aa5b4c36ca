/** Which server this page plays on, and whether it answers. */

import { isLoopback, readAddress } from "./address.ts";
import { memory } from "./memory.ts";
import { PROTOCOL, type ServerInfo } from "../../game/boundary.ts";

const PATIENCE_MS = 6000;

/** `none`: the site names no server. `newer`: it speaks a protocol that this page does not. */
export type Reach = "unknown" | "none" | "unreachable" | "newer" | "ready";

const site = (): string => new URL("./", document.baseURI).href;

async function fetchJson(url: string): Promise<Record<string, unknown> | null> {
  try {
    const signal = AbortSignal.timeout(PATIENCE_MS);
    const response = await fetch(url, { signal, cache: "no-cache" });
    return response.ok ? Object(await response.json()) : null;
  } catch {
    return null;
  }
}

class Server {
  reach = $state<Reach>("unknown");
  /** It ends in a slash. */
  address = $state<string | null>(null);
  /** The server that the site names: null for none, and undefined until that is known. */
  usual = $state<string | null>();
  /** What the server says of itself. One of an earlier release leaves most of it out. */
  info = $state.raw<Partial<ServerInfo> | null>(null);
  #lan = $state<string | null>(null);

  /** A server's own page may talk to no other, by its Content-Security-Policy. */
  get changeable(): boolean {
    return this.usual !== undefined && this.usual !== site();
  }

  /** Find the server and ask whether it is there. A site without one asks nobody. */
  async look(): Promise<Reach> {
    if (this.usual === undefined) await this.#readSite();
    const chosen = this.changeable ? readAddress(memory.read().server) : null;
    const address = (this.address = chosen ?? this.usual ?? null);
    if (!address) return (this.reach = this.usual === null ? "none" : "unreachable");
    const info: Partial<Record<keyof ServerInfo, unknown>> | null = await fetchJson(
      `${address}api/v1/info`,
    );
    if (address !== this.address) return this.reach;
    this.#lan = typeof info?.lan === "string" ? readAddress(info.lan) : null;
    this.info = info?.server === "durak" ? (info as Partial<ServerInfo>) : null;
    if (info?.server !== "durak") return (this.reach = "unreachable");
    return (this.reach = info.protocol === PROTOCOL ? "ready" : "newer");
  }

  /** Use another server from the next `look` on, or with "" the site's own. */
  choose(address: string): void {
    memory.update({ server: address === this.usual ? "" : address });
    this.address = this.info = null;
    this.reach = "unknown";
  }

  /** The link that brings someone else to this table on this server. */
  linkTo(code: string): string {
    return this.link(`table/${code}`);
  }

  /** The link that brings someone else to a screen on this server. */
  link(address: string): string {
    const page = (this.address === this.usual ? null : this.address) ?? site();
    return `${isLoopback(page) ? (this.#lan ?? page) : page}#/${address}`;
  }

  async #readSite(): Promise<void> {
    const file = await fetchJson(`${site()}server.json`);
    if (!file) return;
    this.usual = typeof file.server === "string" ? readAddress(file.server, site()) : null;
  }
}

export const server = new Server();
