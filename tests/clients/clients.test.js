import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync } from "node:fs";
import { test } from "node:test";
import { serve } from "../../crates/playground/tests/server.js";

const run = (command, ...args) =>
  execFileSync(command, args, {
    cwd: new URL(".", import.meta.url),
    encoding: "utf8",
    maxBuffer: Infinity,
    stdio: "pipe",
  });

test("a TypeScript client generated from the spec compiles and calls the server", async (context) => {
  const server = await serve("--deadline", "120");
  context.after(server.stop);
  run("npx", "openapi-typescript", "../../openapi.yaml", "--output", "generated/api.d.ts");
  run("npx", "tsc", "--strict", "--module", "nodenext", "--target", "es2022", "--outDir", "generated", "main.ts");
  assert.deepEqual(JSON.parse(run("node", "generated/main.js", server.url)), [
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
  mkdirSync(new URL("generated", import.meta.url), { recursive: true });
  const options = ["--meta", "none", "--overwrite", "--output-path", "generated/client"];
  run("openapi-python-client", "generate", "--path", "../../openapi.yaml", ...options);
  assert.equal(run("python3", "main.py", server.url).trim(), "every route answered");
});

// Debian has Jackson, but not the Spring that the rest of the client needs, nor the wrapper for nullable fields.
test("Java models generated from the spec are sent to every route, and read every reply", async (context) => {
  const server = await serve("--deadline", "120");
  context.after(server.stop);
  const options = ["-g", "java", "--library", "restclient", "-p", "openApiNullable=false", "-o", "generated/java"];
  run("openapi-generator-cli", "generate", "-i", "../../openapi.yaml", ...options);
  const jars = ["jackson-core", "jackson-databind", "jackson-annotations", "jakarta-annotation-api"];
  const classPath = ["-cp", ["generated/classes", ...jars.map((jar) => `/usr/share/java/${jar}.jar`)].join(":")];
  run("javac", ...classPath, "-sourcepath", "generated/java/src/main/java", "-d", "generated/classes", "Main.java");
  assert.equal(run("java", ...classPath, "-ea", "Main", server.url).trim(), "every route answered");
});
