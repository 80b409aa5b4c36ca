/** What the server's lobby shows just now. */

import type { Lobby } from "../../game/boundary.ts";
import { connection } from "../connection/connection.svelte.ts";
import { Answer } from "./answer.svelte.ts";

/** It is kept fresh for as long as the calling component lives. */
export const followLobby = (): Answer<Lobby> =>
  new Answer(() => connection.request("lobby", { teams: true }));
