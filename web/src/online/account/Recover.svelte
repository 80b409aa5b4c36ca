<!-- @component Brings a guest from another device to this one. -->
<script lang="ts">
  import { t } from "../../i18n/index.ts";
  import OneLineForm from "../common/OneLineForm.svelte";
  import { signIn } from "../connection/account.ts";
</script>

<OneLineForm
  label={t("online.recovery.code")}
  action={t("online.recovery.use")}
  placeholder="XXXX-XXXX-XXXX-XXXX"
  autocapitalize="characters"
  maxlength={40}
  data-testid="recovery"
  onsubmit={(recovery) => signIn({ recovery })}
/>
