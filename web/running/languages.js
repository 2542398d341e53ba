// The languages that solutions come in, and telling which one a text is.

/** @typedef {"python" | "cpp" | "c" | "java" | "javascript"} LanguageName */

/**
 * @typedef {object} Language
 * @property {string} title
 * @property {string[]} extensions
 * @property {RegExp[]} signs  Each that a text has is a vote for the language.
 * @property {number} seconds  What Baekjoon allows for one board.
 * @property {string} [runtime]  The folder of the server's runtimes that it needs.
 */

const CLANG = "packed/clang-22.0.0-git20695-13/";
const C_SIGNS = [/^\s*#\s*include\s*[<"]/m, /^(int|void|long)\s+(main|solution)\s*\(/m];

/**
 * The first wins a tie.
 * @type {Record<LanguageName, Language>}
 */
export const LANGUAGES = {
  python: {
    title: "Python",
    extensions: ["py"],
    signs: [
      /^\s*def \w+\(.*:/m,
      /^(import [\w, ]+|from \w+ import .*)$/m,
      /^\s*(for|while|if) [^{;]*:$/m,
      /^\s*print\(/m,
    ],
    seconds: 8,
    runtime: "packed/pyodide-314.0.8/",
  },
  c: {
    title: "C",
    extensions: ["c"],
    signs: [...C_SIGNS, /\bsize_t board_rows|\)\s*malloc|= *[mc]alloc/],
    seconds: 2,
    runtime: CLANG,
  },
  cpp: {
    title: "C++",
    extensions: ["cpp", "cc", "cxx"],
    signs: [...C_SIGNS, /^\s*#\s*include\s*<(\w+|bits.*)>/m, /using namespace|std::/, /\b(vector|queue|pair)\s*</],
    seconds: 2,
    runtime: CLANG,
  },
  java: {
    title: "Java",
    extensions: ["java"],
    signs: [/^\s*import java\./m, /\bpublic\s+(static|class|int)\b/, /\bSystem\.(out|in)\b/, /\bint\s*\[\]/],
    seconds: 5,
  },
  javascript: {
    title: "JavaScript",
    extensions: ["js", "cjs"],
    signs: [
      /\bfunction\b\s*\w*\(/,
      /\b(const|let|var)\s+(\w+|\[.*\])\s*=/,
      /\brequire\(|\bconsole\.|\bprocess\./,
      /=>|===/,
    ],
    seconds: 8,
  },
};

export const NAMES = /** @type {LanguageName[]} */ (Object.keys(LANGUAGES));

/** @type {(fileName: string) => LanguageName | undefined} */
export const languageOfFile = (fileName) =>
  NAMES.find((name) => LANGUAGES[name].extensions.includes(fileName.toLowerCase().split(".").pop() ?? ""));

/** @type {(source: string) => LanguageName | undefined} */
export function guessLanguage(source) {
  const votes = NAMES.map((name) => LANGUAGES[name].signs.filter((sign) => sign.test(source)).length);
  const most = Math.max(...votes);
  const guess = most > 0 ? NAMES[votes.indexOf(most)] : undefined;
  // Most of what looks like C is submitted as C++, and builds as either.
  return guess === "c" && most <= C_SIGNS.length ? "cpp" : guess;
}
