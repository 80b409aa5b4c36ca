<!-- @component The choice of deck. "Auto" shows a card of each. -->
<script lang="ts">
  import CardFace from "../art/CardFace.svelte";
  import type { Deck } from "../art/decks.ts";
  import { t } from "../i18n/index.ts";
  import { OPTIONS } from "../settings/schema.ts";
  import Tile from "./Tile.svelte";

  const AUTO: [Deck, Deck] = ["poker", "russian"];
</script>

<fieldset>
  <legend>{t("designs.deck")}</legend>
  <div class="tiles">
    {#each OPTIONS.deck as id (id)}
      {@const [under, over] = id === "auto" ? AUTO : [id, id]}
      <Tile kind="deck" {id} name={t(`designs.deck.${id}`)}>
        <span class="card"><CardFace card="KS" deck={under} large={false} /></span>
        <span class="card over"><CardFace card="QH" deck={over} large={false} /></span>
      </Tile>
    {/each}
  </div>
</fieldset>

<style>
  .tiles {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: 4px;
  }

  .card {
    position: absolute;
    width: 60%;
    border-radius: 8% / 5.7%;
  }

  .over {
    right: 0;
    box-shadow: -1px 0 4px #0008;
  }
</style>
