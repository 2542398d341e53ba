// A learner's solution to block move that makes the mistake named by $MISTAKE. It is built differently
// from gridjudge's models: a position is its top-left cell and an orientation, and turns go by side.
#include <algorithm>
#include <cstdlib>
#include <deque>
#include <string>
#include <unordered_set>
#include <vector>
using namespace std;

const char *const mistake = getenv("MISTAKE");
// Names are compared once each, since this is asked in the innermost loop.
#define IS(name) [] { static const bool answer = mistake == string(name); return answer; }()

struct Robot { int row, col, standing, time; };
const int DOWN[] = {0, 1, 0, -1}, RIGHT[] = {1, 0, -1, 0};
int side, cell_time[101][101];
bool wall[100][100];
deque<Robot> waiting;

bool clear(int row, int col) {
    if (IS("negative-rows-wrap") && row == -1) row = side - 1;
    if (IS("arrays-of-99") && max(row, col) > 98) return false;
    return min(row, col) >= 0 && max(row, col) < side && !wall[row][col];
}

unordered_set<long> seen;

long key(int row, int col, int standing) {
    if (IS("key-concatenated")) return stol("1" + to_string(row) + to_string(col) + to_string(standing));
    if (IS("key-side-less-one")) return (row * (side - 1) + col) * 2 + standing;
    if (IS("key-four-bits")) return (row << 4 | col) * 2 + standing;
    return (row * (IS("key-base-ten") ? 10 : 200) + col) * 2 + (standing && !IS("visited-ignores-orientation"));
}

// `first` and `second` are the times of the cells that the robot's two cells came from.
void visit(Robot to, int first, int second) {
    const int row = to.row + to.standing, col = to.col + !to.standing;
    if (to.row < -1 || (to.row < 0 && !IS("negative-rows-wrap")) || row >= side || col >= side) return;
    if ((IS("row-zero-out-of-bounds") && to.row == 0) || (IS("col-zero-out-of-bounds") && to.col == 0)) return;
    if (IS("infinity-is-1000") && to.time >= 1000) return;
    if (IS("queue-of-10000") && seen.size() >= 10000) return;
    if (IS("visited-per-cell") ? !(seen.insert(key(to.row, to.col, 0)).second | seen.insert(key(row, col, 0)).second)
                               : !seen.insert(key(to.row, to.col, to.standing)).second) return;
    if (IS("time-per-cell")) {
        if (first >= 0) cell_time[to.row][to.col] = first + 1;
        if (second >= 0) cell_time[row][col] = second + 1;
    }
    waiting.push_back(to);
}

void turn(Robot at, int way, int end) {
    const int row = at.row + end * at.standing, col = at.col + end * !at.standing;
    const int other_row = at.row + !end * at.standing, other_col = at.col + !end * !at.standing;
    const bool chosen = at.standing && way == 2 && end == 1, clockwise = (way == 1 || way == 2) != end;
    const int corner_way = IS("one-turn-checks-far-side") && chosen ? 0 : way;
    const bool landing = clear(row + DOWN[way], col + RIGHT[way]) || (IS("one-turn-ignores-landing") && chosen && col > 0);
    const bool corner = clear(other_row + DOWN[corner_way], other_col + RIGHT[corner_way]);
    if (IS("blocked-turn-marked-seen") && landing && !corner) seen.insert(key(row - (way == 3), col - (way == 2), !at.standing));
    if (!landing || !(corner || IS("corner-not-checked") || (IS("one-corner-not-checked") && chosen))) return;
    if (IS("turns-need-both-sides") && !clear(other_row - DOWN[way], other_col - RIGHT[way]) && at.row && at.col) return;
    if ((IS("missing-turn") && chosen) || (IS("one-pivot") && end == 1) || (IS("turns-one-way") && !clockwise)) return;
    if (IS("no-turn-into-last-row") && row + DOWN[way] == side - 1) return;
    if (IS("never-lies-down-again") && at.standing) return;
    if (IS("turns-only-when-blocked") && clear(at.row + 2 * at.standing, at.col + 2 * !at.standing)) return;
    const int up = way == 3 && !IS("upward-turn-keeps-anchor"), pivot_time = cell_time[max(row, 0)][col];
    const Robot to{row - up, col - (way == 2), !at.standing, at.time + !IS("turns-are-free")};
    way < 2 ? visit(to, -1, pivot_time) : visit(to, pivot_time, -1);
}

void expand(Robot at) {
    const int last_row = at.row + at.standing, last_col = at.col + !at.standing;
    for (int way = 0; way < (IS("only-right-and-down") ? 2 : 4); way++) {
        const int row = at.row + DOWN[way], col = at.col + RIGHT[way];
        const bool sideways = way % 2 != at.standing, was_seen = row >= 0 && col >= 0 && seen.count(key(row, col, at.standing));
        const bool first = clear(row, col) || (IS("left-slide-checks-second-cell") && way == 2 && col >= 0);
        const bool second = clear(last_row + DOWN[way], last_col + RIGHT[way]) || IS("slide-checks-first-cell");
        if (!(first && second) && IS("breaks-at-blocked-slide") && way >= 2) break;
        if (first && second && !(IS("missing-slide") && way == 3) && !(IS("no-sideways-slides") && sideways))
            visit({row, col, at.standing, at.time + 1}, cell_time[max(at.row, 0)][at.col], cell_time[max(last_row, 0)][last_col]);
        if (sideways && !(was_seen && IS("turns-skipped-with-slide"))) turn(at, way, 0), turn(at, way, 1);
    }
}

int search() {
    waiting.push_back({0, 0, 0, IS("start-counted")});
    seen.insert(key(0, 0, 0));
    if (IS("visited-per-cell")) seen.insert(key(0, 1, 0));
    if (IS("also-starts-standing") && clear(1, 0)) visit({0, 0, 1, 0}, -1, -1);
    int answer = -1;
    while (!waiting.empty()) {
        if (IS("nearest-first"))
            iter_swap(waiting.begin(), max_element(waiting.begin(), waiting.end(), [](Robot a, Robot b) { return a.row + a.col < b.row + b.col; }));
        const Robot at = IS("depth-first") ? waiting.back() : waiting.front();
        IS("depth-first") ? waiting.pop_back() : waiting.pop_front();
        const bool on_goal = IS("goal-is-last-square") ? min(at.row, at.col) >= side - 2 : at.row + at.col + 3 == 2 * side;
        if (on_goal && !(IS("one-goal-orientation") && at.standing)) {
            answer = IS("time-per-cell") ? cell_time[side - 1][side - 1] : at.time;
            if (!IS("later-goal-orientation")) break;
        }
        expand(at);
    }
    return IS("distance-overflows-byte") ? answer % 256 : IS("signed-byte-times") ? static_cast<signed char>(answer) : answer;
}

int solution(vector<vector<int>> board) {
    side = board.size();
    for (int row = 0; row < side; row++)
        for (int col = 0; col < side; col++) wall[row][col] = IS("board-transposed") ? board[col][row] : board[row][col];
    return search();
}
