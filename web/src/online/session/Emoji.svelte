<!-- @component One of the table's emoji. It is a picture, as not every device has a font for it. -->
<script lang="ts">
  import { t } from "../../i18n/index.ts";
  import { emojiPicture } from "./sayings.ts";

  const { item }: { item: string } = $props();
</script>

<img src={emojiPicture(item)} alt={t(`phrases.emoji.${item}`)} />

<style>
  img {
    display: inline-block;
    width: 1.2em;
    height: 1.2em;
    vertical-align: middle;
  }
</style>
