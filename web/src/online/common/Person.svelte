<!-- @component A face, a name with its insignia or a bot's mark, and a line under them. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import Avatar from "../../art/Avatar.svelte";
  import { playerName } from "../../art/names.ts";
  import type { Player } from "../../game/boundary.ts";
  import RankOrBot from "./RankOrBot.svelte";

  interface Props {
    who: Pick<Player, "name" | "avatar"> & { bot?: string | null; rank: string | null };
    faded?: boolean;
    children?: Snippet;
  }

  const { who, faded = false, children }: Props = $props();
</script>

<span class="person">
  <span class={["face", { faded }]}><Avatar id={who.avatar} /></span>
  <span class="words">
    <span class="name">
      <bdi>{playerName({ bot: null, ...who })}</bdi>
      <RankOrBot rank={who.rank} bot={who.bot} />
    </span>
    <span class="hint">{@render children?.()}</span>
  </span>
</span>

<style>
  .person,
  .name {
    display: flex;
    gap: 8px;
    align-items: center;
    min-width: 0;
  }

  .person {
    flex: 1;
    gap: 12px;
  }

  .face {
    flex: 0 0 44px;
  }

  .faded {
    filter: grayscale(1) brightness(0.75);
  }

  .words {
    display: grid;
    min-width: 0;
    line-height: 1.3;
    text-align: start;
  }

  .hint {
    font-weight: 400;
  }

  bdi {
    overflow: hidden;
    font-weight: 600;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
</style>
