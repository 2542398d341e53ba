openapi: 3.1.0
info:
  title: gridjudge
  description: |-
    Solves and judges two coding-test puzzles. The content type of a request is not checked, unknown fields are refused, and null means absent. Indices count from 0, except an error's `line`. Prose is in Korean when `Accept-Language` prefers it, and otherwise in English.

    Each field has one type here, so that a client can be generated in any language. The server also takes the other forms that a field's description lists.

    Later releases may add fields, codes and reasons, and may change the wording of messages, `stats.states`, which shortest sequence comes back, the suite, and the boards that a seed gives.
  license: {name: MIT, identifier: MIT}
  version: 0.4.0
servers: [{url: .}]
security: [{}, {token: []}]
tags:
  - name: candies
    description: 'Two candies: tilt the box until red (`R`) falls out through the exit (`O`) while blue (`B`) stays in, in at most 10 tilts. `#` is a wall and `.` is free.'
  - name: block-move
    description: 'Block move: slide and turn a two-cell robot from the top left until it covers the bottom-right cell. 0 is free and 1 is a wall.'
  - {name: service, description: Health and metrics.}
paths:
  /candies/solve:
    post:
      tags: [candies]
      summary: Solve a board
      description: A body that is an object with named fields is JSON. Any other is board text, whatever its content type.
      operationId: candies_solve
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/CandiesSolveRequest'}
            example: {board: ['######', '#..RB#', '#.####', '#...O#', '######']}
          text/plain: {schema: {type: string}, example: "5 6\n######\n#..RB#\n#.####\n#...O#\n######\n"}
        required: true
      responses:
        '200':
          description: The result.
          headers:
            Server-Timing: {$ref: '#/components/headers/ServerTiming'}
            x-request-id: {$ref: '#/components/headers/RequestId'}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/CandiesSolveResponse'}
              example:
                answer: 3
                moves: [L, D, R]
                outcome: solved
                shortest: 3
                stats: {solve_us: 1.5, states: 3}
                warnings: []
        '400': {$ref: '#/components/responses/Error400'}
        '401': {$ref: '#/components/responses/Error401'}
        '408': {$ref: '#/components/responses/Error408'}
        '413': {$ref: '#/components/responses/Error413'}
        '415': {$ref: '#/components/responses/Error415'}
        '422': {$ref: '#/components/responses/Error422'}
        '500': {$ref: '#/components/responses/Error500'}
        '503': {$ref: '#/components/responses/Error503'}
  /candies/judge:
    post:
      tags: [candies]
      summary: Judge an answer, moves, or what a program printed
      description: Moves are replayed, so every shortest sequence is accepted. A wrong submission is a 200.
      operationId: candies_judge
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/CandiesJudgeRequest'}
            example: {board: ['######', '#..RB#', '#.####', '#...O#', '######'], moves: [L, D, R]}
        required: true
      responses:
        '200':
          description: The result.
          headers:
            Server-Timing: {$ref: '#/components/headers/ServerTiming'}
            x-request-id: {$ref: '#/components/headers/RequestId'}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/CandiesJudgeResponse'}
              example:
                expected:
                  answer: 3
                  moves: [L, D, R]
                  outcome: solved
                  shortest: 3
                  stats: {solve_us: 1.5, states: 3}
                  warnings: []
                failed_cell: null
                failed_move: null
                message: 'correct: the answer is 3'
                reason: null
                suspects: null
                suspects_left_out: false
                verdict: accepted
        '400': {$ref: '#/components/responses/Error400'}
        '401': {$ref: '#/components/responses/Error401'}
        '408': {$ref: '#/components/responses/Error408'}
        '413': {$ref: '#/components/responses/Error413'}
        '415': {$ref: '#/components/responses/Error415'}
        '422': {$ref: '#/components/responses/Error422'}
        '500': {$ref: '#/components/responses/Error500'}
        '503': {$ref: '#/components/responses/Error503'}
  /candies/hint:
    post:
      tags: [candies]
      summary: Show where a game stands
      description: The position after the moves played, and every legal move with the distance left, best first.
      operationId: candies_hint
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/CandiesHintRequest'}
            example: {board: ['######', '#..RB#', '#.####', '#...O#', '######'], moves: [L, D]}
        required: true
      responses:
        '200':
          description: The result.
          headers:
            Server-Timing: {$ref: '#/components/headers/ServerTiming'}
            x-request-id: {$ref: '#/components/headers/RequestId'}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/CandiesHint'}
              example:
                moves_left: 8
                options:
                  - {move: R, position: {blue: {col: 4, row: 1}, red: null}, remaining: 0, state: won}
                  - {move: D, position: {blue: {col: 2, row: 1}, red: {col: 1, row: 3}}, remaining: 1, state: playing}
                  - {move: L, position: {blue: {col: 1, row: 1}, red: {col: 1, row: 3}}, remaining: 1, state: playing}
                  - {move: U, position: {blue: {col: 2, row: 1}, red: {col: 1, row: 1}}, remaining: 2, state: playing}
                position: {blue: {col: 2, row: 1}, red: {col: 1, row: 3}}
                remaining: 1
                state: playing
        '400': {$ref: '#/components/responses/Error400'}
        '401': {$ref: '#/components/responses/Error401'}
        '408': {$ref: '#/components/responses/Error408'}
        '413': {$ref: '#/components/responses/Error413'}
        '415': {$ref: '#/components/responses/Error415'}
        '422': {$ref: '#/components/responses/Error422'}
        '500': {$ref: '#/components/responses/Error500'}
        '503': {$ref: '#/components/responses/Error503'}
  /candies/solve/batch:
    post:
      tags: [candies]
      summary: Solve many boards
      description: Results come in order. A bad case gets its own error and does not spoil the rest.
      operationId: candies_solve_batch
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/CandiesSolveBatch'}
            example: {cases: [{board: ['######', '#..RB#', '#.####', '#...O#', '######']}, {board: []}]}
        required: true
      responses:
        '200':
          description: The result.
          headers:
            Server-Timing: {$ref: '#/components/headers/ServerTiming'}
            x-request-id: {$ref: '#/components/headers/RequestId'}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/CandiesSolvedBatch'}
              example:
                results:
                  - error: null
                    id: null
                    result:
                      answer: 3
                      moves: [L, D, R]
                      outcome: solved
                      shortest: 3
                      stats: {solve_us: 1.5, states: 3}
                      warnings: []
                  - error:
                      code: invalid_board
                      detail: the board is empty; give at least one row
                      pointer: /cases/1/board
                      status: 422
                      title: Invalid board
                      type: ../../problems/invalid_board
                    id: null
                    result: null
        '400': {$ref: '#/components/responses/Error400'}
        '401': {$ref: '#/components/responses/Error401'}
        '408': {$ref: '#/components/responses/Error408'}
        '413': {$ref: '#/components/responses/Error413'}
        '415': {$ref: '#/components/responses/Error415'}
        '422': {$ref: '#/components/responses/Error422'}
        '500': {$ref: '#/components/responses/Error500'}
        '503': {$ref: '#/components/responses/Error503'}
  /candies/judge/batch:
    post:
      tags: [candies]
      summary: Judge many submissions
      description: Post a program's answers for the suite with `diagnose` for leads to its mistake, without its code.
      operationId: candies_judge_batch
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/CandiesJudgeBatch'}
            example:
              cases:
                - {board: ['######', '#..RB#', '#.####', '#...O#', '######'], moves: [L, D, R]}
                - {answer: -1, board: ['######', '#..RB#', '#.####', '#...O#', '######']}
              diagnose: true
        required: true
      responses:
        '200':
          description: The result.
          headers:
            Server-Timing: {$ref: '#/components/headers/ServerTiming'}
            x-request-id: {$ref: '#/components/headers/RequestId'}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/CandiesJudgedBatch'}
              example:
                first_failure: 1
                passed: 1
                results:
                  - error: null
                    id: null
                    result:
                      expected:
                        answer: 3
                        moves: [L, D, R]
                        outcome: solved
                        shortest: 3
                        stats: {solve_us: 1.5, states: 3}
                        warnings: []
                      failed_cell: null
                      failed_move: null
                      message: 'correct: the answer is 3'
                      reason: null
                      suspects: []
                      verdict: accepted
                  - error: null
                    id: null
                    result:
                      expected:
                        answer: 3
                        moves: [L, D, R]
                        outcome: solved
                        shortest: 3
                        stats: {solve_us: 1.5, states: 3}
                        warnings: []
                      failed_cell: null
                      failed_move: null
                      message: the answer says there is no way, but there is one of 3 moves
                      reason: missed_solution
                      suspects:
                        - description: Keeps one visited grid for each candy, so it skips new pairs made of cells seen before.
                          fix: Keep one visited set of (red, blue) pairs.
                          id: visited-per-candy
                        - description: Marks visited without one of the four coordinates, as when the rows of the array are all one shared list.
                          fix: 'Key visited on all four numbers, and make each row of the array anew: `[[0] * m] * n` repeats one row.'
                          id: visited-omits-a-coordinate
                        - description: Lets both candies come to rest on one cell.
                          fix: When they stop on one cell, move the one that travelled further back by one.
                          id: candies-overlap
                        - description: Mixes up N and M, which shows only on boards that are not square.
                          fix: The first number is the rows and the second the columns; check every loop bound.
                          id: rows-and-columns-swapped
                      verdict: wrong_answer
                suspects: []
                suspects_left_out: false
                total: 2
                verdict: wrong_answer
        '400': {$ref: '#/components/responses/Error400'}
        '401': {$ref: '#/components/responses/Error401'}
        '408': {$ref: '#/components/responses/Error408'}
        '413': {$ref: '#/components/responses/Error413'}
        '415': {$ref: '#/components/responses/Error415'}
        '422': {$ref: '#/components/responses/Error422'}
        '500': {$ref: '#/components/responses/Error500'}
        '503': {$ref: '#/components/responses/Error503'}
  /candies/stress:
    post:
      tags: [candies]
      summary: Find a board on which a program fails
      description: 'For a caller that runs the program itself: run `boards`, send `runs` with `state`, and repeat until there is a `report`. A first request with `board` tries that one alone.'
      operationId: candies_stress
      requestBody:
        content:
          application/json: {schema: {$ref: '#/components/schemas/CandiesStressRequest'}, example: {cases: 2, seed: 1}}
        required: true
      responses:
        '200':
          description: The result.
          headers:
            Server-Timing: {$ref: '#/components/headers/ServerTiming'}
            x-request-id: {$ref: '#/components/headers/RequestId'}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/CandiesStressReply'}
              example:
                boards:
                  - {board: ['#####', '#BOR#', '#####'], text: "3 5\n#####\n#BOR#\n#####\n"}
                  - {board: ['###', '#B#', '#O#', '#R#', '###'], text: "5 3\n###\n#B#\n#O#\n#R#\n###\n"}
                brief: false
                cases_run: 0
                fresh: false
                recording: null
                report: null
                stage: testing
                state: '...'
                trace: false
        '400': {$ref: '#/components/responses/Error400'}
        '401': {$ref: '#/components/responses/Error401'}
        '408': {$ref: '#/components/responses/Error408'}
        '413': {$ref: '#/components/responses/Error413'}
        '415': {$ref: '#/components/responses/Error415'}
        '422': {$ref: '#/components/responses/Error422'}
        '500': {$ref: '#/components/responses/Error500'}
        '503': {$ref: '#/components/responses/Error503'}
  /candies/generate:
    post:
      tags: [candies]
      summary: Make boards of a given size and difficulty
      description: 'Within a release, a seed gives the same boards on every machine. These are puzzles to play: most wrong programs pass them, so grade with `suite`.'
      operationId: candies_generate
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/CandiesGenerateRequest'}
            example: {cols: 6, max_shortest: 10, min_shortest: 9, rows: 6, seed: 1}
        required: true
      responses:
        '200':
          description: The result.
          headers:
            Server-Timing: {$ref: '#/components/headers/ServerTiming'}
            x-request-id: {$ref: '#/components/headers/RequestId'}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/CandiesGenerated'}
              example:
                version: 0.4.0
                cases:
                  - answer: 9
                    board: ['######', '#...##', '##.BO#', '##...#', '#R.#.#', '######']
                    shortest: 9
                    text: |
                      6 6
                      ######
                      #...##
                      ##.BO#
                      ##...#
                      #R.#.#
                      ######
                seed: 1
        '400': {$ref: '#/components/responses/Error400'}
        '401': {$ref: '#/components/responses/Error401'}
        '408': {$ref: '#/components/responses/Error408'}
        '413': {$ref: '#/components/responses/Error413'}
        '415': {$ref: '#/components/responses/Error415'}
        '422': {$ref: '#/components/responses/Error422'}
        '500': {$ref: '#/components/responses/Error500'}
        '503': {$ref: '#/components/responses/Error503'}
  /candies/suite:
    get:
      tags: [candies]
      summary: Get the test suite
      description: Boards within the original constraints, small ones first, that between them expose every known mistake. The fixed suite is public; a `seed` gives another that is as strong.
      operationId: candies_suite
      parameters:
        - name: seed
          in: query
          required: false
          schema: {type: integer, maximum: 9007199254740991, minimum: 0, format: int64}
        - {name: variant, in: query, required: false, schema: {$ref: '#/components/schemas/CandiesVariant'}}
      responses:
        '200':
          description: The result.
          headers:
            Server-Timing: {$ref: '#/components/headers/ServerTiming'}
            x-request-id: {$ref: '#/components/headers/RequestId'}
          content:
            application/json: {schema: {$ref: '#/components/schemas/CandiesSuite'}}
        '401': {$ref: '#/components/responses/Error401'}
        '422': {$ref: '#/components/responses/Error422'}
        '500': {$ref: '#/components/responses/Error500'}
        '503': {$ref: '#/components/responses/Error503'}
    post:
      tags: [candies]
      summary: Get a secret suite, and the key to score it with
      description: As GET, but the seed is not in the URL, which proxies log. With no seed, a random one is taken.
      operationId: candies_secret_suite
      requestBody:
        content:
          application/json: {schema: {$ref: '#/components/schemas/CandiesSuiteRequest'}, example: {seed: 7, variant: '15653'}}
        required: true
      responses:
        '200':
          description: The result.
          headers:
            Server-Timing: {$ref: '#/components/headers/ServerTiming'}
            x-request-id: {$ref: '#/components/headers/RequestId'}
          content:
            application/json: {schema: {$ref: '#/components/schemas/CandiesSuite'}}
        '400': {$ref: '#/components/responses/Error400'}
        '401': {$ref: '#/components/responses/Error401'}
        '408': {$ref: '#/components/responses/Error408'}
        '413': {$ref: '#/components/responses/Error413'}
        '415': {$ref: '#/components/responses/Error415'}
        '422': {$ref: '#/components/responses/Error422'}
        '500': {$ref: '#/components/responses/Error500'}
        '503': {$ref: '#/components/responses/Error503'}
  /candies/score:
    post:
      tags: [candies]
      summary: Score a program's runs on a suite
      description: The reply is safe to show a learner, and its score is the one that `gridjudge grade` gives. The example's key is the fixed suite's, and its program prints 7 every time.
      operationId: candies_score
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/ScoreRequest'}
            example:
              key: '___________2ekW-m0jFyZJBUTcH4o6Q'
              runs: [
                {output: '7'}, {output: '7'}, {output: '7'}, {output: '7'}, {output: '7'}, {output: '7'}, {output: '7'}, {output: '7'}, {output: '7'}, {output: '7'},
                {output: '7'}, {output: '7'}, {output: '7'}, {output: '7'}, {output: '7'}, {output: '7'}, {output: '7'}, {output: '7'}, {output: '7'}, {output: '7'},
                {output: '7'}, {output: '7'}, {output: '7'}, {output: '7'}, {output: '7'}, {output: '7'}, {output: '7'}, {output: '7'}, {output: '7'}, {output: '7'},
                {output: '7'}, {output: '7'}, {output: '7'}, {output: '7'}, {output: '7'}, {output: '7'}, {output: '7'}, {output: '7'}, {output: '7'}, {output: '7'},
                {output: '7'}, {output: '7'}, {output: '7'}, {output: '7'}, {output: '7'}, {output: '7'}, {output: '7'}, {output: '7'}, {output: '7'}, {output: '7'},
                {output: '7'}, {output: '7'}, {output: '7'}, {output: '7'}, {output: '7'}, {output: '7'}, {output: '7'}, {output: '7'}, {output: '7'}, {output: '7'},
                {output: '7'}, {output: '7'}, {output: '7'}, {output: '7'}, {output: '7'}, {output: '7'}, {output: '7'}, {output: '7'}, {output: '7'}, {output: '7'},
                {output: '7'}, {output: '7'}, {output: '7'}, {output: '7'}, {output: '7'}, {output: '7'}, {output: '7'}, {output: '7'}, {output: '7'}, {output: '7'},
                {output: '7'}, {output: '7'}, {output: '7'}, {output: '7'}, {output: '7'}, {output: '7'}, {output: '7'}, {output: '7'}, {output: '7'}, {output: '7'},
                {output: '7'}, {output: '7'}, {output: '7'}, {output: '7'}, {output: '7'}, {output: '7'}, {output: '7'}, {output: '7'}, {output: '7'}, {output: '7'}]
        required: true
      responses:
        '200':
          description: The result.
          headers:
            Server-Timing: {$ref: '#/components/headers/ServerTiming'}
            x-request-id: {$ref: '#/components/headers/RequestId'}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Score'}
              example:
                verdict: wrong_answer
                score: 0
                passed: 9
                total: 100
                first_failure: 0
                reason: wrong_number
                groups:
                  - {id: long-ways, name: 10 tilts or more, points: 0, of: 25, passed: 0, total: 37}
                  - {id: blue-falls, name: blue falls, points: 0, of: 25, passed: 2, total: 26}
                  - {id: candies-meet, name: candies meet, points: 0, of: 25, passed: 3, total: 23}
                  - {id: basics, name: basics, points: 0, of: 25, passed: 4, total: 14}
        '400': {$ref: '#/components/responses/Error400'}
        '401': {$ref: '#/components/responses/Error401'}
        '408': {$ref: '#/components/responses/Error408'}
        '413': {$ref: '#/components/responses/Error413'}
        '415': {$ref: '#/components/responses/Error415'}
        '422': {$ref: '#/components/responses/Error422'}
        '500': {$ref: '#/components/responses/Error500'}
        '503': {$ref: '#/components/responses/Error503'}
  /candies/mistakes:
    get:
      tags: [candies]
      summary: List the known mistakes
      description: The mistakes that a diagnosis can name, each with its fix.
      operationId: candies_mistakes
      responses:
        '200':
          description: The result.
          headers:
            Server-Timing: {$ref: '#/components/headers/ServerTiming'}
            x-request-id: {$ref: '#/components/headers/RequestId'}
          content:
            application/json: {schema: {$ref: '#/components/schemas/MistakeList'}}
        '401': {$ref: '#/components/responses/Error401'}
        '422': {$ref: '#/components/responses/Error422'}
        '500': {$ref: '#/components/responses/Error500'}
        '503': {$ref: '#/components/responses/Error503'}
  /block-move/solve:
    post:
      tags: [block-move]
      summary: Solve a board
      description: A body that is an object with named fields is JSON. Any other is board text, whatever its content type.
      operationId: block_move_solve
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/BlockMoveSolveRequest'}
            example: {board: [[0, 0, 0, 1, 1], [0, 0, 0, 1, 0], [0, 1, 0, 1, 1], [1, 1, 0, 0, 1], [0, 0, 0, 0, 0]]}
          text/plain: {schema: {type: string}, example: "5\n0 0 0 1 1\n0 0 0 1 0\n0 1 0 1 1\n1 1 0 0 1\n0 0 0 0 0\n"}
        required: true
      responses:
        '200':
          description: The result.
          headers:
            Server-Timing: {$ref: '#/components/headers/ServerTiming'}
            x-request-id: {$ref: '#/components/headers/RequestId'}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/BlockMoveSolveResponse'}
              example:
                answer: 7
                moves: [B-CCW, R, D, D, D, B-CW, R]
                outcome: solved
                shortest: 7
                stats: {solve_us: 1.5, states: 10}
                warnings: []
        '400': {$ref: '#/components/responses/Error400'}
        '401': {$ref: '#/components/responses/Error401'}
        '408': {$ref: '#/components/responses/Error408'}
        '413': {$ref: '#/components/responses/Error413'}
        '415': {$ref: '#/components/responses/Error415'}
        '422': {$ref: '#/components/responses/Error422'}
        '500': {$ref: '#/components/responses/Error500'}
        '503': {$ref: '#/components/responses/Error503'}
  /block-move/judge:
    post:
      tags: [block-move]
      summary: Judge an answer, moves, or what a program printed
      description: Moves are replayed, so every shortest sequence is accepted. A wrong submission is a 200.
      operationId: block_move_judge
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/BlockMoveJudgeRequest'}
            example:
              board: [[0, 0, 0, 1, 1], [0, 0, 0, 1, 0], [0, 1, 0, 1, 1], [1, 1, 0, 0, 1], [0, 0, 0, 0, 0]]
              moves: [B-CCW, R, D, D, D, B-CW, R]
        required: true
      responses:
        '200':
          description: The result.
          headers:
            Server-Timing: {$ref: '#/components/headers/ServerTiming'}
            x-request-id: {$ref: '#/components/headers/RequestId'}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/BlockMoveJudgeResponse'}
              example:
                expected:
                  answer: 7
                  moves: [B-CCW, R, D, D, D, B-CW, R]
                  outcome: solved
                  shortest: 7
                  stats: {solve_us: 1.5, states: 10}
                  warnings: []
                failed_cell: null
                failed_move: null
                message: 'correct: the answer is 7'
                reason: null
                suspects: null
                suspects_left_out: false
                verdict: accepted
        '400': {$ref: '#/components/responses/Error400'}
        '401': {$ref: '#/components/responses/Error401'}
        '408': {$ref: '#/components/responses/Error408'}
        '413': {$ref: '#/components/responses/Error413'}
        '415': {$ref: '#/components/responses/Error415'}
        '422': {$ref: '#/components/responses/Error422'}
        '500': {$ref: '#/components/responses/Error500'}
        '503': {$ref: '#/components/responses/Error503'}
  /block-move/hint:
    post:
      tags: [block-move]
      summary: Show where a game stands
      description: The position after the moves played, and every legal move with the distance left, best first.
      operationId: block_move_hint
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/BlockMoveHintRequest'}
            example:
              board: [[0, 0, 0, 1, 1], [0, 0, 0, 1, 0], [0, 1, 0, 1, 1], [1, 1, 0, 0, 1], [0, 0, 0, 0, 0]]
              moves: [R, B-CCW]
        required: true
      responses:
        '200':
          description: The result.
          headers:
            Server-Timing: {$ref: '#/components/headers/ServerTiming'}
            x-request-id: {$ref: '#/components/headers/RequestId'}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/BlockMoveHint'}
              example:
                moves_left: null
                options:
                  - {move: D, position: {a: {col: 2, row: 1}, b: {col: 2, row: 2}}, remaining: 4, state: playing}
                  - {move: L, position: {a: {col: 1, row: 0}, b: {col: 1, row: 1}}, remaining: 6, state: playing}
                  - {move: A-CW, position: {a: {col: 1, row: 0}, b: {col: 2, row: 0}}, remaining: 6, state: playing}
                  - {move: B-CCW, position: {a: {col: 1, row: 1}, b: {col: 2, row: 1}}, remaining: 6, state: playing}
                position: {a: {col: 2, row: 0}, b: {col: 2, row: 1}}
                remaining: 5
                state: playing
        '400': {$ref: '#/components/responses/Error400'}
        '401': {$ref: '#/components/responses/Error401'}
        '408': {$ref: '#/components/responses/Error408'}
        '413': {$ref: '#/components/responses/Error413'}
        '415': {$ref: '#/components/responses/Error415'}
        '422': {$ref: '#/components/responses/Error422'}
        '500': {$ref: '#/components/responses/Error500'}
        '503': {$ref: '#/components/responses/Error503'}
  /block-move/solve/batch:
    post:
      tags: [block-move]
      summary: Solve many boards
      description: Results come in order. A bad case gets its own error and does not spoil the rest.
      operationId: block_move_solve_batch
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/BlockMoveSolveBatch'}
            example:
              cases:
                - {board: [[0, 0, 0, 1, 1], [0, 0, 0, 1, 0], [0, 1, 0, 1, 1], [1, 1, 0, 0, 1], [0, 0, 0, 0, 0]]}
                - {board: []}
        required: true
      responses:
        '200':
          description: The result.
          headers:
            Server-Timing: {$ref: '#/components/headers/ServerTiming'}
            x-request-id: {$ref: '#/components/headers/RequestId'}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/BlockMoveSolvedBatch'}
              example:
                results:
                  - error: null
                    id: null
                    result:
                      answer: 7
                      moves: [B-CCW, R, D, D, D, B-CW, R]
                      outcome: solved
                      shortest: 7
                      stats: {solve_us: 1.5, states: 10}
                      warnings: []
                  - error:
                      code: invalid_board
                      detail: the board is empty; give at least one row
                      pointer: /cases/1/board
                      status: 422
                      title: Invalid board
                      type: ../../problems/invalid_board
                    id: null
                    result: null
        '400': {$ref: '#/components/responses/Error400'}
        '401': {$ref: '#/components/responses/Error401'}
        '408': {$ref: '#/components/responses/Error408'}
        '413': {$ref: '#/components/responses/Error413'}
        '415': {$ref: '#/components/responses/Error415'}
        '422': {$ref: '#/components/responses/Error422'}
        '500': {$ref: '#/components/responses/Error500'}
        '503': {$ref: '#/components/responses/Error503'}
  /block-move/judge/batch:
    post:
      tags: [block-move]
      summary: Judge many submissions
      description: Post a program's answers for the suite with `diagnose` for leads to its mistake, without its code.
      operationId: block_move_judge_batch
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/BlockMoveJudgeBatch'}
            example:
              cases:
                - board: [[0, 0, 0, 1, 1], [0, 0, 0, 1, 0], [0, 1, 0, 1, 1], [1, 1, 0, 0, 1], [0, 0, 0, 0, 0]]
                  moves: [B-CCW, R, D, D, D, B-CW, R]
                - answer: -1
                  board: [[0, 0, 0, 1, 1], [0, 0, 0, 1, 0], [0, 1, 0, 1, 1], [1, 1, 0, 0, 1], [0, 0, 0, 0, 0]]
              diagnose: true
        required: true
      responses:
        '200':
          description: The result.
          headers:
            Server-Timing: {$ref: '#/components/headers/ServerTiming'}
            x-request-id: {$ref: '#/components/headers/RequestId'}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/BlockMoveJudgedBatch'}
              example:
                first_failure: 1
                passed: 1
                results:
                  - error: null
                    id: null
                    result:
                      expected:
                        answer: 7
                        moves: [B-CCW, R, D, D, D, B-CW, R]
                        outcome: solved
                        shortest: 7
                        stats: {solve_us: 1.5, states: 10}
                        warnings: []
                      failed_cell: null
                      failed_move: null
                      message: 'correct: the answer is 7'
                      reason: null
                      suspects: []
                      verdict: accepted
                  - error: null
                    id: null
                    result:
                      expected:
                        answer: 7
                        moves: [B-CCW, R, D, D, D, B-CW, R]
                        outcome: solved
                        shortest: 7
                        stats: {solve_us: 1.5, states: 10}
                        warnings: []
                      failed_cell: null
                      failed_move: null
                      message: the answer says there is no way, but there is one of 7 moves
                      reason: missed_solution
                      suspects:
                        - description: Marks visited by one cell, so horizontal and vertical there count as the same position.
                          fix: Add the orientation to the visited key.
                          id: visited-ignores-orientation
                        - description: Marks cells as visited, so it skips a new position whose two cells were each covered before.
                          fix: Mark positions, that is pairs of cells, not single cells.
                          id: visited-per-cell
                        - description: Never makes one of the slides, in one orientation or both.
                          fix: The robot slides in all four directions, horizontal or vertical; check the direction table.
                          id: missing-slide
                        - description: Never makes some of the moves.
                          fix: 'From every position try four slides and four turns: two pivots, each to both sides.'
                          id: missing-moves
                        - description: Marks visited without the row, as when the rows of the array are all one shared list.
                          fix: 'Make each row of the array anew: `[[0] * n] * n` repeats one row.'
                          id: visited-rows-shared
                        - description: Recognises the goal in one orientation only.
                          fix: The robot has arrived when either of its cells is the corner, horizontal or vertical.
                          id: one-goal-orientation
                      verdict: wrong_answer
                suspects:
                  - description: Marks visited by one cell, so horizontal and vertical there count as the same position.
                    explains: 1
                    failures: 1
                    fix: Add the orientation to the visited key.
                    id: visited-ignores-orientation
                  - description: Marks cells as visited, so it skips a new position whose two cells were each covered before.
                    explains: 1
                    failures: 1
                    fix: Mark positions, that is pairs of cells, not single cells.
                    id: visited-per-cell
                suspects_left_out: false
                total: 2
                verdict: wrong_answer
        '400': {$ref: '#/components/responses/Error400'}
        '401': {$ref: '#/components/responses/Error401'}
        '408': {$ref: '#/components/responses/Error408'}
        '413': {$ref: '#/components/responses/Error413'}
        '415': {$ref: '#/components/responses/Error415'}
        '422': {$ref: '#/components/responses/Error422'}
        '500': {$ref: '#/components/responses/Error500'}
        '503': {$ref: '#/components/responses/Error503'}
  /block-move/stress:
    post:
      tags: [block-move]
      summary: Find a board on which a program fails
      description: 'For a caller that runs the program itself: run `boards`, send `runs` with `state`, and repeat until there is a `report`. A first request with `board` tries that one alone.'
      operationId: block_move_stress
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/BlockMoveStressRequest'}
            example: {cases: 2, seed: 1}
        required: true
      responses:
        '200':
          description: The result.
          headers:
            Server-Timing: {$ref: '#/components/headers/ServerTiming'}
            x-request-id: {$ref: '#/components/headers/RequestId'}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/BlockMoveStressReply'}
              example:
                boards:
                  - board: [[0, 0, 0, 0, 0], [0, 0, 0, 0, 0], [0, 0, 0, 0, 0], [0, 0, 0, 0, 0], [0, 0, 0, 0, 0]]
                    text: |
                      5
                      0 0 0 0 0
                      0 0 0 0 0
                      0 0 0 0 0
                      0 0 0 0 0
                      0 0 0 0 0
                  - board: [[0, 0, 0, 0, 0], [1, 1, 1, 0, 0], [0, 0, 0, 0, 0], [0, 0, 1, 1, 1], [0, 0, 0, 0, 0]]
                    text: |
                      5
                      0 0 0 0 0
                      1 1 1 0 0
                      0 0 0 0 0
                      0 0 1 1 1
                      0 0 0 0 0
                brief: false
                cases_run: 0
                fresh: false
                recording: null
                report: null
                stage: testing
                state: '...'
                trace: false
        '400': {$ref: '#/components/responses/Error400'}
        '401': {$ref: '#/components/responses/Error401'}
        '408': {$ref: '#/components/responses/Error408'}
        '413': {$ref: '#/components/responses/Error413'}
        '415': {$ref: '#/components/responses/Error415'}
        '422': {$ref: '#/components/responses/Error422'}
        '500': {$ref: '#/components/responses/Error500'}
        '503': {$ref: '#/components/responses/Error503'}
  /block-move/generate:
    post:
      tags: [block-move]
      summary: Make boards of a given size and difficulty
      description: 'Within a release, a seed gives the same boards on every machine. These are puzzles to play: most wrong programs pass them, so grade with `suite`.'
      operationId: block_move_generate
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/BlockMoveGenerateRequest'}
            example: {cols: 6, max_shortest: 10, min_shortest: 9, rows: 6, seed: 1}
        required: true
      responses:
        '200':
          description: The result.
          headers:
            Server-Timing: {$ref: '#/components/headers/ServerTiming'}
            x-request-id: {$ref: '#/components/headers/RequestId'}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/BlockMoveGenerated'}
              example:
                version: 0.4.0
                cases:
                  - answer: 9
                    board:
                      - [0, 0, 0, 0, 0, 0]
                      - [0, 0, 0, 0, 0, 0]
                      - [0, 0, 0, 0, 0, 0]
                      - [0, 0, 0, 0, 0, 0]
                      - [0, 0, 0, 0, 0, 0]
                      - [0, 0, 0, 0, 0, 0]
                    shortest: 9
                    text: |
                      6
                      0 0 0 0 0 0
                      0 0 0 0 0 0
                      0 0 0 0 0 0
                      0 0 0 0 0 0
                      0 0 0 0 0 0
                      0 0 0 0 0 0
                seed: 1
        '400': {$ref: '#/components/responses/Error400'}
        '401': {$ref: '#/components/responses/Error401'}
        '408': {$ref: '#/components/responses/Error408'}
        '413': {$ref: '#/components/responses/Error413'}
        '415': {$ref: '#/components/responses/Error415'}
        '422': {$ref: '#/components/responses/Error422'}
        '500': {$ref: '#/components/responses/Error500'}
        '503': {$ref: '#/components/responses/Error503'}
  /block-move/suite:
    get:
      tags: [block-move]
      summary: Get the test suite
      description: Boards within the original constraints, small ones first, that between them expose every known mistake. The fixed suite is public; a `seed` gives another that is as strong.
      operationId: block_move_suite
      parameters:
        - name: seed
          in: query
          required: false
          schema: {type: integer, maximum: 9007199254740991, minimum: 0, format: int64}
        - {name: variant, in: query, required: false, schema: {$ref: '#/components/schemas/BlockMoveVariant'}}
      responses:
        '200':
          description: The result.
          headers:
            Server-Timing: {$ref: '#/components/headers/ServerTiming'}
            x-request-id: {$ref: '#/components/headers/RequestId'}
          content:
            application/json: {schema: {$ref: '#/components/schemas/BlockMoveSuite'}}
        '401': {$ref: '#/components/responses/Error401'}
        '422': {$ref: '#/components/responses/Error422'}
        '500': {$ref: '#/components/responses/Error500'}
        '503': {$ref: '#/components/responses/Error503'}
    post:
      tags: [block-move]
      summary: Get a secret suite, and the key to score it with
      description: As GET, but the seed is not in the URL, which proxies log. With no seed, a random one is taken.
      operationId: block_move_secret_suite
      requestBody:
        content:
          application/json: {schema: {$ref: '#/components/schemas/BlockMoveSuiteRequest'}, example: {seed: 7, variant: '60063'}}
        required: true
      responses:
        '200':
          description: The result.
          headers:
            Server-Timing: {$ref: '#/components/headers/ServerTiming'}
            x-request-id: {$ref: '#/components/headers/RequestId'}
          content:
            application/json: {schema: {$ref: '#/components/schemas/BlockMoveSuite'}}
        '400': {$ref: '#/components/responses/Error400'}
        '401': {$ref: '#/components/responses/Error401'}
        '408': {$ref: '#/components/responses/Error408'}
        '413': {$ref: '#/components/responses/Error413'}
        '415': {$ref: '#/components/responses/Error415'}
        '422': {$ref: '#/components/responses/Error422'}
        '500': {$ref: '#/components/responses/Error500'}
        '503': {$ref: '#/components/responses/Error503'}
  /block-move/score:
    post:
      tags: [block-move]
      summary: Score a program's runs on a suite
      description: The reply is safe to show a learner, and its score is the one that `gridjudge grade` gives. The example's key is the fixed suite's, and its program prints 7 every time.
      operationId: block_move_score
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/ScoreRequest'}
            example:
              key: '__________8tUl8sikAuejjbfZacJaLH'
              runs: [
                {output: '7'}, {output: '7'}, {output: '7'}, {output: '7'}, {output: '7'}, {output: '7'}, {output: '7'}, {output: '7'}, {output: '7'}, {output: '7'},
                {output: '7'}, {output: '7'}, {output: '7'}, {output: '7'}, {output: '7'}, {output: '7'}, {output: '7'}, {output: '7'}, {output: '7'}, {output: '7'},
                {output: '7'}, {output: '7'}, {output: '7'}, {output: '7'}, {output: '7'}, {output: '7'}, {output: '7'}, {output: '7'}, {output: '7'}, {output: '7'},
                {output: '7'}, {output: '7'}, {output: '7'}, {output: '7'}, {output: '7'}, {output: '7'}, {output: '7'}, {output: '7'}, {output: '7'}, {output: '7'},
                {output: '7'}, {output: '7'}, {output: '7'}, {output: '7'}, {output: '7'}, {output: '7'}, {output: '7'}, {output: '7'}, {output: '7'}, {output: '7'},
                {output: '7'}, {output: '7'}, {output: '7'}, {output: '7'}, {output: '7'}, {output: '7'}, {output: '7'}, {output: '7'}, {output: '7'}, {output: '7'},
                {output: '7'}, {output: '7'}, {output: '7'}, {output: '7'}, {output: '7'}, {output: '7'}, {output: '7'}, {output: '7'}, {output: '7'}, {output: '7'},
                {output: '7'}, {output: '7'}, {output: '7'}, {output: '7'}, {output: '7'}, {output: '7'}, {output: '7'}, {output: '7'}, {output: '7'}, {output: '7'},
                {output: '7'}, {output: '7'}, {output: '7'}, {output: '7'}, {output: '7'}, {output: '7'}, {output: '7'}, {output: '7'}, {output: '7'}, {output: '7'},
                {output: '7'}, {output: '7'}, {output: '7'}, {output: '7'}, {output: '7'}, {output: '7'}, {output: '7'}, {output: '7'}, {output: '7'}, {output: '7'}]
        required: true
      responses:
        '200':
          description: The result.
          headers:
            Server-Timing: {$ref: '#/components/headers/ServerTiming'}
            x-request-id: {$ref: '#/components/headers/RequestId'}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Score'}
              example:
                verdict: wrong_answer
                score: 0
                passed: 7
                total: 100
                first_failure: 1
                reason: wrong_number
                groups:
                  - {id: large-boards, name: large boards, points: 0, of: 25, passed: 0, total: 10}
                  - {id: detours, name: detours, points: 0, of: 25, passed: 0, total: 71}
                  - {id: corners, name: corners of turns, points: 0, of: 25, passed: 0, total: 5}
                  - {id: basics, name: basics, points: 0, of: 25, passed: 7, total: 14}
        '400': {$ref: '#/components/responses/Error400'}
        '401': {$ref: '#/components/responses/Error401'}
        '408': {$ref: '#/components/responses/Error408'}
        '413': {$ref: '#/components/responses/Error413'}
        '415': {$ref: '#/components/responses/Error415'}
        '422': {$ref: '#/components/responses/Error422'}
        '500': {$ref: '#/components/responses/Error500'}
        '503': {$ref: '#/components/responses/Error503'}
  /block-move/mistakes:
    get:
      tags: [block-move]
      summary: List the known mistakes
      description: The mistakes that a diagnosis can name, each with its fix.
      operationId: block_move_mistakes
      responses:
        '200':
          description: The result.
          headers:
            Server-Timing: {$ref: '#/components/headers/ServerTiming'}
            x-request-id: {$ref: '#/components/headers/RequestId'}
          content:
            application/json: {schema: {$ref: '#/components/schemas/MistakeList'}}
        '401': {$ref: '#/components/responses/Error401'}
        '422': {$ref: '#/components/responses/Error422'}
        '500': {$ref: '#/components/responses/Error500'}
        '503': {$ref: '#/components/responses/Error503'}
  /healthz:
    get:
      tags: [service]
      summary: Whether the process is alive
      operationId: healthz
      responses:
        '200': {description: The result., content: {text/plain: {schema: {type: string}}}}
      security: []
  /readyz:
    get:
      tags: [service]
      summary: 'Whether the server wants traffic: 503 once it is stopping'
      operationId: readyz
      responses:
        '200': {description: The result., content: {text/plain: {schema: {type: string}}}}
        '503': {$ref: '#/components/responses/Error503'}
      security: []
  /metrics:
    get:
      tags: [service]
      summary: Metrics for Prometheus
      operationId: metrics
      responses:
        '200':
          description: The result.
          content:
            application/openmetrics-text; version=1.0.0; charset=utf-8: {schema: {type: string}}
        '401': {$ref: '#/components/responses/Error401'}
components:
  schemas:
    BlockMoveBoard:
      type: array
      items: {type: array, items: {type: integer, maximum: 1, minimum: 0}, maxItems: 500, minItems: 1}
      maxItems: 500
      description: The rows, at most 500x500. A row may also be a string, and the board may be one string of board text.
    BlockMoveCase:
      type: object
      required: [board, text, answer, shortest]
      properties:
        board: {$ref: '#/components/schemas/BlockMoveBoard'}
        text: {type: string, description: The board as an input file.}
        answer: {type: integer, format: int64, description: What the original judge expects.}
        shortest:
          type: [integer, 'null']
          description: The fewest moves whatever the cap; null if there is no way.
          minimum: 0
    BlockMoveDeparture:
      type: object
      description: The step, on the failing board, at which the program's own search leaves the rules.
      required: [kind, from, to, move, line, message]
      properties:
        kind: {type: string, description: '`illegal_step` or `missing_step`.'}
        from: {$ref: '#/components/schemas/Place'}
        to: {$ref: '#/components/schemas/Place'}
        move: {type: [string, 'null'], description: 'The move that is missing, or that an illegal step resembles.'}
        line: {type: [integer, 'null'], description: 'In the program''s source, from 1.', minimum: 0}
        message: {type: string}
    BlockMoveGenerateRequest:
      type: object
      description: At most 1,000,000 cells in all. Without bounds, the boards are ones that the original judge calls solved.
      properties:
        cols: {type: [integer, 'null'], description: As `rows` if absent., maximum: 500, minimum: 2}
        count: {type: [integer, 'null'], description: 1 if absent., maximum: 100, minimum: 1}
        max_shortest:
          type: [integer, 'null']
          description: The most that the shortest win may take. If absent, it is the puzzle's cap, unless `min_shortest` is above that.
          minimum: 0
        min_shortest: {type: [integer, 'null'], description: The least that the shortest win may take., minimum: 0}
        rows: {type: [integer, 'null'], description: 'As `cols` if absent, or else 10.', maximum: 500, minimum: 1}
        seed:
          type: [integer, 'null']
          format: int64
          description: Random if absent.
          maximum: 9007199254740991
          minimum: 0
      additionalProperties: false
    BlockMoveGenerated:
      type: object
      required: [version, seed, cases]
      properties:
        version: {type: string, description: 'The release, within which a seed keeps its boards.'}
        seed: {type: integer, format: int64, description: Send it again for the same boards., minimum: 0}
        cases: {type: array, items: {$ref: '#/components/schemas/BlockMoveCase'}, description: All distinct.}
    BlockMoveHint:
      type: object
      required: [state, position, remaining, moves_left, options]
      properties:
        state: {$ref: '#/components/schemas/State'}
        position: {$ref: '#/components/schemas/BlockMovePosition'}
        remaining:
          type: [integer, 'null']
          description: The fewest moves still needed; null if the game cannot be won whatever the cap.
          minimum: 0
        moves_left:
          type: [integer, 'null']
          description: What the cap still allows, never below 0; null without a cap.
          minimum: 0
        options:
          type: array
          items: {$ref: '#/components/schemas/BlockMoveHintOption'}
          description: Every legal move by `remaining`, null last; none once the game is over.
    BlockMoveHintOption:
      type: object
      description: Where one move leads.
      required: [move, state, position, remaining]
      properties:
        move: {type: string, enum: [U, D, L, R, A-CW, A-CCW, B-CW, B-CCW]}
        state: {$ref: '#/components/schemas/State'}
        position: {$ref: '#/components/schemas/BlockMovePosition'}
        remaining: {type: [integer, 'null'], description: The fewest moves still needed after this one., minimum: 0}
    BlockMoveHintRequest:
      type: object
      required: [board]
      properties:
        board: {$ref: '#/components/schemas/BlockMoveBoard'}
        moves:
          type: [array, 'null']
          items: {$ref: '#/components/schemas/BlockMoveMove'}
          description: The moves played so far. One string is also taken, with or without spaces and in any case. A request has at most 500,000.
      additionalProperties: false
    BlockMoveJudgeBatch:
      type: object
      required: [cases]
      properties:
        cases: {type: array, items: {$ref: '#/components/schemas/BlockMoveJudgeCase'}, maxItems: 1000, minItems: 1}
        diagnose: {type: [boolean, 'null'], description: 'Fills `suspects`, for each case and for the whole.'}
        reveal:
          type: [boolean, 'null']
          description: If false, a verdict has only its `reason` and fixed words for that, and any wrong number is `wrong_number`. It cannot go with `diagnose`. It is true if absent.
      additionalProperties: false
    BlockMoveJudgeCase:
      type: object
      description: It needs `answer`, `moves` or both; or in their place a program's `output`, its `ending` or both.
      required: [board]
      properties:
        board: {$ref: '#/components/schemas/BlockMoveBoard'}
        answer:
          type: [integer, 'null']
          format: int64
          description: The fewest moves, or -1; for a `variant`, the number that it prints.
        moves:
          type: [array, 'null']
          items: {$ref: '#/components/schemas/BlockMoveMove'}
          description: One string is also taken, with or without spaces and in any case. A request has at most 500,000.
        output: {type: [string, 'null'], description: All that the program printed.}
        ending: {oneOf: [{$ref: '#/components/schemas/Ending'}, {type: 'null'}]}
        variant: {oneOf: [{$ref: '#/components/schemas/BlockMoveVariant'}, {type: 'null'}]}
        id: {oneOf: [{$ref: '#/components/schemas/Id'}, {type: 'null'}]}
      additionalProperties: false
    BlockMoveJudgeRequest:
      type: object
      description: It needs `answer`, `moves` or both; or in their place a program's `output`, its `ending` or both.
      required: [board]
      properties:
        board: {$ref: '#/components/schemas/BlockMoveBoard'}
        answer:
          type: [integer, 'null']
          format: int64
          description: The fewest moves, or -1; for a `variant`, the number that it prints.
        moves:
          type: [array, 'null']
          items: {$ref: '#/components/schemas/BlockMoveMove'}
          description: One string is also taken, with or without spaces and in any case. A request has at most 500,000.
        output: {type: [string, 'null'], description: All that the program printed.}
        ending: {oneOf: [{$ref: '#/components/schemas/Ending'}, {type: 'null'}]}
        variant: {oneOf: [{$ref: '#/components/schemas/BlockMoveVariant'}, {type: 'null'}]}
        trace:
          type: [boolean, 'null']
          description: Adds the positions along the submitted moves, as far as they are legal.
        diagnose: {type: [boolean, 'null'], description: Fills `suspects`.}
        reveal:
          type: [boolean, 'null']
          description: If false, a verdict has only its `reason` and fixed words for that, and any wrong number is `wrong_number`. It cannot go with `diagnose`. It is true if absent.
      additionalProperties: false
    BlockMoveJudgeResponse:
      allOf:
        - {$ref: '#/components/schemas/BlockMoveJudgement'}
        - type: object
          required: [suspects_left_out]
          properties:
            suspects_left_out:
              type: boolean
              description: The diagnosis ran out of time, so `suspects` is empty whether or not a mistake fits.
            trace:
              type: array
              items: {$ref: '#/components/schemas/BlockMovePosition'}
              description: 'With `trace`: the start, then the position after each submitted move, as far as they are legal.'
    BlockMoveJudgeResult:
      type: object
      description: Exactly one of `result` and `error` is null.
      required: [id, result, error]
      properties:
        id: {description: 'The case''s own, as it was sent, or null.'}
        result: {oneOf: [{$ref: '#/components/schemas/BlockMoveJudgement'}, {type: 'null'}]}
        error: {oneOf: [{$ref: '#/components/schemas/Problem'}, {type: 'null'}]}
    BlockMoveJudgedBatch:
      type: object
      required: [verdict, passed, total, first_failure, suspects, suspects_left_out, results]
      properties:
        verdict:
          oneOf:
            - $ref: '#/components/schemas/Verdict'
              description: '`wrong_answer` if any case is; else null if any has an error; else `accepted`.'
            - {type: 'null'}
        passed: {type: integer, minimum: 0}
        total: {type: integer, minimum: 0}
        first_failure:
          type: [integer, 'null']
          description: The index of the first case that is not accepted.
          minimum: 0
        suspects:
          type: [array, 'null']
          items: {$ref: '#/components/schemas/Lead'}
          description: 'With `diagnose`: at most three mistakes that give most of the answers, right and wrong. Leads, not proof.'
        suspects_left_out:
          type: boolean
          description: The diagnosis ran out of time, so every `suspects` is empty whether or not a mistake fits.
        results: {type: array, items: {$ref: '#/components/schemas/BlockMoveJudgeResult'}}
    BlockMoveJudgement:
      type: object
      required: [verdict, reason, message, failed_move, failed_cell, expected, suspects]
      properties:
        verdict: {$ref: '#/components/schemas/Verdict'}
        reason:
          oneOf:
            - {$ref: '#/components/schemas/Reason', description: The first reason that holds; null if accepted.}
            - {type: 'null'}
        message: {type: string, description: The verdict in words that a learner can act on.}
        failed_move: {type: [integer, 'null'], description: The index of the move at fault., minimum: 0}
        failed_cell:
          oneOf:
            - $ref: '#/components/schemas/Cell'
              description: The wall that the move hit, or the exit through which blue fell.
            - {type: 'null'}
        expected:
          oneOf: [{$ref: '#/components/schemas/BlockMoveSolution'}, {type: 'null'}]
          description: Null if `reveal` is false.
        suspects:
          type: [array, 'null']
          items: {$ref: '#/components/schemas/Mistake'}
          description: 'With `diagnose`: the known mistakes that give this wrong answer here, best fit first. Leads, not proof.'
    BlockMoveMove:
      type: string
      description: A slide, or a turn about one cell. A is the left or top cell, and B is the other.
      oneOf:
        - {const: U, description: Up.}
        - {const: D, description: Down.}
        - {const: L, description: Left.}
        - {const: R, description: Right.}
        - {const: A-CW, description: Clockwise about A.}
        - {const: A-CCW, description: Anticlockwise about A.}
        - {const: B-CW, description: Clockwise about B.}
        - {const: B-CCW, description: Anticlockwise about B.}
    BlockMovePosition:
      type: object
      description: Where the pieces are.
      required: [a, b]
      properties:
        a: {description: The left or top cell., $ref: '#/components/schemas/Cell'}
        b: {description: The right or bottom cell., $ref: '#/components/schemas/Cell'}
    BlockMoveSolution:
      type: object
      required: [answer, outcome, shortest, moves, warnings, stats]
      properties:
        answer: {type: integer, format: int64, description: 'What the original judge expects: the fewest moves, or -1.'}
        outcome: {$ref: '#/components/schemas/Outcome'}
        shortest:
          type: [integer, 'null']
          description: The fewest moves whatever the cap; null if there is no way.
          minimum: 0
        moves:
          type: [array, 'null']
          items: {$ref: '#/components/schemas/BlockMoveMove'}
          description: A shortest sequence; null unless solved.
        warnings:
          type: array
          items: {$ref: '#/components/schemas/Warning'}
          description: How the board falls outside the original constraints.
        stats: {$ref: '#/components/schemas/Stats'}
    BlockMoveSolveBatch:
      type: object
      required: [cases]
      properties:
        cases: {type: array, items: {$ref: '#/components/schemas/BlockMoveSolveCase'}, maxItems: 1000, minItems: 1}
      additionalProperties: false
    BlockMoveSolveCase:
      type: object
      required: [board]
      properties:
        board: {$ref: '#/components/schemas/BlockMoveBoard'}
        id: {oneOf: [{$ref: '#/components/schemas/Id'}, {type: 'null'}]}
      additionalProperties: false
    BlockMoveSolveRequest:
      type: object
      required: [board]
      properties:
        board: {$ref: '#/components/schemas/BlockMoveBoard'}
        trace: {type: [boolean, 'null'], description: Adds the positions along the moves.}
        echo: {type: [boolean, 'null'], description: Adds the board as it was read.}
      additionalProperties: false
    BlockMoveSolveResponse:
      allOf:
        - {$ref: '#/components/schemas/BlockMoveSolution'}
        - type: object
          properties:
            trace:
              type: [array, 'null']
              items: {$ref: '#/components/schemas/BlockMovePosition'}
              description: 'With `trace`: the start, then the position after each move; null unless solved.'
            board: {$ref: '#/components/schemas/BlockMoveBoard', description: 'With `echo`: the board as it was read.'}
            text: {type: string, description: 'With `echo`: the board as an input file.'}
    BlockMoveSolveResult:
      type: object
      description: Exactly one of `result` and `error` is null.
      required: [id, result, error]
      properties:
        id: {description: 'The case''s own, as it was sent, or null.'}
        result: {oneOf: [{$ref: '#/components/schemas/BlockMoveSolution'}, {type: 'null'}]}
        error: {oneOf: [{$ref: '#/components/schemas/Problem'}, {type: 'null'}]}
    BlockMoveSolvedBatch:
      type: object
      required: [results]
      properties:
        results: {type: array, items: {$ref: '#/components/schemas/BlockMoveSolveResult'}}
    BlockMoveStressBoard:
      type: object
      required: [board, text]
      properties:
        board: {$ref: '#/components/schemas/BlockMoveBoard'}
        text: {type: string, description: The board as an input file.}
    BlockMoveStressReply:
      type: object
      required: [state, stage, cases_run, fresh, trace, recording, brief, boards, report]
      properties:
        state:
          type: string
          description: Opaque. Send it with the runs, to any replica that was built from the same source.
        stage: {$ref: '#/components/schemas/Stage'}
        cases_run: {type: integer, description: 'The boards sought so far, up to the first failure.', minimum: 0}
        fresh: {type: boolean, description: Each of these boards needs a new process or worker.}
        trace:
          type: boolean
          description: The program's `@push`, `@pop`, `@lines` and `@time` lines are wanted in `stderr`, if it can write them.
        recording:
          oneOf:
            - $ref: '#/components/schemas/Recording'
              description: 'Which of those will be read: the first two, the third or the last.'
            - {type: 'null'}
        brief:
          type: boolean
          description: A failure is known, so a run that takes long may be stopped well before the time limit, and sent as `timed_out`.
        boards:
          type: array
          items: {$ref: '#/components/schemas/BlockMoveStressBoard'}
          description: To be run, in order. There are none once there is a report, or when the server needs another turn.
        report: {oneOf: [{$ref: '#/components/schemas/BlockMoveStressReport'}, {type: 'null'}]}
    BlockMoveStressReport:
      type: object
      description: The fields about a failure are null if none was found.
      required:
        - found
        - seed
        - cases_run
        - passed
        - verdict
        - input
        - expected
        - actual
        - message
        - stderr
        - suspects
        - observations
        - departure
        - lines
        - account
        - link
      properties:
        found: {type: boolean}
        seed: {type: integer, format: int64, minimum: 0}
        cases_run: {type: integer, description: 'The boards sought, up to the first failure.', minimum: 0}
        passed: {type: integer, description: How many of them the program got right., minimum: 0}
        verdict: {oneOf: [{$ref: '#/components/schemas/StressVerdict'}, {type: 'null'}]}
        input: {type: [string, 'null'], description: 'The failing board, shrunk, as an input file.'}
        expected: {type: [string, 'null']}
        actual: {type: [string, 'null']}
        message:
          type: [string, 'null']
          description: Why that is wrong, in words, where more is known than the verdict.
        stderr: {type: [string, 'null']}
        suspects:
          type: [array, 'null']
          items: {$ref: '#/components/schemas/Lead'}
          description: Only a mistake that an experiment confirmed.
        observations: {type: array, items: {$ref: '#/components/schemas/Observation'}}
        departure: {oneOf: [{$ref: '#/components/schemas/BlockMoveDeparture'}, {type: 'null'}]}
        lines:
          type: [array, 'null']
          items: {$ref: '#/components/schemas/RankedLine'}
          description: Up to three source lines, best first, that ran on every failing board and on far fewer of the passing ones.
        account:
          type: array
          items: {$ref: '#/components/schemas/Paragraph'}
          description: All that is said of the cause, in the order in which to show it.
        link: {type: [string, 'null'], description: The failing board as a playground fragment.}
    BlockMoveStressRequest:
      type: object
      description: The first request has any of `seed`, `cases`, `variant` and `board`. Each later one has `state` and `runs`.
      properties:
        seed:
          type: [integer, 'null']
          format: int64
          description: Random if absent.
          maximum: 9007199254740991
          minimum: 0
        cases:
          type: [integer, 'null']
          description: How many boards to seek a failure on, the suite first; 2,000 if absent.
          maximum: 1000000
          minimum: 1
        variant: {oneOf: [{$ref: '#/components/schemas/BlockMoveVariant'}, {type: 'null'}]}
        board:
          type: [array, 'null']
          items: {type: array, items: {type: integer, maximum: 1, minimum: 0}, maxItems: 500, minItems: 1}
          maxItems: 500
          description: The only board to try.
        state: {type: [string, 'null'], description: From the last reply.}
        runs:
          type: [array, 'null']
          items: {$ref: '#/components/schemas/Run'}
          description: For the last reply's boards, in order. They may be fewer; the rest are then asked again if still wanted.
          maxItems: 1000
        finish:
          type: [boolean, 'null']
          description: Seeks no further. A failure that was found is still shrunk and explained.
        cut_short:
          type: [boolean, 'null']
          description: Learns no more about a failure, for a program that is too slow to be tried on many boards.
      additionalProperties: false
    BlockMoveSuite:
      type: object
      required: [version, seed, variant, key, cases]
      properties:
        key: {type: string, description: 'For `score`. It is as secret as the seed, and good on any replica.'}
        version: {type: string, description: 'The release, within which a seed keeps its boards.'}
        seed: {type: [integer, 'null'], format: int64, description: Null for the fixed suite., minimum: 0}
        variant: {$ref: '#/components/schemas/BlockMoveVariant'}
        cases: {type: array, items: {$ref: '#/components/schemas/BlockMoveSuiteCase'}}
    BlockMoveSuiteCase:
      allOf:
        - {$ref: '#/components/schemas/BlockMoveCase'}
        - type: object
          required: [name, output, catches]
          properties:
            name: {type: string}
            output:
              type: string
              description: All that an accepted program prints, with one of the shortest sequences if the variant has them.
            catches:
              type: array
              items: {type: string}
              description: The ids of known mistakes that answer this board wrongly in the usual variant.
    BlockMoveSuiteRequest:
      type: object
      properties:
        seed: {type: [integer, 'null'], format: int64, description: Random if absent., maximum: 9007199254740991, minimum: 0}
        variant: {oneOf: [{$ref: '#/components/schemas/BlockMoveVariant'}, {type: 'null'}]}
      additionalProperties: false
    BlockMoveVariant: {type: string, description: Which problem. There is only one., const: '60063'}
    CandiesBoard:
      type: array
      items: {type: string}
      maxItems: 32
      description: The rows, at most 32x32. A row may also be a list of cells, and the board may be one string of board text.
    CandiesCase:
      type: object
      required: [board, text, answer, shortest]
      properties:
        board: {$ref: '#/components/schemas/CandiesBoard'}
        text: {type: string, description: The board as an input file.}
        answer: {type: integer, format: int64, description: What the original judge expects.}
        shortest:
          type: [integer, 'null']
          description: The fewest moves whatever the cap; null if there is no way.
          minimum: 0
    CandiesDeparture:
      type: object
      description: The step, on the failing board, at which the program's own search leaves the rules.
      required: [kind, from, to, move, line, message]
      properties:
        kind: {type: string, description: '`illegal_step` or `missing_step`.'}
        from: {$ref: '#/components/schemas/Place'}
        to: {$ref: '#/components/schemas/Place'}
        move: {type: [string, 'null'], description: 'The move that is missing, or that an illegal step resembles.'}
        line: {type: [integer, 'null'], description: 'In the program''s source, from 1.', minimum: 0}
        message: {type: string}
    CandiesGenerateRequest:
      type: object
      description: At most 1,000,000 cells in all. Without bounds, the boards are ones that the original judge calls solved.
      properties:
        cols: {type: [integer, 'null'], description: As `rows` if absent., maximum: 32, minimum: 3}
        count: {type: [integer, 'null'], description: 1 if absent., maximum: 100, minimum: 1}
        max_shortest:
          type: [integer, 'null']
          description: The most that the shortest win may take. If absent, it is the puzzle's cap, unless `min_shortest` is above that.
          minimum: 0
        min_shortest: {type: [integer, 'null'], description: The least that the shortest win may take., minimum: 0}
        rows: {type: [integer, 'null'], description: 'As `cols` if absent, or else 10.', maximum: 32, minimum: 3}
        seed:
          type: [integer, 'null']
          format: int64
          description: Random if absent.
          maximum: 9007199254740991
          minimum: 0
      additionalProperties: false
    CandiesGenerated:
      type: object
      required: [version, seed, cases]
      properties:
        version: {type: string, description: 'The release, within which a seed keeps its boards.'}
        seed: {type: integer, format: int64, description: Send it again for the same boards., minimum: 0}
        cases: {type: array, items: {$ref: '#/components/schemas/CandiesCase'}, description: All distinct.}
    CandiesHint:
      type: object
      required: [state, position, remaining, moves_left, options]
      properties:
        state: {$ref: '#/components/schemas/State'}
        position: {$ref: '#/components/schemas/CandiesPosition'}
        remaining:
          type: [integer, 'null']
          description: The fewest moves still needed; null if the game cannot be won whatever the cap.
          minimum: 0
        moves_left:
          type: [integer, 'null']
          description: What the cap still allows, never below 0; null without a cap.
          minimum: 0
        options:
          type: array
          items: {$ref: '#/components/schemas/CandiesHintOption'}
          description: Every legal move by `remaining`, null last; none once the game is over.
    CandiesHintOption:
      type: object
      description: Where one move leads.
      required: [move, state, position, remaining]
      properties:
        move: {type: string, enum: [U, D, L, R]}
        state: {$ref: '#/components/schemas/State'}
        position: {$ref: '#/components/schemas/CandiesPosition'}
        remaining: {type: [integer, 'null'], description: The fewest moves still needed after this one., minimum: 0}
    CandiesHintRequest:
      type: object
      required: [board]
      properties:
        board: {$ref: '#/components/schemas/CandiesBoard'}
        max_moves: {oneOf: [{$ref: '#/components/schemas/MaxMoves'}, {type: 'null'}]}
        moves:
          type: [array, 'null']
          items: {$ref: '#/components/schemas/CandiesMove'}
          description: The moves played so far. One string is also taken, with or without spaces and in any case. A request has at most 500,000.
      additionalProperties: false
    CandiesJudgeBatch:
      type: object
      required: [cases]
      properties:
        cases: {type: array, items: {$ref: '#/components/schemas/CandiesJudgeCase'}, maxItems: 1000, minItems: 1}
        diagnose: {type: [boolean, 'null'], description: 'Fills `suspects`, for each case and for the whole.'}
        reveal:
          type: [boolean, 'null']
          description: If false, a verdict has only its `reason` and fixed words for that, and any wrong number is `wrong_number`. It cannot go with `diagnose`. It is true if absent.
      additionalProperties: false
    CandiesJudgeCase:
      type: object
      description: It needs `answer`, `moves` or both; or in their place a program's `output`, its `ending` or both.
      required: [board]
      properties:
        board: {$ref: '#/components/schemas/CandiesBoard'}
        max_moves: {oneOf: [{$ref: '#/components/schemas/MaxMoves'}, {type: 'null'}]}
        answer:
          type: [integer, 'null']
          format: int64
          description: The fewest moves, or -1; for a `variant`, the number that it prints.
        moves:
          type: [array, 'null']
          items: {$ref: '#/components/schemas/CandiesMove'}
          description: One string is also taken, with or without spaces and in any case. A request has at most 500,000.
        output: {type: [string, 'null'], description: All that the program printed.}
        ending: {oneOf: [{$ref: '#/components/schemas/Ending'}, {type: 'null'}]}
        variant: {oneOf: [{$ref: '#/components/schemas/CandiesVariant'}, {type: 'null'}]}
        id: {oneOf: [{$ref: '#/components/schemas/Id'}, {type: 'null'}]}
      additionalProperties: false
    CandiesJudgeRequest:
      type: object
      description: It needs `answer`, `moves` or both; or in their place a program's `output`, its `ending` or both.
      required: [board]
      properties:
        board: {$ref: '#/components/schemas/CandiesBoard'}
        max_moves: {oneOf: [{$ref: '#/components/schemas/MaxMoves'}, {type: 'null'}]}
        answer:
          type: [integer, 'null']
          format: int64
          description: The fewest moves, or -1; for a `variant`, the number that it prints.
        moves:
          type: [array, 'null']
          items: {$ref: '#/components/schemas/CandiesMove'}
          description: One string is also taken, with or without spaces and in any case. A request has at most 500,000.
        output: {type: [string, 'null'], description: All that the program printed.}
        ending: {oneOf: [{$ref: '#/components/schemas/Ending'}, {type: 'null'}]}
        variant: {oneOf: [{$ref: '#/components/schemas/CandiesVariant'}, {type: 'null'}]}
        trace:
          type: [boolean, 'null']
          description: Adds the positions along the submitted moves, as far as they are legal.
        diagnose: {type: [boolean, 'null'], description: Fills `suspects`.}
        reveal:
          type: [boolean, 'null']
          description: If false, a verdict has only its `reason` and fixed words for that, and any wrong number is `wrong_number`. It cannot go with `diagnose`. It is true if absent.
      additionalProperties: false
    CandiesJudgeResponse:
      allOf:
        - {$ref: '#/components/schemas/CandiesJudgement'}
        - type: object
          required: [suspects_left_out]
          properties:
            suspects_left_out:
              type: boolean
              description: The diagnosis ran out of time, so `suspects` is empty whether or not a mistake fits.
            trace:
              type: array
              items: {$ref: '#/components/schemas/CandiesPosition'}
              description: 'With `trace`: the start, then the position after each submitted move, as far as they are legal.'
    CandiesJudgeResult:
      type: object
      description: Exactly one of `result` and `error` is null.
      required: [id, result, error]
      properties:
        id: {description: 'The case''s own, as it was sent, or null.'}
        result: {oneOf: [{$ref: '#/components/schemas/CandiesJudgement'}, {type: 'null'}]}
        error: {oneOf: [{$ref: '#/components/schemas/Problem'}, {type: 'null'}]}
    CandiesJudgedBatch:
      type: object
      required: [verdict, passed, total, first_failure, suspects, suspects_left_out, results]
      properties:
        verdict:
          oneOf:
            - $ref: '#/components/schemas/Verdict'
              description: '`wrong_answer` if any case is; else null if any has an error; else `accepted`.'
            - {type: 'null'}
        passed: {type: integer, minimum: 0}
        total: {type: integer, minimum: 0}
        first_failure:
          type: [integer, 'null']
          description: The index of the first case that is not accepted.
          minimum: 0
        suspects:
          type: [array, 'null']
          items: {$ref: '#/components/schemas/Lead'}
          description: 'With `diagnose`: at most three mistakes that give most of the answers, right and wrong. Leads, not proof.'
        suspects_left_out:
          type: boolean
          description: The diagnosis ran out of time, so every `suspects` is empty whether or not a mistake fits.
        results: {type: array, items: {$ref: '#/components/schemas/CandiesJudgeResult'}}
    CandiesJudgement:
      type: object
      required: [verdict, reason, message, failed_move, failed_cell, expected, suspects]
      properties:
        verdict: {$ref: '#/components/schemas/Verdict'}
        reason:
          oneOf:
            - {$ref: '#/components/schemas/Reason', description: The first reason that holds; null if accepted.}
            - {type: 'null'}
        message: {type: string, description: The verdict in words that a learner can act on.}
        failed_move: {type: [integer, 'null'], description: The index of the move at fault., minimum: 0}
        failed_cell:
          oneOf:
            - $ref: '#/components/schemas/Cell'
              description: The wall that the move hit, or the exit through which blue fell.
            - {type: 'null'}
        expected:
          oneOf: [{$ref: '#/components/schemas/CandiesSolution'}, {type: 'null'}]
          description: Null if `reveal` is false.
        suspects:
          type: [array, 'null']
          items: {$ref: '#/components/schemas/Mistake'}
          description: 'With `diagnose`: the known mistakes that give this wrong answer here, best fit first. Leads, not proof.'
    CandiesMove:
      type: string
      description: A tilt.
      oneOf:
        - {const: U, description: Up.}
        - {const: D, description: Down.}
        - {const: L, description: Left.}
        - {const: R, description: Right.}
    CandiesPosition:
      type: object
      description: Where the pieces are.
      required: [red, blue]
      properties:
        blue: {oneOf: [{$ref: '#/components/schemas/Cell'}, {type: 'null'}], description: Null once out.}
        red: {oneOf: [{$ref: '#/components/schemas/Cell'}, {type: 'null'}], description: Null once out.}
    CandiesSolution:
      type: object
      required: [answer, outcome, shortest, moves, warnings, stats]
      properties:
        answer: {type: integer, format: int64, description: 'What the original judge expects: the fewest moves, or -1.'}
        outcome: {$ref: '#/components/schemas/Outcome'}
        shortest:
          type: [integer, 'null']
          description: The fewest moves whatever the cap; null if there is no way.
          minimum: 0
        moves:
          type: [array, 'null']
          items: {$ref: '#/components/schemas/CandiesMove'}
          description: A shortest sequence; null unless solved.
        warnings:
          type: array
          items: {$ref: '#/components/schemas/Warning'}
          description: How the board falls outside the original constraints.
        stats: {$ref: '#/components/schemas/Stats'}
    CandiesSolveBatch:
      type: object
      required: [cases]
      properties:
        cases: {type: array, items: {$ref: '#/components/schemas/CandiesSolveCase'}, maxItems: 1000, minItems: 1}
      additionalProperties: false
    CandiesSolveCase:
      type: object
      required: [board]
      properties:
        board: {$ref: '#/components/schemas/CandiesBoard'}
        max_moves: {oneOf: [{$ref: '#/components/schemas/MaxMoves'}, {type: 'null'}]}
        id: {oneOf: [{$ref: '#/components/schemas/Id'}, {type: 'null'}]}
      additionalProperties: false
    CandiesSolveRequest:
      type: object
      required: [board]
      properties:
        board: {$ref: '#/components/schemas/CandiesBoard'}
        max_moves: {oneOf: [{$ref: '#/components/schemas/MaxMoves'}, {type: 'null'}]}
        trace: {type: [boolean, 'null'], description: Adds the positions along the moves.}
        echo: {type: [boolean, 'null'], description: Adds the board as it was read.}
      additionalProperties: false
    CandiesSolveResponse:
      allOf:
        - {$ref: '#/components/schemas/CandiesSolution'}
        - type: object
          properties:
            trace:
              type: [array, 'null']
              items: {$ref: '#/components/schemas/CandiesPosition'}
              description: 'With `trace`: the start, then the position after each move; null unless solved.'
            board: {$ref: '#/components/schemas/CandiesBoard', description: 'With `echo`: the board as it was read.'}
            text: {type: string, description: 'With `echo`: the board as an input file.'}
    CandiesSolveResult:
      type: object
      description: Exactly one of `result` and `error` is null.
      required: [id, result, error]
      properties:
        id: {description: 'The case''s own, as it was sent, or null.'}
        result: {oneOf: [{$ref: '#/components/schemas/CandiesSolution'}, {type: 'null'}]}
        error: {oneOf: [{$ref: '#/components/schemas/Problem'}, {type: 'null'}]}
    CandiesSolvedBatch:
      type: object
      required: [results]
      properties:
        results: {type: array, items: {$ref: '#/components/schemas/CandiesSolveResult'}}
    CandiesStressBoard:
      type: object
      required: [board, text]
      properties:
        board: {$ref: '#/components/schemas/CandiesBoard'}
        text: {type: string, description: The board as an input file.}
    CandiesStressReply:
      type: object
      required: [state, stage, cases_run, fresh, trace, recording, brief, boards, report]
      properties:
        state:
          type: string
          description: Opaque. Send it with the runs, to any replica that was built from the same source.
        stage: {$ref: '#/components/schemas/Stage'}
        cases_run: {type: integer, description: 'The boards sought so far, up to the first failure.', minimum: 0}
        fresh: {type: boolean, description: Each of these boards needs a new process or worker.}
        trace:
          type: boolean
          description: The program's `@push`, `@pop`, `@lines` and `@time` lines are wanted in `stderr`, if it can write them.
        recording:
          oneOf:
            - $ref: '#/components/schemas/Recording'
              description: 'Which of those will be read: the first two, the third or the last.'
            - {type: 'null'}
        brief:
          type: boolean
          description: A failure is known, so a run that takes long may be stopped well before the time limit, and sent as `timed_out`.
        boards:
          type: array
          items: {$ref: '#/components/schemas/CandiesStressBoard'}
          description: To be run, in order. There are none once there is a report, or when the server needs another turn.
        report: {oneOf: [{$ref: '#/components/schemas/CandiesStressReport'}, {type: 'null'}]}
    CandiesStressReport:
      type: object
      description: The fields about a failure are null if none was found.
      required:
        - found
        - seed
        - cases_run
        - passed
        - verdict
        - input
        - expected
        - actual
        - message
        - stderr
        - suspects
        - observations
        - departure
        - lines
        - account
        - link
      properties:
        found: {type: boolean}
        seed: {type: integer, format: int64, minimum: 0}
        cases_run: {type: integer, description: 'The boards sought, up to the first failure.', minimum: 0}
        passed: {type: integer, description: How many of them the program got right., minimum: 0}
        verdict: {oneOf: [{$ref: '#/components/schemas/StressVerdict'}, {type: 'null'}]}
        input: {type: [string, 'null'], description: 'The failing board, shrunk, as an input file.'}
        expected: {type: [string, 'null']}
        actual: {type: [string, 'null']}
        message:
          type: [string, 'null']
          description: Why that is wrong, in words, where more is known than the verdict.
        stderr: {type: [string, 'null']}
        suspects:
          type: [array, 'null']
          items: {$ref: '#/components/schemas/Lead'}
          description: Only a mistake that an experiment confirmed.
        observations: {type: array, items: {$ref: '#/components/schemas/Observation'}}
        departure: {oneOf: [{$ref: '#/components/schemas/CandiesDeparture'}, {type: 'null'}]}
        lines:
          type: [array, 'null']
          items: {$ref: '#/components/schemas/RankedLine'}
          description: Up to three source lines, best first, that ran on every failing board and on far fewer of the passing ones.
        account:
          type: array
          items: {$ref: '#/components/schemas/Paragraph'}
          description: All that is said of the cause, in the order in which to show it.
        link: {type: [string, 'null'], description: The failing board as a playground fragment.}
    CandiesStressRequest:
      type: object
      description: The first request has any of `seed`, `cases`, `variant` and `board`. Each later one has `state` and `runs`.
      properties:
        seed:
          type: [integer, 'null']
          format: int64
          description: Random if absent.
          maximum: 9007199254740991
          minimum: 0
        cases:
          type: [integer, 'null']
          description: How many boards to seek a failure on, the suite first; 2,000 if absent.
          maximum: 1000000
          minimum: 1
        variant: {oneOf: [{$ref: '#/components/schemas/CandiesVariant'}, {type: 'null'}]}
        board: {type: [array, 'null'], items: {type: string}, maxItems: 32, description: The only board to try.}
        state: {type: [string, 'null'], description: From the last reply.}
        runs:
          type: [array, 'null']
          items: {$ref: '#/components/schemas/Run'}
          description: For the last reply's boards, in order. They may be fewer; the rest are then asked again if still wanted.
          maxItems: 1000
        finish:
          type: [boolean, 'null']
          description: Seeks no further. A failure that was found is still shrunk and explained.
        cut_short:
          type: [boolean, 'null']
          description: Learns no more about a failure, for a program that is too slow to be tried on many boards.
      additionalProperties: false
    CandiesSuite:
      type: object
      required: [version, seed, variant, key, cases]
      properties:
        key: {type: string, description: 'For `score`. It is as secret as the seed, and good on any replica.'}
        version: {type: string, description: 'The release, within which a seed keeps its boards.'}
        seed: {type: [integer, 'null'], format: int64, description: Null for the fixed suite., minimum: 0}
        # Not a reference, since openapi-python-client cannot read a choice of constants in a reply.
        variant: {type: string, description: The problem that `output` is for., enum: ['13460', '13459', '15644', '15653']}
        cases: {type: array, items: {$ref: '#/components/schemas/CandiesSuiteCase'}}
    CandiesSuiteCase:
      allOf:
        - {$ref: '#/components/schemas/CandiesCase'}
        - type: object
          required: [name, output, catches]
          properties:
            name: {type: string}
            output:
              type: string
              description: All that an accepted program prints, with one of the shortest sequences if the variant has them.
            catches:
              type: array
              items: {type: string}
              description: The ids of known mistakes that answer this board wrongly in the usual variant.
    CandiesSuiteRequest:
      type: object
      properties:
        seed: {type: [integer, 'null'], format: int64, description: Random if absent., maximum: 9007199254740991, minimum: 0}
        variant: {oneOf: [{$ref: '#/components/schemas/CandiesVariant'}, {type: 'null'}]}
      additionalProperties: false
    CandiesVariant:
      type: string
      description: Which problem; the first if absent.
      oneOf:
        - {const: '13460', description: 'The fewest tilts up to 10, or -1.'}
        - {const: '13459', description: '1 if it can be won within 10 tilts, or else 0.'}
        - {const: '15644', description: 'As 13460, and then the tilts.'}
        - {const: '15653', description: 'The fewest tilts with no cap, or -1.'}
    Cell:
      type: object
      description: Counted from 0 at the top left.
      required: [row, col]
      properties:
        col: {type: integer, minimum: 0}
        row: {type: integer, minimum: 0}
    Ending:
      type: string
      description: How a run ended; `exited` if absent.
      oneOf:
        - {const: exited, description: 'By itself, with status 0.'}
        - {const: crashed, description: 'With another status, or by a signal.'}
        - {const: timed_out, description: At the time limit.}
        - {const: flooded, description: At the limit on output.}
        - {const: out_of_memory, description: At the limit on memory.}
    ErrorCode:
      type: string
      description: Later releases may add codes.
      enum:
        - malformed_json
        - unauthorized
        - not_found
        - method_not_allowed
        - request_timeout
        - precondition_failed
        - body_too_large
        - unsupported_encoding
        - range_not_satisfiable
        - invalid_request
        - invalid_board
        - board_too_large
        - unknown_move
        - illegal_move
        - too_many_cases
        - too_many_moves
        - not_generated
        - internal
        - overloaded
        - deadline_exceeded
    GroupScore:
      type: object
      description: The boards that test one rule. A board may count in two groups.
      required: [id, name, points, of, passed, total]
      properties:
        id: {type: string}
        name: {type: string}
        points: {type: integer, minimum: 0}
        of: {type: integer, description: The points that the group is worth., minimum: 0}
        passed: {type: integer, minimum: 0}
        total: {type: integer, minimum: 0}
    Id:
      type: string
      maxLength: 200
      description: The caller's own name for a case, which its result repeats. An integer is also taken.
    Lead:
      type: object
      description: A known mistake that gives exactly `explains` of the `failures` wrong answers that were weighed.
      required: [id, description, fix, explains, failures]
      properties:
        description: {type: string}
        explains: {type: integer, minimum: 0}
        failures: {type: integer, minimum: 0}
        fix: {type: string}
        id: {type: string}
    MaxMoves:
      type: integer
      minimum: 0
      description: The most moves that count as a solution; 10 if absent. The string `unlimited` is also taken.
    Mistake:
      type: object
      description: A known mistake.
      required: [id, description, fix]
      properties:
        description: {type: string}
        fix: {type: string}
        id: {type: string}
    MistakeList:
      type: object
      required: [mistakes]
      properties:
        mistakes: {type: array, items: {$ref: '#/components/schemas/Mistake'}}
    Observation:
      type: object
      description: Something that was seen of the program. Later releases may add codes.
      required: [code, message]
      properties:
        code:
          type: string
          description: |
            - `same_output`, `always_crashes`: it does the same on every board tried.
            - `reads_file`, `writes_file`: it opens a local file, which its judge will not have.
            - `own_test`: code outside `solution` failed or needed a test framework, and was passed over.
            - `other_standard`: it builds only as a version of C++ other than C++17.
            - `extra_output`: it prints the right answer among other text.
            - `wrong_among_text`: it prints other text, and the answer among it is wrong too. The first or the last number is then taken for the answer.
            - `contradicts_itself`: its answer disagrees with its own answers one tilt on.
            - `answers_capped`: it never answers above some number.
            - `other_variant`: it is right for another problem.
            - `fails_from_size`: it fails only from some side of 9 or more.
            - `fails_unless_square`: it is right on every square board tried.
            - `memory_error`, `compiler_warning`: a sanitizer or the compiler places a fault on a line.
            - `slow_line`, `time_grows`: it is too slow, and spends most of its time on one line, or was timed on two sizes.
            - `steps_right`: it queued only right steps, so the slip is in the last move, the count, the limit or the goal test.
            - `queued_first`: its queue could not be read as positions, and the message quotes the first items.
            - `no_step`: no cause was found, and the message says why no step was.
        message: {type: string}
    Outcome:
      type: string
      description: '`over_limit` can be won, but not within the cap.'
      enum: [solved, over_limit, impossible]
    Paragraph:
      type: object
      description: One paragraph on the cause of a failure.
      required: [topic, text, lines, line, positions]
      properties:
        topic:
          type: string
          description: '`illegal_step`, `missing_step`, `contradiction`, `lines`, `slow_line`, `mistake`, `fact`, `note` or `recording`. Later releases may add topics.'
        text: {type: string}
        lines:
          type: array
          items: {type: integer, minimum: 0}
          description: The lines of the program's source that it is about, from 1.
        line: {type: [integer, 'null'], description: The first of those., minimum: 0}
        positions:
          type: [array, 'null']
          items: {$ref: '#/components/schemas/Place'}
          description: 'Two positions to draw on the failing board: before a move, and after it.'
    Place:
      type: object
      description: As a position, though a program's cell may be on a wall or off the board.
      additionalProperties:
        type: [object, 'null']
        required: [row, col]
        properties:
          col: {type: integer}
          row: {type: integer}
    Problem:
      type: object
      description: An error. The fields after `detail` appear where they are known.
      required: [type, title, status, code, detail]
      properties:
        type: {type: string, description: 'A page on this server that explains the code, relative to the URL of the request.'}
        title: {type: string}
        status: {type: integer, format: int32, minimum: 0}
        code: {$ref: '#/components/schemas/ErrorCode'}
        detail: {type: string, description: What is wrong and how to mend it.}
        pointer: {type: string, description: A JSON pointer into the request.}
        row: {type: integer, description: 'The board''s row, from 0.', minimum: 0}
        col: {type: integer, description: 'The board''s column, from 0.', minimum: 0}
        line: {type: integer, description: 'The line of the board text, or of malformed JSON, from 1.', minimum: 0}
        offset:
          type: integer
          description: Where the cell at fault starts in the board text, in Unicode characters from 0.
          minimum: 0
        failed_move: {type: integer, description: 'The index of the move at fault, from 0.', minimum: 0}
        nearest:
          type: integer
          description: Of the boards that `generate` saw, the shortest win that came nearest to the bounds.
          minimum: 0
    RankedLine:
      type: object
      description: A source line, and how many of the boards it ran on.
      required: [line, in_failures, failures, in_passes, passes]
      properties:
        line: {type: integer, description: From 1., minimum: 0}
        in_failures: {type: integer, minimum: 0}
        failures: {type: integer, description: The failing boards on which lines were recorded., minimum: 0}
        in_passes: {type: integer, minimum: 0}
        passes: {type: integer, description: The passing ones., minimum: 0}
    Reason:
      type: string
      description: '`not_shortest` is a win within the cap, and `over_limit` one past it. `wrong_number` is given only where the answer is hidden. Later releases may add reasons.'
      enum:
        - illegal_move
        - blue_escaped
        - moves_after_goal
        - goal_not_reached
        - over_limit
        - not_shortest
        - count_mismatch
        - missed_solution
        - no_solution
        - too_low
        - too_high
        - unreadable_output
        - runtime_error
        - time_limit_exceeded
        - output_limit_exceeded
        - memory_limit_exceeded
        - wrong_number
    Recording: {type: string, description: What a program is to write to stderr., enum: [queue, lines, time]}
    Run:
      type: object
      description: What the program did on one board.
      properties:
        output: {type: [string, 'null'], description: 'What it printed, or for block move what `solution` returned.'}
        ending: {oneOf: [{$ref: '#/components/schemas/Ending'}, {type: 'null'}]}
        stderr: {type: [string, 'null'], description: Needed only when `fresh` or `trace` is asked for.}
        ms:
          type: [integer, 'null']
          format: int64
          description: How many milliseconds it took, in processor time if you can tell. A slow program is then tried on fewer boards after a failure.
          minimum: 0
      additionalProperties: false
    Score:
      type: object
      required: [verdict, score, passed, total, first_failure, reason, groups]
      properties:
        verdict: {$ref: '#/components/schemas/Verdict'}
        score: {type: integer, description: The sum of the groups' points., maximum: 100, minimum: 0}
        passed: {type: integer, minimum: 0}
        total: {type: integer, minimum: 0}
        first_failure: {type: [integer, 'null'], description: The index of the first run that is wrong., minimum: 0}
        reason: {oneOf: [{$ref: '#/components/schemas/Reason'}, {type: 'null'}]}
        groups: {type: array, items: {$ref: '#/components/schemas/GroupScore'}}
    ScoreRequest:
      type: object
      required: [key, runs]
      properties:
        key: {type: string, description: As `suite` gave it.}
        runs:
          type: array
          items: {$ref: '#/components/schemas/ScoredRun'}
          description: One for each board of the suite, in order.
      additionalProperties: false
    ScoredRun:
      type: object
      properties:
        output: {type: [string, 'null'], description: 'What the program printed, or for block move what `solution` returned.'}
        ending: {oneOf: [{$ref: '#/components/schemas/Ending'}, {type: 'null'}]}
      additionalProperties: false
    Stage: {type: string, description: How far a hunt has come., enum: [testing, shrinking, diagnosing, done]}
    State:
      type: string
      description: Whether a game goes on. One that has used the cap's last move without a win is `lost`.
      enum: [playing, won, lost]
    Stats:
      type: object
      required: [states, solve_us]
      properties:
        states: {type: integer, description: Positions expanded by the search., minimum: 0}
        solve_us: {type: number, format: double, description: 'The search''s time, in microseconds.'}
    StressVerdict:
      type: string
      description: How the program failed.
      enum: [wrong_answer, runtime_error, output_limit_exceeded, time_limit_exceeded, memory_limit_exceeded]
    Verdict: {type: string, enum: [accepted, wrong_answer]}
    Warning:
      type: object
      description: The board is solved all the same.
      required: [code, message]
      properties:
        code: {type: string, enum: [not_square, open_border, size_outside_original, unsolvable_in_original]}
        message: {type: string}
  responses:
    Error400:
      description: '- `malformed_json`: The body is not JSON, or was cut short.'
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
          example:
            code: malformed_json
            detail: The body is not JSON, or was cut short.
            status: 400
            title: Malformed JSON
            type: ../problems/malformed_json
    Error401:
      description: '- `unauthorized`: The server has a token, and the request does not bear it.'
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
          example:
            code: unauthorized
            detail: The server has a token, and the request does not bear it.
            status: 401
            title: Unauthorized
            type: ../problems/unauthorized
    Error408:
      description: '- `request_timeout`: The body did not arrive in time.'
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
          example:
            code: request_timeout
            detail: The body did not arrive in time.
            status: 408
            title: Request timeout
            type: ../problems/request_timeout
    Error413:
      description: '- `body_too_large`: The body is over 4 MiB.'
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
          example:
            code: body_too_large
            detail: The body is over 4 MiB.
            status: 413
            title: Body too large
            type: ../problems/body_too_large
    Error415:
      description: '- `unsupported_encoding`: The body is compressed.'
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
          example:
            code: unsupported_encoding
            detail: The body is compressed.
            status: 415
            title: Unsupported encoding
            type: ../problems/unsupported_encoding
    Error422:
      description: |-
        - `invalid_request`: A field is missing, unknown, of the wrong type or out of range.
        - `invalid_board`: The board cannot be read without guessing.
        - `board_too_large`: A side is over the puzzle's limit.
        - `unknown_move`: A move is misspelt.
        - `illegal_move`: A move played before a hint is blocked or comes after the end.
        - `too_many_cases`: A batch has over 1,000 cases.
        - `too_many_moves`: A request has over 500,000 moves in all.
        - `not_generated`: The boards asked for were not found within the budget.
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
          example:
            code: invalid_request
            detail: A field is missing, unknown, of the wrong type or out of range.
            status: 422
            title: Invalid request
            type: ../problems/invalid_request
    Error500:
      description: '- `internal`: The server has a bug; its log has the request''s id.'
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
          example:
            code: internal
            detail: The server has a bug; its log has the request's id.
            status: 500
            title: Internal error
            type: ../problems/internal
    Error503:
      description: |-
        - `overloaded`: The server is busy or stopping; try again after `Retry-After` seconds.
        - `deadline_exceeded`: The work took longer than the server allows.
      headers: {Retry-After: {schema: {type: string}, description: Seconds to wait.}}
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
          example:
            code: overloaded
            detail: The server is busy or stopping; try again after `Retry-After` seconds.
            status: 503
            title: Overloaded
            type: ../problems/overloaded
  securitySchemes: {token: {type: http, scheme: bearer}}
  headers:
    ServerTiming: {description: '`parse` and `solve`, in milliseconds.', schema: {type: string}}
    RequestId: {description: 'The request''s own id if it is plain, or else a new one.', schema: {type: string}}
