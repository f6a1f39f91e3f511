// Prints what Cloudflare and Netlify would answer for each path, by the hosts' own code.
// Usage: node ask_hosts.js FOLDER PATH...
import { join } from "node:path";
import { parseAllHeaders } from "@netlify/headers-parser";
import { parseAllRedirects } from "@netlify/redirect-parser";
import { unstable_generateASSETSBinding as pagesServer } from "wrangler";

const [folder, ...paths] = process.argv.slice(2);
const complaints = [];

const cloudflare = async () => {
  const complain = (message) => complaints.push(`Cloudflare: ${message}`);
  const ignore = () => {};
  const log = { debug: ignore, log: ignore, info: ignore, warn: complain, error: complain };
  const serve = await pagesServer({ directory: folder, log });
  const answers = {};
  for (const path of paths) {
    // The request goes straight to the handler: nothing is sent anywhere.
    const { status, headers } = await serve(new Request(`https://site.example${path}`));
    answers[path] = { status, headers: Object.fromEntries(headers) };
  }
  return answers;
};

// Netlify publishes its parsers but not its server. As in `netlify dev`, the later header wins.
const netlify = async () => {
  const headersFiles = [join(folder, "_headers")];
  const redirectsFiles = [join(folder, "_redirects")];
  const headers = await parseAllHeaders({ headersFiles, minimal: false });
  const redirects = await parseAllRedirects({ redirectsFiles, minimal: true });
  complaints.push(...[...headers.errors, ...redirects.errors].map((each) => `Netlify: ${each}`));
  const answer = (path) => {
    const values = headers.headers
      .filter(({ forRegExp }) => forRegExp.test(path))
      .flatMap((rule) => Object.entries(rule.values))
      .map(([name, value]) => [name.toLowerCase(), value]);
    const rule = redirects.redirects.find(({ from }) => from === path);
    const location = rule ? [["location", rule.to]] : [];
    return { status: rule?.status ?? 200, headers: Object.fromEntries([...values, ...location]) };
  };
  return Object.fromEntries(paths.map((path) => [path, answer(path)]));
};

const answers = { cloudflare: await cloudflare(), netlify: await netlify(), complaints };
// Cloudflare's server goes on watching the folder.
process.stdout.write(JSON.stringify(answers), () => process.exit());
