// A client typed by the spec. It compiles only if each puzzle has its own shapes.

import createClient from "openapi-fetch";
import type { paths } from "./generated/api.js";

const client = createClient<paths>({ baseUrl: process.argv[2] });

const solved = await client.POST("/block-move/solve", {
  body: {
    board: [
      [0, 0],
      [0, 0],
    ],
    trace: true,
  },
});
const pivotRow: number | undefined = solved.data?.trace?.[0].a.row;
const judged = await client.POST("/candies/judge", { body: { board: ["#####", "#ORB#", "#####"], moves: ["L"] } });
const refused = await client.POST("/candies/solve", { body: { board: ["RB"], max_moves: "unlimited" } });

// @ts-expect-error A robot's position has no candy.
void solved.data?.trace?.[0].red;
// @ts-expect-error Candies have no turns.
void (judged.data?.expected.moves?.[0] === "A-CW");

console.log(JSON.stringify([solved.data?.answer, pivotRow, judged.data?.reason, refused.error?.code]));
