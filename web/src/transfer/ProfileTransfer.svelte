<!-- @component Export and import of the whole profile. -->
<script lang="ts">
  import Download from "@lucide/svelte/icons/download";
  import KeyRound from "@lucide/svelte/icons/key-round";
  import Upload from "@lucide/svelte/icons/upload";
  import { onMount } from "svelte";
  import { t } from "../i18n/index.ts";
  import { explain } from "../profile/files.ts";
  import { profile } from "../profile/profile.svelte.ts";
  import FilePicker from "../ui/FilePicker.svelte";
  import Meter from "../ui/Meter.svelte";
  import { exportProfile } from "./exporting.ts";
  import { importProfile, type Progress } from "./importing.ts";
  import { importStory } from "./words.ts";

  /** Worded when it is shown, so that it follows the language. */
  type Story = () => string;

  interface Props {
    /** Each is told how many games and solved puzzles went into the file, or were new in it. */
    onexport: (count: number) => void;
    onimport: (count: number) => void;
  }

  const { onexport, onimport }: Props = $props();
  let progress = $state.raw<Progress | null>(null);
  let done = $state.raw<Story | null>(null);
  let failure = $state.raw<unknown>(null);
  let busy = $state(false);
  let persisted = $state(true);

  onMount(async () => (persisted = (await navigator.storage?.persisted?.()) ?? false));

  async function attempt(work: () => Promise<Story>): Promise<void> {
    done = null;
    failure = null;
    busy = true;
    try {
      done = await work();
    } catch (error) {
      failure = error;
    }
    progress = null;
    busy = false;
  }

  async function save(): Promise<Story> {
    const count = await exportProfile();
    onexport(count + profile.solvedPuzzles.length);
    return () => t("profile.exported", { count });
  }

  async function take(file: File): Promise<Story> {
    const imported = await importProfile(file, (now) => (progress = now));
    onimport(imported.games + imported.puzzles);
    return () => importStory(imported);
  }
</script>

<section class="panel" data-testid="profile-transfer">
  <h2>{t("profile.title")}</h2>
  <p class="hint">
    {t("profile.about")}
    {#if !persisted && profile.summary.games > 0}{t("profile.evictable")}{/if}
  </p>
  <div class="buttons">
    <button
      class="button"
      data-testid="export-profile"
      disabled={busy}
      onclick={() => attempt(save)}
    >
      <Download size={20} />{t("profile.export")}
    </button>
    <FilePicker
      testid="import-profile"
      disabled={busy}
      onpick={(file) => attempt(() => take(file))}
    >
      <Upload size={20} />{t("profile.import")}
    </FilePicker>
  </div>
  {#if progress}
    {const label = $derived(t(`profile.${progress.step}`, progress))}
    <div class="progress">
      <Meter value={progress.done / progress.total} {label} />
      <p class="hint">{label}</p>
    </div>
  {/if}
  <p class="done" role="status">{done?.()}</p>
  {#if failure}
    <p class="failure" role="alert">
      {explain(failure, "profile.foreign")}
      {t("profile.untouched")}
    </p>
  {/if}
  <p class="hint">{t("profile.online")}</p>
  <a class="button" href="#/online/account"><KeyRound size={20} />{t("profile.recovery")}</a>
</section>

<style>
  .buttons {
    display: flex;
    flex-wrap: wrap;
    gap: 8px;
  }

  .buttons > :global(*) {
    flex: 1 1 auto;
  }

  .progress {
    display: grid;
    gap: 6px;
    font-variant-numeric: tabular-nums;
  }

  .done {
    color: var(--good);
  }

  /* It stays in the page, because a screen reader announces only changes to what is there. */
  .done:empty {
    position: absolute;
  }

  .failure {
    color: var(--bad);
    overflow-wrap: anywhere;
  }
</style>
