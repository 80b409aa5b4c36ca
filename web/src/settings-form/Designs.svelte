<!-- @component Every back, table or avatar to choose from. `children` are further tiles. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { CATALOGUE, designKey, type DesignKind } from "../art/catalogue.ts";
  import Design from "../art/Design.svelte";
  import { t } from "../i18n/index.ts";
  import { giftStatus } from "../profile/gifts.svelte.ts";
  import Tile from "./Tile.svelte";

  const { kind, label, children }: { kind: DesignKind; label: string; children?: Snippet } =
    $props();
  const { free, gifts } = $derived(CATALOGUE[kind]);

  let explanation = $state("");
</script>

{#snippet tile(id: string)}
  <Tile
    {kind}
    {id}
    name={t(designKey(kind, id))}
    gift={giftStatus(kind, id)}
    onlocked={(text) => (explanation = text)}
  >
    <Design {kind} {id} />
  </Tile>
{/snippet}

<fieldset>
  <legend>{label}</legend>
  <div class="tiles {kind}">
    {#each free as id (id)}{@render tile(id)}{/each}
    {@render children?.()}
  </div>
  <p class="hint">{t("settings.gift.hint")}</p>
  <div class="tiles">
    {#each gifts as id (id)}{@render tile(id)}{/each}
  </div>
  <p class="explanation" role="status">{explanation}</p>
</fieldset>

<style>
  .tiles {
    display: grid;
    grid-template-columns: repeat(4, minmax(0, 1fr));
    gap: 12px 4px;
  }

  .back {
    grid-template-columns: repeat(3, minmax(0, 1fr));
  }

  .avatar {
    grid-template-columns: repeat(5, minmax(0, 1fr));
  }

  .hint {
    margin-block: 14px 10px;
  }

  .explanation:not(:empty) {
    margin-top: 10px;
    font-size: 0.875rem;
  }

  @media (min-width: 1000px) {
    .back {
      grid-template-columns: repeat(6, minmax(0, 1fr));
    }
  }
</style>
