// A client typed by the spec. It compiles only if plain values fit every request, and each puzzle has its own shapes.

import createClient from "openapi-fetch";
import type { paths } from "./generated/api.js";

const client = createClient<paths>({ baseUrl: process.argv[2] });

const cells: number[][] = [
  [0, 0],
  [0, 0],
];
const rows: string[] = ["#####", "#ORB#", "#####"];
const [ending, robotProblem, candiesProblem] = ["crashed", "60063", "13459"] as const;

const solved = await client.POST("/block-move/solve", { body: { board: cells, trace: true } });
const judged = await client.POST("/candies/judge", { body: { board: rows, moves: ["L"] } });
const refused = await client.POST("/candies/solve", { body: { board: ["RB"], max_moves: 20 } });
const pivotRow: number | undefined = solved.data?.trace?.[0].a.row;

// @ts-expect-error A robot's position has no candy.
void solved.data?.trace?.[0].red;
// @ts-expect-error Candies have no turns.
void (judged.data?.expected?.moves?.[0] === "A-CW");
// @ts-expect-error An ending is one of a list.
void (() => client.POST("/candies/judge", { body: { board: rows, ending: "timeout" } }));

const open: number[][] = Array.from({ length: 5 }, () => [0, 0, 0, 0, 0]);
const robotHunt = await client.POST("/block-move/stress", { body: { board: open, variant: robotProblem } });
const candiesHunt = await client.POST("/candies/stress", { body: { board: rows, variant: candiesProblem } });
const robotSuite = await client.POST("/block-move/suite", { body: { seed: 7 } });
const candiesSuite = await client.POST("/candies/suite", { body: { variant: candiesProblem } });
const runs = Array.from({ length: 100 }, () => ({ output: "1" }));
const others = await Promise.all([
  client.POST("/block-move/judge", { body: { board: cells, moves: ["B-CCW"] } }),
  client.POST("/block-move/hint", { body: { board: cells, moves: ["B-CCW"] } }),
  client.POST("/block-move/solve/batch", { body: { cases: [{ board: cells }] } }),
  client.POST("/block-move/judge/batch", { body: { cases: [{ board: cells, ending, variant: robotProblem }] } }),
  client.POST("/block-move/stress", { body: { state: robotHunt.data?.state, runs: [{ ending }] } }),
  client.POST("/block-move/generate", { body: { seed: 1 } }),
  client.GET("/block-move/suite", { params: { query: { variant: robotSuite.data?.variant } } }),
  client.POST("/block-move/score", { body: { key: robotSuite.data?.key ?? "", runs } }),
  client.GET("/block-move/mistakes"),
  client.POST("/candies/hint", { body: { board: rows, moves: ["L"], max_moves: 20 } }),
  client.POST("/candies/solve/batch", { body: { cases: [{ board: rows, max_moves: 20 }] } }),
  client.POST("/candies/judge/batch", { body: { cases: [{ board: rows, ending, variant: candiesProblem }] } }),
  client.POST("/candies/stress", { body: { state: candiesHunt.data?.state, runs: [{ ending }] } }),
  client.POST("/candies/generate", { body: { seed: 1 } }),
  client.GET("/candies/suite", { params: { query: { variant: candiesSuite.data?.variant } } }),
  client.POST("/candies/score", { body: { key: candiesSuite.data?.key ?? "", runs } }),
  client.GET("/candies/mistakes"),
]);
const errors = others.flatMap(({ error }) => error ?? []);

console.log(JSON.stringify([solved.data?.answer, pivotRow, judged.data?.reason, refused.error?.code, errors]));
