// Builds C and C++ for WebAssembly with Clang. It runs none of it, so it alone may fetch its own files.

import { runClang } from "../../runtimes/packed/clang-22.0.0-git20695-13/bundle.js";
import { serve } from "./sealed.js";

/** @import { Mark, Refusal, Setting } from "./sealed.js" */
/** @typedef {Setting & { language: "c" | "cpp", drivers: Record<string, string>, trace: boolean }} Order */
/** @typedef {{ source: string, flags: string[], marks: Mark[] }} Attempt */

/** The judges give a program a stack for its largest local arrays. */
const LINKING = ["-Wl,-z,stack-size=67108864", "-Wl,--stack-first", "-Wl,--max-memory=1073741824", "-Wl,-s"];
/** An object file spells out every zero of an array such as `seen[100][100][100][100]`, which takes minutes to write. */
const NO_OBJECT_FILE = "-flto";
/** The kit's flags for a compiler that defines these are meant for this one. */
const PREDEFINED = ["__STDC_HOSTED__", "__clang__"];
/** Parsing headers is most of a build, so the first try has as few as it can. */
const FEW_HEADERS = ["-DGRIDJUDGE_COMMON_HEADERS", "-D_LIBCPP_REMOVE_TRANSITIVE_INCLUDES"];
const EVERY_HEADER = ["-include", "bits/stdc++.h"];
/** Errors that are this toolchain's lack. Any other header or symbol that is not found is the program's own slip. */
const UNSUPPORTED = [
  /exceptions disabled|variable-sized object may not|'(std::)?(thread|__gnu_\w+)'/,
  /'((ext|sys|tr1|tr2)\/[\w/.]+|bits\/(extc\+\+|stdtr1c\+\+|stl_\w+)\.h|(\w*intrin|error|omp)\.h)' file not found/,
  /undefined symbol: (__cxa_|_Unwind|pthread_|std::|(alarm|clock|fork|popen|signal|system|tmpfile|[gs]etrlimit)\b)/,
  /WASI lacks|wasm lacks|is not supported (for|on) /i,
];

/** @type {Map<boolean, Uint8Array>} */
const driverObjects = new Map();

/**
 * The last that built, which the build with a recorder starts from.
 * @type {Attempt | undefined}
 */
let succeeded;

async function start() {
  /** @param {{ doneLength: number, totalLength: number }} progress */
  const fetchProgress = ({ doneLength, totalLength }) => postMessage({ progress: doneLength / totalLength });
  await runClang(null, {}, { fetchProgress });
}

/** @type {(words: string[], files: object, wanted: string) => Promise<{ made?: Uint8Array, errors: string }>} */
async function clang(words, files, wanted) {
  let errors = "";
  const decoder = new TextDecoder();
  const stderr = (/** @type {Uint8Array | null} */ bytes) => void (errors += decoder.decode(bytes ?? undefined));
  try {
    return { made: (await runClang(words, files, { stderr, decodeASCII: false }))[wanted], errors };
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
 * Another try, if the errors may come only from how libc++'s headers differ from GCC's, or from a name that C++17 took.
 * @type {(attempt: Attempt, errors: string, standards: string[]) => Attempt | undefined}
 */
function remedy({ source, flags, marks }, errors, [usual, later, earlier]) {
  const clashes = errors.matchAll(/redefinition of '(\w+)' as different kind(?:.*\n){1,4}?\/usr|type mismatch: (\w+)/g);
  const names = Array.from(clashes, ([, declared, linked]) => declared ?? linked);
  const renamed = source.replace(/(?<!#include *<)\b\w+/g, (word) => (names.includes(word) ? `${word}_` : word));
  if (renamed !== source) return { source: renamed, flags, marks };
  if (!flags.includes(FEW_HEADERS[0])) return;
  const ambiguous = /^solution\.cpp:(\d+):\d+: error: reference to '\w+' is ambiguous/m.exec(errors);
  if (ambiguous && flags.includes(usual)) {
    const mark = { kind: earlier.replace("-std=", ""), line: Number(ambiguous[1]) };
    return { source, flags: flags.map((flag) => (flag === usual ? earlier : flag)), marks: [mark] };
  }
  const mayLackAHeader = /undeclared identifier|no (member|template|type) named|unknown type|(undefined|incomplete) t/;
  if (mayLackAHeader.test(errors)) {
    const kept = flags.filter((flag) => !FEW_HEADERS.includes(flag)).map((flag) => (flag === usual ? later : flag));
    return { source, flags: [...kept, ...EVERY_HEADER], marks };
  }
}

/** @type {(order: Order, source: string) => string} */
function translationUnit({ language, kit, trace }, source) {
  const own = trace ? source.replace(/\b(queue|deque)(?=\s*<)/g, "gridjudge_$1") : source;
  const header = trace ? '#include "recorder.hpp"\n' : "";
  return `${header}#line 1 "solution.${language}"\n${own}\n${kit.compilers[language].ending}`;
}

/**
 * Files by their paths, as the folders within folders that Clang takes.
 * @param {Record<string, unknown>} files
 */
function treeOf(files) {
  /** @type {Record<string, any>} */
  const tree = {};
  for (const [path, content] of Object.entries(files)) {
    const parts = path.split("/");
    parts.slice(0, -1).reduce((folder, name) => (folder[name] ??= {}), tree)[parts[parts.length - 1]] = content;
  }
  return tree;
}

/** @type {(order: Order) => Promise<{ binary: Uint8Array, warnings: string, marks: Mark[] } | { refusal: Refusal }>} */
async function build(order) {
  const { language, isFunction, kit, drivers } = order;
  if (isFunction && !order.source.includes("solution")) return { refusal: { kind: "no-solution", text: "" } };
  if (!driverObjects.has(isFunction)) {
    const { made, errors } = await clang(["clang", ...kit.driver_flags], treeOf(drivers), "driver.o");
    if (!made) throw new Error(errors);
    driverObjects.set(isFunction, made);
  }
  const { source: name, standards } = kit.compilers[language];
  const judges = kit.compiler_flags.filter(({ when }) => PREDEFINED.includes(when)).flatMap(({ compile }) => compile);
  const [tool, ...own] = language === "cpp" ? ["clang++", "-fno-exceptions", ...FEW_HEADERS] : ["clang"];
  const first = { source: withWideLongs(order.source), flags: [...judges, standards[0], ...own], marks: [] };
  /** @type {Attempt | undefined} */
  let attempt = order.trace ? succeeded : first;
  for (let errors = ""; ; attempt = remedy(attempt, errors, standards)) {
    const kind = UNSUPPORTED.some((sign) => sign.test(errors)) ? "unsupported" : "syntax";
    if (!attempt) return { refusal: { kind, text: errors } };
    const files = {
      ...drivers,
      [name]: translationUnit(order, attempt.source),
      "driver.o": driverObjects.get(isFunction),
    };
    const words = [tool, ...attempt.flags, NO_OBJECT_FILE, name, "driver.o", ...LINKING, "-o", "program"];
    const built = await clang(words, treeOf(files), "program");
    errors = built.errors;
    if (!built.made) continue;
    succeeded = attempt;
    // As bytes, since Firefox lets no compiled module through a page whose policy allows none.
    return { binary: built.made, warnings: errors, marks: attempt.marks };
  }
}

serve({ start, build });
