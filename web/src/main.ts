import "./ui/theme.css";
import { warmUpPython } from "./app/warmUp.ts";
import { listenForInstalling } from "./install/installation.svelte.ts";

// A browser that cannot run the game is showing a note by now: see public/browser-check.js.
if (!document.querySelector("div.unsupported:not([hidden])")) {
  listenForInstalling();
  // A worker cannot begin while this thread is busy, so the page's code is fetched after it.
  warmUpPython();
  void import("./app/page.ts");
}
