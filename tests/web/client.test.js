import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync } from "node:fs";
import { test } from "node:test";
import { serve } from "./server.js";

const run = (command, ...args) =>
  execFileSync(command, args, { cwd: new URL(".", import.meta.url), encoding: "utf8", stdio: "pipe" });

test("a TypeScript client generated from the spec compiles and calls the server", async (context) => {
  const server = await serve("--deadline", "120");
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
    [],
  ]);
});

test("a Python client generated from the spec calls every route with plain values", async (context) => {
  const server = await serve("--deadline", "120");
  context.after(server.stop);
  mkdirSync(new URL("client/generated", import.meta.url), { recursive: true });
  const options = ["--meta", "none", "--overwrite", "--output-path", "client/generated/client"];
  run("openapi-python-client", "generate", "--path", "../../openapi.yaml", ...options);
  assert.equal(run("python3", "client/main.py", server.url).trim(), "every route answered");
});
