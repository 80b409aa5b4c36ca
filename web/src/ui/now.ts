import { createSubscriber } from "svelte/reactivity";

const TICK_MS = 200;

const subscribe = createSubscriber((update) => {
  const timer = setInterval(update, TICK_MS);
  return () => clearInterval(timer);
});

/** `Date.now()`, for templates that count down. It ticks only while something shows it. */
export function now(): number {
  subscribe();
  return Date.now();
}
