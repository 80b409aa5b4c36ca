/** Puts the app on the page. */

import { mount } from "svelte";
import { deliverFeedback } from "../feedback/outbox.svelte.ts";
import { guardPresses } from "../ui/presses.ts";
import App from "./App.svelte";

mount(App, { target: document.body });
deliverFeedback();
guardPresses();
