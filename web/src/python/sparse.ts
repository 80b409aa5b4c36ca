/** Memory without its empty pages, which are three fifths of Python's. */

const PAGE = 4096;

/** The length, then a byte for each page that says whether it follows, then those pages. */
export function squeeze(memory: Uint8Array): Uint8Array {
  const pages = Array.from({ length: Math.ceil(memory.length / PAGE) }, (_, index) =>
    memory.subarray(index * PAGE, (index + 1) * PAGE),
  );
  const follows = pages.map((page) => Number(!isEmpty(page)));
  const kept = pages.filter((_, index) => follows[index]);
  const start = 4 + pages.length;
  const squeezed = new Uint8Array(kept.reduce((sum, page) => sum + page.length, start));
  new DataView(squeezed.buffer).setUint32(0, memory.length);
  squeezed.set(follows, 4);
  kept.forEach((page, index) => squeezed.set(page, start + index * PAGE));
  return squeezed;
}

export function expand(squeezed: Uint8Array): Uint8Array {
  const memory = new Uint8Array(new DataView(squeezed.buffer).getUint32(0));
  let at = 4 + Math.ceil(memory.length / PAGE);
  squeezed.subarray(4, at).forEach((follows, index) => {
    if (follows) memory.set(squeezed.subarray(at, (at += PAGE)), index * PAGE);
  });
  return memory;
}

function isEmpty(page: Uint8Array): boolean {
  let at = 0;
  while (at < page.length && page[at] === 0) at += 1;
  return at === page.length;
}
