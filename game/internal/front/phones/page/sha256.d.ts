// sha256.js is build/sha256.min.mjs of the package js-sha256, unchanged. "npm run check" compares the two.
export { sha256 } from "js-sha256";
