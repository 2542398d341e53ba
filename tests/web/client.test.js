import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { serve } from "./server.js";

const run = (command, ...args) => execFileSync(command, args, { cwd: new URL(".", import.meta.url), encoding: "utf8" });

test("a TypeScript client generated from the spec compiles and calls the server", async (context) => {
  const server = await serve();
  context.after(server.stop);
  run("npx", "openapi-typescript", "../../openapi.yaml", "--output", "client/generated/api.d.ts");
  run(
    "npx",
    "tsc",
    "--strict",
    "--module",
    "nodenext",
    "--target",
    "es2022",
    "--outDir",
    "client/generated",
    "client/main.ts",
  );
  assert.deepEqual(JSON.parse(run("node", "client/generated/main.js", server.url)), [
    1,
    0,
    "blue_escaped",
    "invalid_board",
  ]);
});
