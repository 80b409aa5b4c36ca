/** Which languages there are, and which one is spoken. Each is a folder here, named by its tag. */

const FALLBACK = "en";

const folders = Object.keys(import.meta.glob("./*/language.json", { eager: true }));

export const LANGUAGES: readonly string[] = folders.map((path) => path.split("/")[1] ?? "");

let chosen = $state("auto");

/** Any choice but one of `LANGUAGES` means the first of the browser's languages among them. */
export function chooseLanguage(choice: string): void {
  chosen = choice;
}

export function language(): string {
  if (LANGUAGES.includes(chosen)) return chosen;
  const wanted = navigator.languages.map((tag) => tag.split("-")[0] ?? "");
  return wanted.find((tag) => LANGUAGES.includes(tag)) ?? FALLBACK;
}
