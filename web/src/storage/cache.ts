/**
 * Things that the device can work out again, kept to save time. A value that is missing, damaged or
 * made from other inputs reads as undefined, and a failure to store one is no error.
 */

import { openDB, type IDBPDatabase } from "idb";

/** A database of its own, so that nothing that befalls it can touch the profile. */
const NAME = "durak-cache";
/** Each store holds one value, so a small one never waits behind a large one's transaction. */
const STORES = ["python", "frame", "deal"] as const;
const KEY = "value";

interface Cached {
  /** Everything that the value was made from. */
  inputs: string;
  bytes: Uint8Array;
  checksum: number;
}

/** FNV-1a by words. `crypto.subtle` is slower, and plain HTTP on a LAN does not have it. */
function checksum(bytes: Uint8Array): number {
  const words = new Int32Array(bytes.buffer, bytes.byteOffset, bytes.length >> 2);
  const mix = (sum: number, value = 0): number => Math.imul(sum ^ value ^ (sum >>> 15), 16777619);
  let sum = bytes.length;
  for (let index = 0; index < words.length; index += 1) sum = mix(sum, words[index]);
  return bytes.subarray(words.byteLength).reduce((sum, byte) => mix(sum, byte), sum);
}

let opened: Promise<IDBPDatabase> | undefined;

function database(): Promise<IDBPDatabase> {
  return (opened ??= openDB(NAME, 1, {
    upgrade: (created) => STORES.forEach((name) => created.createObjectStore(name)),
    blocking(_current, _blocked, { target }) {
      (target as IDBDatabase).close();
      opened = undefined;
    },
    terminated: () => (opened = undefined),
  }));
}

async function attempt<T>(work: (database: IDBPDatabase) => Promise<T>): Promise<T | undefined> {
  try {
    return await work(await database());
  } catch {
    return undefined;
  }
}

// Opening takes a moment, which is better spent before Play is pressed.
void attempt(async () => {});

function contentOf(entry: Cached | undefined, inputs: string): Uint8Array | undefined {
  const isGood = entry?.inputs === inputs && checksum(entry.bytes) === entry.checksum;
  return isGood ? entry.bytes : undefined;
}

class Cache {
  readonly #store: (typeof STORES)[number];

  constructor(store: (typeof STORES)[number]) {
    this.#store = store;
  }

  read(inputs: string): Promise<Uint8Array | undefined> {
    return attempt(async (database) => contentOf(await database.get(this.#store, KEY), inputs));
  }

  /** Read and remove in one step, so that of all the tabs that ask, one alone gets the value. */
  take(inputs: string): Promise<Uint8Array | undefined> {
    return attempt(async (database) => {
      const { store, done } = database.transaction(this.#store, "readwrite");
      const [entry] = await Promise.all([store.get(KEY), store.delete(KEY), done]);
      return contentOf(entry, inputs);
    });
  }

  async write(inputs: string, bytes: Uint8Array): Promise<void> {
    await attempt((database) =>
      database.put(this.#store, { inputs, bytes, checksum: checksum(bytes) } satisfies Cached, KEY),
    );
  }

  async clear(): Promise<void> {
    await attempt((database) => database.clear(this.#store));
  }
}

export const cached = {
  /** A snapshot of Python's memory. */
  python: new Cache("python"),
  /** The frame of the saved solo game. */
  frame: new Cache("frame"),
  /** The next solo game's deal. */
  deal: new Cache("deal"),
};
