/**
 * Takes the whole profile from Safari to the installed app, which has storage of its own. It goes
 * through the clipboard, as the profile file with the online guests added under `accounts`.
 */

import { t } from "../../i18n/index.ts";
import { adoptAccounts } from "../../online/connection/account.ts";
import { memory } from "../../online/connection/memory.ts";
import { refusal } from "../../profile/files.ts";
import { PythonError } from "../../python/python.svelte.ts";
import { writeProfile } from "../../transfer/exporting.ts";
import { importProfile } from "../../transfer/importing.ts";
import { importStory } from "../../transfer/words.ts";

export async function copyProfile(): Promise<string> {
  const text = writeProfile({ accounts: memory.read().accounts }).then(
    ({ parts }) => new Blob(parts, { type: "text/plain" }),
  );
  // Safari lets a page write only during the tap, but waits for content that is promised then.
  const written = navigator.clipboard.write([new ClipboardItem({ "text/plain": text })]);
  const isCopied = written.then(
    () => true,
    () => false,
  );
  await text;
  if (!(await isCopied)) throw refusal("install.noClipboard");
  return t("install.copied");
}

export async function pasteProfile(): Promise<string> {
  const text = await navigator.clipboard.readText().catch(() => {
    throw refusal("install.noClipboard");
  });
  const imported = await importProfile(new Blob([text]), () => {}).catch((error: unknown) => {
    // Whatever else was on the clipboard is no damaged file.
    const isOther = error instanceof PythonError && !text.includes('"durak profile"');
    throw isOther ? refusal("install.notCopied") : error;
  });
  const { adopted, leftOut } = adoptAccounts(JSON.parse(text).accounts);
  const online = [adopted && t("install.guestMoved"), leftOut && t("install.guestLeft")];
  return [importStory(imported), ...online].filter(Boolean).join(" ");
}
