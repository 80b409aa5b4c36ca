/** The addresses of the drawings, by file name. None is inlined: the first paint needs few. */

function byName(files: Record<string, string>): Map<string, string> {
  return new Map(
    Object.entries(files).map(([path, url]) => [path.replace(/^.*\/|\.svg$/g, ""), url]),
  );
}

export const POKER_PICTURES = byName(
  import.meta.glob("../../generated/courts/*.svg", {
    eager: true,
    query: "?no-inline",
    import: "default",
  }),
);
export const RUSSIAN_PICTURES = byName(
  import.meta.glob("../../generated/russian/*.svg", {
    eager: true,
    query: "?no-inline",
    import: "default",
  }),
);
export const BACK_PICTURES = byName(
  import.meta.glob("./backs/*.svg", { eager: true, query: "?no-inline", import: "default" }),
);
export const TABLE_PICTURES = byName(
  import.meta.glob("./tables/*.svg", { eager: true, query: "?no-inline", import: "default" }),
);
export const AVATAR_PICTURES = byName(
  import.meta.glob("./avatars/*.svg", { eager: true, query: "?no-inline", import: "default" }),
);
