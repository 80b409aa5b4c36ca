<!-- @component A result as one letter, in its colour. -->
<script lang="ts">
  import type { CareerResult } from "../game/boundary.ts";
  import { t } from "../i18n/index.ts";

  const { result }: { result: CareerResult } = $props();
</script>

<span class={result} role="img" aria-label={t(`history.${result}`)}>
  {t(`stats.letter.${result}`)}
</span>

<style>
  span {
    display: grid;
    flex: 0 1 26px;
    place-items: center;
    height: 26px;
    border-radius: 7px;
    background: var(--ink-soft);
    color: var(--ground);
    font-size: 0.8125rem;
    font-weight: 700;
  }

  .win {
    background: var(--good);
  }

  .loss {
    background: var(--bad);
  }
</style>
