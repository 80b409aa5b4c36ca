/** What each rank wears on a shoulder board of 40 by 100 units, the collar end at the top. */

export interface ShoulderBoard {
  /** Plain cloth, an officer's gold braid, or a general's zigzag weave. */
  field: "cloth" | "braid" | "weave";
  /** The red lines down an officer's board, by their x. */
  lines?: number[];
  /** A sergeant's gold stripes, as rectangles. */
  stripes?: [x: number, y: number, width: number, height: number][];
  stars?: [x: number, y: number, radius: number][];
  /** A recruit's board is not yet piped, and the two highest ranks wear an emblem. */
  bare?: true;
  emblem?: "wreath" | "crest";
}

function across(...tops: number[]): ShoulderBoard {
  return { field: "cloth", stripes: tops.map((y) => [3, y, 34, 7]) };
}

function junior(...stars: [number, number][]): ShoulderBoard {
  return { field: "braid", lines: [20], stars: stars.map(([x, y]) => [x, y, 7.5]) };
}

function senior(...stars: [number, number][]): ShoulderBoard {
  return { field: "braid", lines: [12, 28], stars: stars.map(([x, y]) => [x, y, 9]) };
}

function general(...rows: number[]): ShoulderBoard {
  return { field: "weave", stars: rows.map((y) => [20, y, 11.5]) };
}

export const BOARDS = new Map<string, ShoulderBoard>(
  Object.entries({
    recruit: { field: "cloth", bare: true },
    private: { field: "cloth" },
    corporal: across(70),
    junior_sergeant: across(58, 70),
    sergeant: across(46, 58, 70),
    senior_sergeant: { field: "cloth", stripes: [[3, 54, 34, 23]] },
    sergeant_major: { field: "cloth", stripes: [[12, 24, 16, 73]] },
    warrant_officer: {
      field: "cloth",
      stars: [
        [20, 78, 8.5],
        [20, 55, 8.5],
      ],
    },
    junior_lieutenant: junior([20, 70]),
    lieutenant: junior([11, 78], [29, 78]),
    senior_lieutenant: junior([11, 80], [29, 80], [20, 60]),
    captain: junior([11, 82], [29, 82], [20, 62], [20, 42]),
    major: senior([20, 68]),
    lieutenant_colonel: senior([11.5, 78], [28.5, 78]),
    colonel: senior([11.5, 80], [28.5, 80], [20, 55]),
    major_general: general(68),
    lieutenant_general: general(78, 52),
    colonel_general: general(83, 60, 37),
    army_general: { field: "weave", stars: [[20, 74, 16]], emblem: "wreath" },
    marshal: { field: "weave", stars: [[20, 76, 17]], emblem: "crest" },
  } satisfies Record<string, ShoulderBoard>),
);
