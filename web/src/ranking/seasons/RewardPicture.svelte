<!-- @component A prize's picture, in a square of `size` pixels. -->
<script lang="ts">
  import Gift from "@lucide/svelte/icons/gift";
  import Ticket from "@lucide/svelte/icons/ticket";
  import Avatar from "../../art/Avatar.svelte";
  import CardBack from "../../art/CardBack.svelte";
  import Felt from "../../art/Felt.svelte";
  import { designOf } from "../offers.ts";
  import Trophy from "../Trophy.svelte";
  import type { Reward } from "../../game/boundary.ts";

  const { reward, size }: { reward: Reward; size: number } = $props();
  const design = $derived(designOf(reward));
</script>

<span class="picture" style:width="{size}px" style:height="{size}px" aria-hidden="true">
  {#if reward.kind === "trophy"}
    <Trophy trophy={reward.item ?? ""} />
  {:else if design?.kind === "back"}
    <span class="back"><CardBack back={design.id} /></span>
  {:else if design?.kind === "table"}
    <span class="table"><Felt table={design.id} /></span>
  {:else if design}
    <Avatar id={design.id} />
  {:else}
    {const Icon = $derived(reward.kind === "voucher" ? Ticket : Gift)}
    <span class="real"><Icon size={Math.round(size * 0.58)} /></span>
  {/if}
</span>

<style>
  .picture,
  .real {
    display: grid;
    flex: none;
    place-items: center;
  }

  .back {
    width: 68%;
  }

  .table,
  .real {
    position: relative;
    width: 92%;
    height: 92%;
    border-radius: 24%;
    outline: 1px solid var(--line);
  }

  .real {
    background: linear-gradient(150deg, #cf3a42, #8f1820);
    color: #fff0c9;
  }
</style>
