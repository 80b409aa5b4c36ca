<script lang="ts">
  import Image from "@lucide/svelte/icons/image";
  import Palette from "@lucide/svelte/icons/palette";
  import Trash from "@lucide/svelte/icons/trash-2";
  import Felt from "../art/Felt.svelte";
  import { t } from "../i18n/index.ts";
  import { MAX_MEGABYTES, PictureError, preparePicture } from "../settings/photo.ts";
  import { pictureUrl, writePicture } from "../settings/picture.svelte.ts";
  import { DEFAULTS } from "../settings/schema.ts";
  import { settings, updateSettings } from "../settings/settings.svelte.ts";
  import Designs from "./Designs.svelte";
  import Tile from "./Tile.svelte";

  let chooser: HTMLInputElement;
  let working = $state(false);
  let refusal = $state.raw<PictureError | null>(null);

  async function choosePicture(): Promise<void> {
    const file = chooser.files?.[0];
    if (!file) return;
    working = true;
    refusal = null;
    try {
      await writePicture(await preparePicture(file));
      updateSettings({ table: "picture" });
    } catch (error) {
      if (!(error instanceof PictureError)) throw error;
      refusal = error;
    } finally {
      working = false;
      // Otherwise choosing the same file again would not count as a change.
      if (chooser) chooser.value = "";
    }
  }

  async function removePicture(): Promise<void> {
    if (settings.table === "picture") updateSettings({ table: DEFAULTS.table });
    await writePicture(null);
  }
</script>

<section class="panel">
  <h2>{t("settings.table")}</h2>
  <Designs kind="table" label={t("settings.table.design")}>
    <Tile kind="table" id="colour" name={t("settings.table.colour")}>
      <Felt table="colour" />
      <span class="sign"><Palette /></span>
    </Tile>
    {#if pictureUrl()}
      <Tile kind="table" id="picture" name={t("settings.table.picture")}>
        <Felt table="picture" />
      </Tile>
    {/if}
  </Designs>

  <label class="colour">
    <span>
      <b>{t("settings.tableColour")}</b>
      <span class="hint">{t("settings.tableColour.hint")}</span>
    </span>
    <input
      type="color"
      value={settings.tableColour}
      oninput={(event) =>
        updateSettings({ table: "colour", tableColour: event.currentTarget.value })}
    />
  </label>

  <div class="picture">
    <input bind:this={chooser} type="file" accept="image/*" hidden onchange={choosePicture} />
    <button
      class="button choose"
      aria-disabled={working}
      onclick={() => working || chooser.click()}
    >
      <Image size={20} />
      {t(`settings.picture.${working ? "working" : pictureUrl() ? "change" : "choose"}`)}
    </button>
    {#if pictureUrl()}
      <button class="button icon" aria-label={t("settings.picture.remove")} onclick={removePicture}>
        <Trash size={20} />
      </button>
    {/if}
    {#if refusal}
      <p class="refusal" role="alert">{t(refusal.key, refusal.values)}</p>
    {:else}
      <p class="hint">{t("settings.picture.hint", { megabytes: MAX_MEGABYTES })}</p>
    {/if}
  </div>
</section>

<style>
  .sign {
    position: absolute;
    inset: 0;
    display: grid;
    place-items: center;
  }

  .colour {
    display: flex;
    gap: 14px;
    align-items: center;
    cursor: pointer;
  }

  .colour > span {
    display: grid;
    flex: 1;
  }

  b {
    font-weight: 600;
  }

  [type="color"] {
    width: 52px;
    height: 44px;
    padding: 2px 4px;
    border: 1px solid #ffffff66;
    border-radius: 10px;
    background: none;
    cursor: inherit;
  }

  .picture {
    display: flex;
    flex-wrap: wrap;
    gap: 6px 8px;
  }

  .choose {
    flex: 1;
  }

  .picture p {
    width: 100%;
  }

  .refusal {
    color: var(--bad);
    font-size: 0.875rem;
  }
</style>
