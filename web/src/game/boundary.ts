/** The types and constants that Python declares. The build generates them: `npm run generate`. */

export * from "../../generated/boundary.ts";
