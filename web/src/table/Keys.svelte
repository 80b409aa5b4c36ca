<!-- @component The keyboard's way into the hand. The focus follows a card, and comes back after it. -->
<script lang="ts">
  import { useScene } from "./context.ts";
  import { isForTable } from "./input/keyboard.ts";

  const { focusHand, focusTargets }: { focusHand: () => void; focusTargets: () => void } = $props();
  const scene = useScene();
  const { picker } = scene;

  /** The keyboard was last used, and on the cards. */
  let following = false;

  function onkeydowncapture(event: KeyboardEvent): void {
    if (!isForTable(event)) return;
    const onCards = document.activeElement?.closest("[data-card], [data-target], [data-chip]");
    const isArrow = event.key.startsWith("Arrow");
    following = isArrow || (Boolean(onCards) && event.key !== "Tab");
    if (event.key === "Escape" && (picker.aimed || picker.selected.length > 0)) {
      event.preventDefault();
      picker.cancel();
    }
    if (isArrow && !onCards) focusHand();
  }

  $effect(() => {
    const [aimed, held] = [picker.aimed, scene.board.hand.length];
    if (!following) return;
    if (aimed) focusTargets();
    else if (held > 0 && document.activeElement === document.body) focusHand();
  });
</script>

<svelte:window {onkeydowncapture} onpointerdown={() => (following = false)} />
