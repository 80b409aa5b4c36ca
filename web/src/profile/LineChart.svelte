<!-- @component A line over games played. Pointing at it reads off a value. -->
<script lang="ts">
  import { t } from "../i18n/index.ts";
  import type { Point } from "./chart.ts";
  import { day } from "./words.ts";

  interface Props {
    name: string;
    line: Point[];
    ticks: number[];
    format: (value: number) => string;
  }

  const { name, line, ticks, format }: Props = $props();
  const id = $props.id();

  const HEIGHT = 180;
  const MARGIN = { left: 44, right: 8, top: 8, bottom: 24 };
  const FLOOR = HEIGHT - MARGIN.bottom;
  const NOWHERE: Point = { games: 0, time: 0, value: 0 };

  let width = $state(300);
  let pointer = $state<number | null>(null);

  const first = $derived(line[0] ?? NOWHERE);
  const last = $derived(line.at(-1) ?? NOWHERE);
  const path = $derived(line.map((point) => `${x(point)},${y(point.value)}`).join(" "));
  const marked = $derived(pointer === null ? last : nearest(pointer));
  const description = $derived(
    t("stats.form.described", {
      measure: name,
      first: format(first.value),
      last: format(last.value),
      lowest: format(Math.min(...line.map(({ value }) => value))),
      highest: format(Math.max(...line.map(({ value }) => value))),
    }),
  );

  function x({ games }: Point): number {
    const along = last === first ? 0.5 : (games - first.games) / (last.games - first.games);
    return MARGIN.left + along * (width - MARGIN.left - MARGIN.right);
  }

  function y(value: number): number {
    const [low = 0, high = 1] = [ticks[0], ticks.at(-1)];
    return FLOOR - ((value - low) / (high - low)) * (FLOOR - MARGIN.top);
  }

  function nearest(to: number): Point {
    const distance = (point: Point) => Math.abs(x(point) - to);
    return line.reduce((best, point) => (distance(point) < distance(best) ? point : best), last);
  }

  function follow(event: PointerEvent & { currentTarget: Element }): void {
    pointer = event.clientX - event.currentTarget.getBoundingClientRect().left;
  }
</script>

<div bind:clientWidth={width} data-testid="form-chart">
  <p>
    <b>{format(marked.value)}</b>
    <span class="hint">{t("stats.form.point", { ...marked, date: day(marked.time) })}</span>
  </p>
  <svg
    height={HEIGHT}
    role="img"
    aria-label={description}
    onpointerdown={follow}
    onpointermove={follow}
    onpointerleave={() => (pointer = null)}
  >
    <linearGradient {id} x2="0" y2="1">
      <stop stop-color="#ecc36b" stop-opacity="0.35" />
      <stop offset="1" stop-color="#ecc36b" stop-opacity="0.02" />
    </linearGradient>
    {#each ticks as tick (tick)}
      <line x1={MARGIN.left} x2={width - MARGIN.right} y1={y(tick)} y2={y(tick)} />
      <text x={MARGIN.left - 6} y={y(tick) + 4} text-anchor="end">{format(tick)}</text>
    {/each}
    <polygon points="{x(first)},{FLOOR} {path} {x(last)},{FLOOR}" fill="url(#{id})" />
    <polyline points={path} />
    <line x1={x(marked)} x2={x(marked)} y1={MARGIN.top} y2={FLOOR} />
    <circle cx={x(marked)} cy={y(marked.value)} r="5" />
    {#if day(first.time) !== day(last.time)}
      <text x={MARGIN.left} y={HEIGHT - 4}>{day(first.time)}</text>
    {/if}
    <text x={width - MARGIN.right} y={HEIGHT - 4} text-anchor="end">{day(last.time)}</text>
  </svg>
</div>

<style>
  p {
    display: flex;
    gap: 10px;
    align-items: baseline;
    margin-bottom: 4px;
  }

  b {
    color: var(--brass);
    font: 700 1.5rem var(--font-display);
  }

  svg {
    display: block;
    width: 100%;
    touch-action: pan-y;
  }

  line {
    stroke: var(--line);
  }

  text {
    fill: var(--ink-soft);
    font-size: 0.75rem;
  }

  polyline {
    fill: none;
    stroke: var(--brass);
    stroke-linecap: round;
    stroke-linejoin: round;
    stroke-width: 2.5;
  }

  circle {
    fill: var(--brass);
    stroke: var(--panel);
    stroke-width: 2;
  }
</style>
