<!-- @component A row for each seat: a person with a name and a face, or a bot of some level. -->
<script lang="ts">
  import Bot from "@lucide/svelte/icons/bot";
  import Avatar from "../art/Avatar.svelte";
  import { LEVELS } from "../game/boundary.ts";
  import { t } from "../i18n/index.ts";
  import { cutToLength } from "../settings/name.ts";
  import { freeFace, unnamed, type Place } from "./seats.ts";

  interface Props {
    places: Place[];
    /** How many of the places are at the table. */
    count: number;
    teams: boolean;
  }

  let { places = $bindable(), count, teams }: Props = $props();

  function seat(place: Place, bot: string): void {
    place.bot = bot || null;
    delete place.botFace;
  }
</script>

<fieldset>
  <legend>{t("family.seats")}</legend>
  {#each places.slice(0, count) as place, index (index)}
    {const number = $derived(index + 1)}
    <div class="row">
      {#if place.bot}
        <span class="face"><Bot aria-hidden="true" /></span>
        <span class="bot">{t("avatars.bot")}</span>
      {:else}
        <button
          class="face"
          aria-label={t("family.face", { number, face: t(`avatars.${place.avatar}`) })}
          onclick={() => (place.avatar = freeFace(places, place.avatar))}
        >
          <Avatar id={place.avatar} />
        </button>
        <input
          class="field"
          aria-label={t("family.name", { number })}
          placeholder={unnamed(index)}
          autocomplete="off"
          autocapitalize="words"
          bind:value={() => place.name, (name) => (place.name = cutToLength(name))}
        />
      {/if}
      <select
        class="field"
        aria-label={t("family.who", { number })}
        value={place.bot ?? ""}
        onchange={({ currentTarget }) => seat(place, currentTarget.value)}
      >
        <option value="">{t("family.person")}</option>
        <optgroup label={t("avatars.bot")}>
          {#each LEVELS as level (level)}<option value={level}>
              {t(`levels.${level}`)}
            </option>{/each}
        </optgroup>
      </select>
    </div>
  {/each}
  <p class="hint">{t(teams ? "family.seats.teams" : "family.seats.about")}</p>
</fieldset>

<style>
  fieldset {
    display: grid;
    gap: 6px;
    min-width: 0;
    margin: 0;
    padding: 0;
    border: 0;
  }

  legend {
    margin-bottom: 6px;
    padding: 0;
    font-weight: 600;
  }

  .row {
    display: grid;
    grid-template-columns: 48px minmax(0, 1fr) auto;
    gap: 8px;
    align-items: center;
  }

  .face {
    display: grid;
    place-items: center;
    height: 48px;
    padding: 0;
    border: 0;
    border-radius: 50%;
    background: var(--panel-raised);
  }

  button {
    cursor: pointer;
  }

  .bot {
    padding-inline: 0.8em;
    color: var(--ink-soft);
  }

  select {
    padding-inline: 0.4em 0;
    font-size: 0.9rem;
  }
</style>
