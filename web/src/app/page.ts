/** Puts the app on the page. */

import { mount } from "svelte";
import { wakeSound } from "../art/sound.ts";
import { deliverFeedback } from "../feedback/outbox.svelte.ts";
import { guardPresses } from "../ui/presses.ts";
import { onEveryTap } from "../ui/taps.ts";
import App from "./App.svelte";

mount(App, { target: document.body });
deliverFeedback();
guardPresses();
onEveryTap(wakeSound);
