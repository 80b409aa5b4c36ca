<!-- @component On the online screen: the first of the player's rooms, those with a table before the rest. -->
<script lang="ts">
  import { Answer } from "../common/answer.svelte.ts";
  import { connection } from "../connection/connection.svelte.ts";
  import ClubRows from "./ClubRows.svelte";

  const MOST = 2;

  const list = new Answer(() => connection.request("clubs"));
  const clubs = $derived([...(list.current?.clubs ?? [])].sort((a, b) => b.tables - a.tables));
</script>

{#if clubs.length > 0}<ClubRows clubs={clubs.slice(0, MOST)} />{/if}
