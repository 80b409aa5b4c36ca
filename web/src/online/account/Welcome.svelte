<!-- @component A first visit: a name and a face are all that it takes. -->
<script lang="ts">
  import Avatar from "../../art/Avatar.svelte";
  import { CATALOGUE, designKey } from "../../art/catalogue.ts";
  import { t } from "../../i18n/index.ts";
  import { settings, updateSettings } from "../../settings/settings.svelte.ts";
  import OneLineForm from "../common/OneLineForm.svelte";
  import { signIn } from "../connection/account.ts";
  import { firstFace } from "./face.ts";
  import Recover from "./Recover.svelte";

  const { signedOut }: { signedOut: boolean } = $props();

  let recovering = $state(false);
  let face = $state(firstFace());

  function choose(avatar: string): void {
    face = avatar;
    updateSettings({ avatar });
  }
</script>

{#if signedOut}<p class="panel note" role="alert">{t("errors.bad_token")}</p>{/if}

<section class="panel">
  <div class="portrait"><Avatar id={face} /></div>
  <header>
    <h2>{t("online.welcome.title")}</h2>
    <p class="hint">{t("online.welcome.text")}</p>
  </header>
  <div class="faces" role="radiogroup" aria-label={t("online.face")}>
    {#each CATALOGUE.avatar.free as avatar (avatar)}
      <label>
        <input
          type="radio"
          name="face"
          aria-label={t(designKey("avatar", avatar))}
          checked={avatar === face}
          onchange={() => choose(avatar)}
        />
        <Avatar id={avatar} />
      </label>
    {/each}
  </div>
  <OneLineForm
    label={t("online.name")}
    action={t("online.welcome.enter")}
    primary
    value={settings.name}
    data-testid="name"
    onsubmit={(name) => signIn({ name, avatar: face })}
  />
</section>

{#if recovering || signedOut}
  <section class="panel"><Recover /></section>
{:else}
  <button class="button quiet" onclick={() => (recovering = true)}>
    {t("online.recovery.have")}
  </button>
{/if}

<style>
  .note {
    border-color: var(--brass);
  }

  .portrait {
    width: 96px;
    margin: 6px auto 0;
    border-radius: 50%;
    box-shadow:
      0 0 0 3px var(--panel),
      0 0 0 5px var(--brass);
  }

  header {
    display: grid;
    gap: 6px;
    text-align: center;
  }

  .faces {
    display: grid;
    grid-template-columns: repeat(5, minmax(0, 60px));
    gap: 10px;
    justify-content: center;
  }

  label {
    position: relative;
  }

  input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    margin: 0;
    border-radius: 50%;
    cursor: pointer;
    appearance: none;
  }

  input:checked {
    box-shadow:
      0 0 0 2px var(--panel),
      0 0 0 4px var(--brass);
  }

  .quiet {
    border: 0;
    background: none;
    color: var(--brass);
  }
</style>
