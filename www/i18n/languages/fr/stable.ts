import type { MoreWords } from "../../words.js";

export default {} satisfies MoreWords["stable"];
