<!-- @component A number of cards, between a minus and a plus. -->
<script lang="ts">
  import Minus from "@lucide/svelte/icons/minus";
  import Plus from "@lucide/svelte/icons/plus";
  import { t } from "../i18n/index.ts";

  interface Props {
    name: string;
    value: number;
    least?: number;
    most: number;
    onchange: (value: number) => void;
  }

  const { name, value, least = 0, most, onchange }: Props = $props();
</script>

<div>
  <button
    aria-label={t("board.edit.fewer", { name })}
    disabled={value <= least}
    onclick={() => onchange(value - 1)}
  >
    <Minus size={18} />
  </button>
  <output aria-label={name}>{value}</output>
  <button
    aria-label={t("board.edit.more", { name })}
    disabled={value >= most}
    onclick={() => onchange(value + 1)}
  >
    <Plus size={18} />
  </button>
</div>

<style>
  div {
    display: flex;
    flex: none;
    align-items: center;
  }

  button {
    display: grid;
    place-items: center;
    width: 44px;
    height: 44px;
    padding: 0;
    border: 4px solid transparent;
    border-radius: 50%;
    background: #ffffff1c padding-box;
    cursor: pointer;
  }

  button:disabled {
    opacity: 0.35;
    cursor: default;
  }

  output {
    min-width: 1.3em;
    font: 650 1.1rem var(--font-display);
    text-align: center;
  }
</style>
