<!-- @component A row for each seat: a person with a name and a face, a character, or any bot of a level. -->
<script lang="ts">
  import Bot from "@lucide/svelte/icons/bot";
  import Avatar from "../art/Avatar.svelte";
  import { nameOf } from "../cast/seats.ts";
  import { CAST, LEVELS } from "../game/boundary.ts";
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

  const characterOf = (face?: string) => CAST.find((each) => each.face === face);

  /** `who` is a character's face, a level, or nothing for a person. */
  function seat(place: Place, who: string): void {
    const character = characterOf(who);
    place.bot = character?.level ?? (who || null);
    place.botFace = character?.face;
  }
</script>

<fieldset>
  <legend>{t("family.seats")}</legend>
  {#each places.slice(0, count) as place, index (index)}
    {const number = $derived(index + 1)}
    {const character = $derived(characterOf(place.botFace))}
    <div class="row">
      {#if character}
        <span class="face"><Avatar id={character.face} /></span>
        <span class="bot">{t(`levels.${character.level}`)}</span>
      {:else if place.bot}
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
        value={character?.face ?? place.bot ?? ""}
        onchange={({ currentTarget }) => seat(place, currentTarget.value)}
      >
        <option value="">{t("family.person")}</option>
        {#each LEVELS as level (level)}
          <optgroup label={t(`levels.${level}`)}>
            <option value={level}>{t(`levels.${level}`)}</option>
            {#each CAST.filter((each) => each.level === level) as { face } (face)}
              {const isTaken = $derived(
                places.some((other) => other !== place && other.botFace === face),
              )}
              <option value={face} disabled={isTaken}>{nameOf(face)}</option>
            {/each}
          </optgroup>
        {/each}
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
    padding-inline-start: 0.5em;
    font-size: 0.9rem;
  }
</style>
