// The venues that the first roll does not need.

export { countryside } from "./countryside.js";
