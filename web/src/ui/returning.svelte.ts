/** Back finds a screen as it was left. The router says when one is left, and when it returns. */

/** How far each screen behind this one was scrolled, by its depth in the history. */
const scrolls: number[] = [];
const views: Partial<Record<string, object>> = {};
let hasReturned = false;
let restoring: AbortController | undefined;

/** Another screen opens: in place of this one or, if its `depth` is given, over it. */
export function noteLeaving(depth?: number): void {
  if (depth !== undefined) scrolls[depth] = scrollY;
  hasReturned = false;
  restoring?.abort();
}

export function noteReturn(depth: number): void {
  hasReturned = true;
  restoring?.abort();
  restoreScroll(scrolls[depth] ?? 0);
}

/**
 * The browser tries this only once, before the screen's code and its list have come. So follow the
 * page as it grows, until it is long enough or the player takes over.
 */
function restoreScroll(top: number): void {
  const attempt = (restoring = new AbortController());
  const { signal } = attempt;
  const observer = new ResizeObserver(() => {
    scrollTo(0, top);
    if (scrollY > top - 1) attempt.abort();
  });
  observer.observe(document.body);
  signal.addEventListener("abort", () => observer.disconnect());
  for (const input of ["pointerdown", "wheel", "keydown"])
    addEventListener(input, () => attempt.abort(), { signal, passive: true });
}

/** In a component: state such as its open tab, which starts `fresh` unless Back has led here. */
export function keptForBack<View extends object>(name: string, fresh: View): View {
  const view = $state((hasReturned && (views[name] as View | undefined)) || fresh);
  views[name] = view;
  return view;
}
