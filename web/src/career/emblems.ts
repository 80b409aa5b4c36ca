/** What each achievement's medal shows. */

import Bird from "@lucide/svelte/icons/bird";
import Boxes from "@lucide/svelte/icons/boxes";
import BrickWall from "@lucide/svelte/icons/brick-wall";
import Cat from "@lucide/svelte/icons/cat";
import Coffee from "@lucide/svelte/icons/coffee";
import Crown from "@lucide/svelte/icons/crown";
import DoorOpen from "@lucide/svelte/icons/door-open";
import Feather from "@lucide/svelte/icons/feather";
import Flame from "@lucide/svelte/icons/flame";
import Footprints from "@lucide/svelte/icons/footprints";
import Globe from "@lucide/svelte/icons/globe";
import Hand from "@lucide/svelte/icons/hand";
import Handshake from "@lucide/svelte/icons/handshake";
import Hourglass from "@lucide/svelte/icons/hourglass";
import Layers from "@lucide/svelte/icons/layers";
import LayoutGrid from "@lucide/svelte/icons/layout-grid";
import PartyPopper from "@lucide/svelte/icons/party-popper";
import Repeat from "@lucide/svelte/icons/repeat";
import Rocket from "@lucide/svelte/icons/rocket";
import ShieldCheck from "@lucide/svelte/icons/shield-check";
import Smile from "@lucide/svelte/icons/smile";
import Spade from "@lucide/svelte/icons/spade";
import Sword from "@lucide/svelte/icons/sword";
import Tag from "@lucide/svelte/icons/tag";
import Tags from "@lucide/svelte/icons/tags";
import TrainFront from "@lucide/svelte/icons/train-front";
import Trophy from "@lucide/svelte/icons/trophy";
import Truck from "@lucide/svelte/icons/truck";
import Users from "@lucide/svelte/icons/users";
import Zap from "@lucide/svelte/icons/zap";

export const EMBLEMS: Partial<Record<string, typeof Crown>> = {
  first_win: PartyPopper,
  epaulette: Tag,
  both_epaulettes: Tags,
  quartermaster: Boxes,
  decorated: Smile,
  wall: BrickWall,
  untouched: ShieldCheck,
  bare_hands: Hand,
  plain_finish: Feather,
  phoenix: Bird,
  four_of_a_kind: LayoutGrid,
  cartload: Truck,
  giant_killer: Sword,
  high_command: Crown,
  last_word: Spade,
  clean_exit: DoorOpen,
  by_a_whisker: Cat,
  peace: Handshake,
  hot_potato: Repeat,
  switchman: TrainFront,
  first_out: Footprints,
  comrades: Users,
  three_decks: Layers,
  good_company: Globe,
  on_a_roll: Flame,
  unstoppable: Zap,
  apprentice: Rocket,
  grandmaster: Trophy,
  regular: Coffee,
  veteran: Hourglass,
};
