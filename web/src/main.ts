import { mount } from "svelte";
import "./ui/theme.css";
import { guardPresses } from "./ui/presses.ts";
import App from "./app/App.svelte";
import { warmUpPython } from "./app/warmUp.ts";
import { deliverFeedback } from "./feedback/outbox.svelte.ts";

// Python starts while the menu is drawn.
warmUpPython();
mount(App, { target: document.body });
deliverFeedback();
guardPresses();
