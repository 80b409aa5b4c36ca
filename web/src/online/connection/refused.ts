/** Why something did not happen, and how the player hears of it. */

import type { ErrorReply } from "../../game/boundary.ts";
import { hasMessage, type Values } from "../../i18n/index.ts";
import { notify } from "../../ui/notices.svelte.ts";

/**
 * `code` is one of the protocol's errors, or one of the page's own: `unreachable`, or `abandoned`
 * when the screen that asked has gone.
 */
export class Refused extends Error {
  readonly code: string;
  readonly reason: string | undefined;
  /** For the explanation. */
  readonly values: Values;

  constructor({
    code,
    reason,
    message,
    retry_in = 0,
  }: Partial<Omit<ErrorReply, "code" | "reason">> & { code: string; reason?: string }) {
    super(message ?? code);
    this.code = code;
    this.reason = reason;
    this.values = { minutes: Math.ceil(retry_in / 60_000) };
  }

  /** The translation key of the explanation. A newer server may have codes that this page lacks. */
  get key(): string {
    const keys = [`refusal.${this.reason}`, `errors.${this.reason}`, `errors.${this.code}`];
    return keys.find(hasMessage) ?? "errors.internal";
  }
}

/** For `catch`: hand back a refusal, and let any other fault through. */
export function refusal(error: unknown): Refused {
  if (error instanceof Refused) return error;
  throw error;
}

/** What `action` gives, or undefined after a notice that says why it was refused. */
export async function attempt<Value>(action: Promise<Value>): Promise<Value | undefined> {
  try {
    return await action;
  } catch (error) {
    const { code, key, values } = refusal(error);
    if (code !== "abandoned") notify({ key, values });
    return undefined;
  }
}
