<!-- @component Rooms, each with how many are in it and whether anyone is at a table. -->
<script lang="ts">
  import ChevronRight from "@lucide/svelte/icons/chevron-right";
  import House from "@lucide/svelte/icons/house";
  import type { ClubRow } from "../../game/boundary.ts";
  import { t } from "../../i18n/index.ts";
  import Rows from "../common/Rows.svelte";

  const { clubs }: { clubs: ClubRow[] } = $props();
</script>

<Rows>
  {#each clubs as { club, name, members, tables } (club)}
    <li>
      <a href="#/club/{club}" data-testid="club">
        <span class="sign"><House size={22} /></span>
        <span class="words">
          <bdi>{name}</bdi>
          <span class="hint">
            {t("clubs.members.count", { count: members })}
            {#if tables}· <span class="live">
                {t("clubs.tables.count", { count: tables })}
              </span>{/if}
          </span>
        </span>
        <ChevronRight />
      </a>
    </li>
  {/each}
</Rows>

<style>
  .sign {
    display: grid;
    flex: 0 0 44px;
    place-items: center;
    height: 44px;
    border-radius: 50%;
    background: var(--panel-raised);
    color: var(--brass);
  }

  .words {
    display: grid;
    flex: 1;
    min-width: 0;
    line-height: 1.3;
  }

  bdi {
    overflow: hidden;
    font-weight: 600;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .live {
    color: var(--good);
  }
</style>
