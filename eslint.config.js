// Refuses a browser API that the oldest browsers in package.json lack: see docs/browsers.md.
import compat from "eslint-plugin-compat";

export default [
  {
    ...compat.configs["flat/recommended"],
    files: ["templates/client/**/*.js", "templates/preview/*.js"],
    settings: { lintAllEsApis: true },
  },
];
