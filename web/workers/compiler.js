// Builds C and C++ for WebAssembly with Clang. It runs none of it, so it alone may fetch its own files.

import { runClang } from "../../runtimes/packed/clang-22.0.0-git20695-13/bundle.js";
import { serve } from "./sealed.js";

/** @import { Refusal } from "./sealed.js" */
/** @typedef {{ source: string, isCpp: boolean, isFunction: boolean, trace: boolean }} Order */
/** @typedef {{ source: string, flags: string[] }} Attempt */

/** The judges give a program a stack for its largest local arrays. */
const LINKING = ["-Wl,-z,stack-size=67108864", "-Wl,--stack-first", "-Wl,--max-memory=1073741824", "-Wl,-s"];
/** An object file spells out every zero of an array such as `seen[100][100][100][100]`, which takes minutes to write. */
const NO_OBJECT_FILE = "-flto";
/** g++ takes these, with a warning at most. */
const AS_GCC = ["-Wno-c++11-narrowing", "-Wno-register", "-Wno-reserved-user-defined-literal", "-Wno-int-conversion"];
const AS_GCC_FOR_C = ["-Wno-implicit-int", "-Wno-implicit-function-declaration", "-Wno-incompatible-pointer-types"];
/** Parsing headers is most of a build, so the first try has as few as it can. */
const FEW_HEADERS = ["-DGRIDJUDGE_COMMON_HEADERS", "-D_LIBCPP_REMOVE_TRANSITIVE_INCLUDES"];
const EVERY_HEADER = ["-include", "bits/stdc++.h"];
/** Errors that are this toolchain's lack, not the program's fault. */
const UNSUPPORTED =
  /exceptions disabled|file not found|variable-sized object may not|undefined symbol: (?!main|__main|solution)|'(std::)?(thread|__gnu_\w+)'/;

/** @type {Record<string, string>} */
let drivers;
/** @type {Map<boolean, Uint8Array>} */
const driverObjects = new Map();

/**
 * The last that built, which the build with a recorder starts from.
 * @type {Attempt | undefined}
 */
let succeeded;

/** @param {Record<string, string>} texts */
async function start(texts) {
  drivers = texts;
  /** @param {{ doneLength: number, totalLength: number }} progress */
  const fetchProgress = ({ doneLength, totalLength }) => postMessage({ progress: doneLength / totalLength });
  await runClang(null, {}, { fetchProgress });
}

/** @type {(words: string[], files: object) => Promise<{ made?: Uint8Array, errors: string }>} */
async function clang(words, files) {
  let errors = "";
  const decoder = new TextDecoder();
  const stderr = (/** @type {Uint8Array | null} */ bytes) => void (errors += decoder.decode(bytes ?? undefined));
  try {
    return { made: (await runClang([...words, "-o", "made"], files, { stderr, decodeASCII: false })).made, errors };
  } catch (error) {
    if (!errors) throw error;
    return { errors };
  }
}

/**
 * `long` has 32 bits here and 64 on the judges. Every line keeps its number.
 * @param {string} source
 */
function withWideLongs(source) {
  const isPlain = (/** @type {string} */ type) => type.match(/long|double/g)?.length === 1;
  return source
    .replace(/\b(?:(?:long|int|unsigned|signed|double)\b[ \t]*)+/g, (type) =>
      isPlain(type) ? type.replace("long", "long long") : type,
    )
    .replace(/(%\d*)l([diux])/g, "$1ll$2")
    .replace(/\b((?:\d+|0x[\da-f]+)u?)l\b/gi, "$1LL")
    .replace(/\b(U?)LONG_M(AX|IN)\b/g, "$1LLONG_M$2");
}

/**
 * Another try, if the errors may come only from how libc++'s headers differ from GCC's.
 * @type {(attempt: Attempt, errors: string) => Attempt | undefined}
 */
function remedy({ source, flags }, errors) {
  const clashes = errors.matchAll(/redefinition of '(\w+)' as different kind(?:.*\n){1,4}?\/usr|type mismatch: (\w+)/g);
  const names = Array.from(clashes, ([, declared, linked]) => declared ?? linked);
  const renamed = source.replace(/(?<!#include *<)\b\w+/g, (word) => (names.includes(word) ? `${word}_` : word));
  if (renamed !== source) return { source: renamed, flags };
  const mayLackAHeader = /undeclared identifier|no (member|template|type) named|unknown type|(undefined|incomplete) t/;
  if (flags.includes(FEW_HEADERS[0]) && mayLackAHeader.test(errors)) {
    return { source, flags: [...flags.filter((flag) => !FEW_HEADERS.includes(flag)), ...EVERY_HEADER, "-std=gnu++20"] };
  }
}

/** @type {(order: Order, source: string) => string} */
function translationUnit({ isCpp, isFunction, trace }, source) {
  const own = trace ? source.replace(/\b(queue|deque)(?=\s*<)/g, "gridjudge_$1") : source;
  const unit = `${trace ? drivers["recorder.hpp"] : ""}\n#line 1 "solution.${isCpp ? "cpp" : "c"}"\n${own}\n`;
  const adapter = drivers[isCpp ? "adapter.cpp" : "adapter.c"];
  return isFunction ? `#define main gridjudge_own_main\n${unit}\n#line 1 "adapter"\n${adapter}` : unit;
}

/** @type {(order: Order) => Promise<{ binary: Uint8Array, warnings: string } | { refusal: Refusal }>} */
async function build(order) {
  const { isCpp, isFunction } = order;
  if (isFunction && !order.source.includes("solution")) return { refusal: { kind: "no-solution", text: "" } };
  if (!driverObjects.has(isFunction)) {
    const words = ["clang", "-c", "-O1", "-w", `-DGRIDJUDGE_FUNCTION=${Number(isFunction)}`, "driver.c"];
    driverObjects.set(isFunction, /** @type {Uint8Array} */ ((await clang(words, drivers)).made));
  }
  const [tool, name] = isCpp ? ["clang++", "unit.cpp"] : ["clang", "unit.c"];
  const language = isCpp ? ["-std=gnu++17", "-fno-exceptions", ...FEW_HEADERS] : ["-std=gnu11", ...AS_GCC_FOR_C];
  const judges = ["-O2", "-DONLINE_JUDGE", ...(isFunction ? [] : ["-DBOJ"]), "-I.", ...AS_GCC];
  /** @type {Attempt | undefined} */
  let attempt = order.trace ? succeeded : { source: withWideLongs(order.source), flags: [...judges, ...language] };
  for (let errors = ""; ; attempt = remedy(attempt, errors)) {
    if (!attempt) return { refusal: { kind: UNSUPPORTED.test(errors) ? "unsupported" : "syntax", text: errors } };
    const files = {
      [name]: translationUnit(order, attempt.source),
      "driver.o": driverObjects.get(isFunction),
      bits: { "stdc++.h": drivers["stdc++.h"] },
    };
    const built = await clang([tool, ...attempt.flags, NO_OBJECT_FILE, name, "driver.o", ...LINKING], files);
    errors = built.errors;
    if (!built.made) continue;
    succeeded = attempt;
    // As bytes, since Firefox lets no compiled module through a page whose policy allows none.
    return { binary: built.made, warnings: errors };
  }
}

serve({ start, build });
