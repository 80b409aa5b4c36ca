<!-- @component An achievement's medal: brass on a coloured ribbon once it is earned. -->
<script lang="ts">
  import { ACHIEVEMENTS } from "../game/boundary.ts";
  import { EMBLEMS } from "./emblems.ts";

  const { id, earned }: { id: string; earned: boolean } = $props();

  const CLOTHS = ["#b3202a", "#27569b", "#2e7d4f", "#d9822b", "#6b3a8f", "#2a8c99", "#7c2438"];
  const STRIPES = ["#f7f1e3", "#ecc36b", "#1c1c1c"];

  const index = $derived(ACHIEVEMENTS.findIndex((achievement) => achievement.id === id));
  const Emblem = $derived(EMBLEMS[id]);
</script>

<span class={["medal", { earned }]} aria-hidden="true">
  <span
    class="ribbon"
    style:--cloth={earned ? CLOTHS[index % CLOTHS.length] : undefined}
    style:--stripe={earned ? STRIPES[index % STRIPES.length] : undefined}
  ></span>
  <span class="disc"><Emblem size={20} /></span>
</span>

<style>
  .medal {
    --cloth: #2d4d41;
    --stripe: #3c5f52;
    display: grid;
    flex: none;
    align-self: start;
    justify-items: center;
  }

  .ribbon {
    width: 28px;
    height: 22px;
    margin-bottom: -4px;
    background: linear-gradient(
      90deg,
      var(--cloth) 18%,
      var(--stripe) 0 28%,
      var(--cloth) 0 72%,
      var(--stripe) 0 82%,
      var(--cloth) 0
    );
    clip-path: polygon(0 0, 100% 0, 100% 62%, 62% 100%, 38% 100%, 0 62%);
  }

  .disc {
    z-index: 0;
    display: grid;
    place-items: center;
    width: 40px;
    height: 40px;
    border: 2px solid #3c5f52;
    border-radius: 50%;
    background: #1d3c31;
    color: #86a596;
  }

  .earned .disc {
    border-color: #f6dc96;
    background: radial-gradient(circle at 35% 28%, #fbe6a8, #d9a742 65%, #b5832a);
    color: #57390a;
    box-shadow:
      inset 0 0 0 1.5px #a4761f,
      0 2px 4px #0007;
  }
</style>
