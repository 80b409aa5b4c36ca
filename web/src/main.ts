import "./ui/theme.css";
import { warmUpPython } from "./app/warmUp.ts";

// A worker cannot begin while this thread is busy, so the page's code is fetched after it.
warmUpPython();
void import("./app/page.ts");
