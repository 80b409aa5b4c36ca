<!-- @component One picture to choose. A locked one names the achievement that earns it. -->
<script lang="ts">
  import Check from "@lucide/svelte/icons/check";
  import Lock from "@lucide/svelte/icons/lock";
  import type { Snippet } from "svelte";
  import type { DesignKind } from "../art/catalogue.ts";
  import { t } from "../i18n/index.ts";
  import type { GiftStatus } from "../profile/gifts.svelte.ts";
  import { settings, updateSettings } from "../settings/settings.svelte.ts";

  interface Props {
    kind: DesignKind | "deck";
    id: string;
    name: string;
    gift?: GiftStatus;
    /** Told what would unlock the tile, when it is picked while locked. */
    onlocked?: (explanation: string) => void;
    children: Snippet;
  }

  const { kind, id, name, gift, onlocked, children }: Props = $props();
  const checked = $derived(settings[kind] === id);
  const locked = $derived(gift?.locked ?? false);
  const label = $derived(locked ? t("settings.gift.locked", { name, ...gift }) : name);

  function refuse(event: Event): void {
    event.preventDefault();
    onlocked?.(label);
  }
</script>

<label class={{ locked }} title={label}>
  <input
    type="radio"
    name={kind}
    value={id}
    aria-label={label}
    aria-disabled={locked}
    onclick={locked ? refuse : undefined}
    {checked}
    onchange={() => updateSettings({ [kind]: id })}
  />
  <span class="picture {kind}">
    <span class="art">{@render children()}</span>
    {#if checked}
      <span class="mark chosen"><Check size={13} strokeWidth={3.5} /></span>
    {:else if locked}
      <span class="mark"><Lock size={12} strokeWidth={2.5} /></span>
    {/if}
  </span>
  <span class="caption">{locked ? gift?.achievement : name}</span>
</label>

<style>
  label {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 6px;
    align-content: start;
    justify-items: center;
  }

  input {
    position: absolute;
    z-index: 1;
    inset: -4px -2px;
    width: auto;
    height: auto;
    margin: 0;
    border-radius: 10px;
    outline-offset: 0;
    cursor: pointer;
    appearance: none;
  }

  .locked input {
    cursor: help;
  }

  .picture {
    position: relative;
    width: 56px;
    border-radius: 5px;
  }

  .avatar {
    border-radius: 50%;
  }

  .deck {
    width: min(100% - 10px, 128px);
    aspect-ratio: 100 / 84;
  }

  .table {
    width: calc(100% - 8px);
    height: 52px;
    border-radius: 9px;
    box-shadow: 0 0 0 1px var(--line);
  }

  .art {
    position: relative;
    display: block;
    height: 100%;
    border-radius: inherit;
  }

  :checked + .picture {
    outline: 2px solid var(--brass);
    outline-offset: 2px;
  }

  .locked .art {
    opacity: 0.7;
  }

  .mark {
    position: absolute;
    right: -6px;
    bottom: -4px;
    display: grid;
    place-items: center;
    width: 22px;
    height: 22px;
    border-radius: 50%;
    background: var(--ground);
    box-shadow: 0 0 0 1px var(--line);
  }

  .chosen {
    background: var(--brass);
    color: var(--on-brass);
  }

  /* A long word may reach into the gaps beside its tile before it is broken. */
  .caption {
    max-width: calc(100% + 8px);
    font-size: 0.75rem;
    line-height: 1.2;
    text-align: center;
    overflow-wrap: break-word;
  }

  .locked .caption {
    color: var(--brass);
  }
</style>
