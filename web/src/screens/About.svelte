<script lang="ts">
  import ScrollText from "@lucide/svelte/icons/scroll-text";
  import icon from "../art/icon.svg";
  import { t } from "../i18n/index.ts";
  import ServerNotice from "../online/account/ServerNotice.svelte";
  import Dialog from "../ui/Dialog.svelte";
  import Screen from "../ui/Screen.svelte";

  const TOPICS = {
    stored: ["profile", "online", "game", "erasing"],
    sent: ["offline", "online", "others", "feedback", "address"],
  };

  // They open here, because an installed app has no Back button to return from a file by.
  let licences = $state.raw<Promise<string> | null>(null);

  async function fetchLicences(): Promise<string> {
    const response = await fetch("./licences.txt");
    if (!response.ok) throw new Error(response.statusText);
    return response.text();
  }
</script>

<Screen title={t("about.title")}>
  <section class="panel name">
    <img src={icon} alt="" width="72" height="72" />
    <div>
      <h2>{t("app.name")}</h2>
      <p data-testid="version">{t("about.version", { version: import.meta.env.VERSION })}</p>
      <p class="hint">{t("install.description")}</p>
    </div>
  </section>
  {#each Object.entries(TOPICS) as [topic, points] (topic)}
    <section class="panel">
      <h2>{t(`about.${topic}`)}</h2>
      <ul>
        {#each points as point (point)}<li>{t(`about.${topic}.${point}`)}</li>{/each}
      </ul>
    </section>
  {/each}
  <ServerNotice />
  <section class="panel">
    <h2>{t("about.licences")}</h2>
    <p>{t("about.licences.own")}</p>
    <p>{t("about.licences.others")}</p>
    <button class="button" onclick={() => (licences = fetchLicences())}>
      <ScrollText size={20} />{t("about.licences.read")}
    </button>
  </section>
</Screen>

{#if licences}
  <Dialog title={t("about.licences")} onclose={() => (licences = null)}>
    {#await licences then text}
      {#each text.trim().split(/\n\s*\n/) as paragraph, index (index)}
        {#if paragraph.startsWith("#")}
          <h3>{paragraph.replace(/^#+/, "")}</h3>
        {:else}
          <p class="hint legal">{paragraph}</p>
        {/if}
      {/each}
    {:catch}
      <p role="alert">{t("about.licences.failed")}</p>
    {/await}
  </Dialog>
{/if}

<style>
  .name {
    grid-template-columns: auto 1fr;
    align-items: center;
  }

  ul {
    display: grid;
    gap: 8px;
    margin: 0;
    padding-left: 1.1em;
  }

  li::marker {
    color: var(--brass);
  }

  h3 {
    margin-top: 8px;
    font-size: 1rem;
  }

  h3,
  .legal {
    overflow-wrap: anywhere;
  }
</style>
