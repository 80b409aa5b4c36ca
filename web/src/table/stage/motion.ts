/** Animates each card from where it last was to where the layout has put it. */

import type { Attachment } from "svelte/attachments";
import type { Card } from "../../game/boundary.ts";
import type { Pose } from "../layout/geometry.ts";
import { animations, FLIGHT, tempo } from "./pace.ts";

export const EASING = "cubic-bezier(0.25, 0.7, 0.25, 1)";
/** A move shorter than this many pixels is a nudge, and takes half the time of a flight. */
const NUDGE = 30;

/** Where a card comes into sight, and how long after the event. */
export interface Entrance {
  from: Pose;
  delay: number;
}

interface Journey {
  node: HTMLElement;
  from: Pose;
  to: Pose;
  animation?: Animation;
}

export class Motion {
  #journeys = new Map<Card, Journey>();
  #entrance: (card: Card) => Entrance | null;

  constructor(entrance: (card: Card) => Entrance | null) {
    this.#entrance = entrance;
  }

  /** Where the card seems to be at this instant, if it is in sight. */
  where(card: Card): Pose | undefined {
    const journey = this.#journeys.get(card);
    if (!journey) return undefined;
    const progress = journey.animation?.effect?.getComputedTiming().progress ?? 1;
    return between(journey.from, journey.to, progress);
  }

  /** For the element that lies at `to`. A card that is `held` by a finger does not lag behind. */
  follow(card: Card, to: Pose, held = false): Attachment<HTMLElement> {
    return (node) => {
      const last = this.#journeys.get(card);
      if (last?.node === node && isSame(last.to, to)) return;
      const seen = this.where(card);
      const entrance = seen ? null : this.#entrance(card);
      const journey: Journey = { node, from: seen ?? entrance?.from ?? to, to };
      last?.animation?.cancel();
      if (!held) journey.animation = glide(journey, entrance, last?.node !== node);
      this.#journeys.set(card, journey);
    };
  }

  /** Forget the cards that have gone out of sight. */
  keep(cards: Card[]): void {
    for (const card of this.#journeys.keys()) {
      if (!cards.includes(card)) this.#journeys.delete(card);
    }
  }
}

function glide({ node, from, to }: Journey, entrance: Entrance | null, isNew: boolean) {
  if (animations() === "off" || isSame(from, to)) return undefined;
  if (animations() === "reduced") {
    if (isNew) node.animate({ opacity: [0, 1] }, (FLIGHT / 2) * tempo());
    return undefined;
  }
  const isNudge = Math.hypot(from.x - to.x, from.y - to.y) < NUDGE;
  const frames: Keyframe[] = [{ transform: shift(from, to) }, { transform: shift(to, to) }];
  if (entrance) frames.splice(1, 0, { opacity: 1, offset: 0.2 });
  if (entrance) Object.assign(frames[0] ?? {}, { opacity: 0 });
  return node.animate(frames, timing(isNudge ? FLIGHT / 2 : FLIGHT, entrance?.delay ?? 0));
}

export function timing(duration: number, delay: number): KeyframeAnimationOptions {
  const factor = tempo();
  return { duration: duration * factor, delay: delay * factor, easing: EASING, fill: "backwards" };
}

/** The transform that makes an element lying square at `home` appear at `pose`. */
export function shift(pose: Pose, home: Pose): string {
  const move = `translate(${pose.x - home.x}px, ${pose.y - home.y}px)`;
  return `${move} rotate(${pose.angle}deg) scale(${pose.width / home.width})`;
}

const PARTS = ["x", "y", "width", "angle"] as const;

function isSame(a: Pose, b: Pose): boolean {
  return PARTS.every((part) => a[part] === b[part]);
}

function between(from: Pose, to: Pose, progress: number): Pose {
  const pose = { ...from };
  for (const part of PARTS) pose[part] += (to[part] - from[part]) * progress;
  return pose;
}
