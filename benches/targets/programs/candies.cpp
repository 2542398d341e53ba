// A learner's solution to two candies that makes the mistake named by $MISTAKE. It is built differently
// from gridjudge's models: both candies roll to the wall, and then one backs off.
#include <algorithm>
#include <array>
#include <cstdlib>
#include <deque>
#include <iostream>
#include <set>
#include <string>
#include <vector>
using namespace std;

const string mistake = getenv("MISTAKE");
bool is(const char *name) { return mistake == name; }

struct Candy { int row, col, steps; };
struct State { Candy red, blue; int count; };
const int DOWN[] = {0, 0, 1, -1}, RIGHT[] = {1, -1, 0, 0};
vector<string> grid;
Candy hole;
int rows, cols;

bool same(Candy a, Candy b) { return a.row == b.row && a.col == b.col; }
int apart(Candy a, Candy b) { return abs(a.row - b.row) + abs(a.col - b.col); }

Candy roll(Candy candy, int way, bool is_blue, Candy obstacle = {-1, -1, 0}) {
    const bool sees_exit = !is("exit-only-at-rest") && !(is_blue && is("blue-rolls-over-exit"));
    for (candy.steps = 0; !(sees_exit && same(candy, hole)) && !(is("slides-six-cells") && candy.steps == 6);) {
        const Candy next{candy.row + DOWN[way], candy.col + RIGHT[way], candy.steps + 1};
        const char cell = grid[next.row][next.col];
        if (cell == '#' || (same(next, obstacle) && !same(next, hole))) break;
        if ((cell == 'R' && is("start-cells-solid")) || (cell == 'B' && (is("start-cells-solid") || is("blue-start-solid")))) break;
        candy = next;
    }
    return candy;
}

void back_off(Candy &red, Candy &blue, int way) {
    if (is("candies-overlap") || (is("overlap-when-down") && way == 2)) return;
    bool red_later = red.steps > blue.steps;
    if (is("wrong-candy-backs-off") || (is("order-flipped-left") && way == 1) || (is("order-flipped-up") && way == 3)) red_later = !red_later;
    if (is("blue-always-backs-off") || (is("distance-by-rows") && way < 2)) red_later = false;
    Candy &later = red_later || is("red-always-backs-off") ? red : blue;
    later.row -= DOWN[way], later.col -= RIGHT[way];
}

bool first_visit(Candy red, Candy blue) {
    static set<array<int, 4>> seen;
    array<int, 4> key{red.row, red.col, blue.row, blue.col};
    if (is("visited-per-candy")) return seen.insert({red.row, red.col, 0, 0}).second | seen.insert({0, 0, blue.row, blue.col}).second;
    if (is("visited-red-only")) key[2] = key[3] = 0;
    if (is("key-adds-coordinates")) key = {red.row + red.col, blue.row + blue.col, 0, 0};
    if (is("key-unordered")) key = min(key, {blue.row, blue.col, red.row, red.col});
    if (is("key-omits-blue-col")) key[3] = 0;
    if (is("key-omits-red-row")) key[0] = 0;
    if (is("key-three-bits")) key = {red.row << 9 | red.col << 6 | blue.row << 3 | blue.col, 0, 0, 0};
    if (is("key-times-rows")) key = {red.row * rows + red.col, blue.row * rows + blue.col, 0, 0};
    if (is("key-times-cols")) key = {red.col * cols + red.row, blue.col * cols + blue.row, 0, 0};
    if (is("key-in-base-rows")) key = {((red.row * rows + red.col) * rows + blue.row) * rows + blue.col, 0, 0, 0};
    if (is("key-in-base-cols")) key = {((red.row * cols + blue.row) * cols + red.col) * cols + blue.col, 0, 0, 0};
    return seen.insert(key).second;
}

const int EXHAUSTED = -2;

int search(Candy start_red, Candy start_blue) {
    const int cap = is("accepts-eleven") ? 11 : is("stops-at-nine") ? 9 : is("ignores-cap") ? 9999 : 10;
    deque<State> queue{{start_red, start_blue, 0}};
    first_visit(start_red, start_blue);
    for (int pushed = 1; !queue.empty();) {
        const State at = is("depth-first") ? queue.back() : queue.front();
        is("depth-first") ? queue.pop_back() : queue.pop_front();
        if (at.count >= cap && is("depth-first")) continue;
        if (at.count >= cap && !is("first-state-past-cap")) return -1;
        for (int way = 0; way < (is("never-up") ? 3 : is("first-tilt-sideways") && at.count == 0 ? 2 : 4); way++) {
            Candy red = roll(at.red, way, false), blue = roll(at.blue, way, true);
            if (is("fixed-candy-order")) red = roll(at.red, way, false, at.blue), blue = roll(at.blue, way, true, red);
            if (same(red, blue) && (is("red-blocks-exit") || is("exit-only-at-rest"))) back_off(red, blue, way);
            const bool red_out = same(red, hole), blue_out = same(blue, hole) && !is("blue-rolls-over-exit");
            if (red_out && blue_out && is("crashes-in-line-with-exit")) abort();
            if (blue_out && (is("gives-up-when-blue-falls") || (red_out && is("gives-up-when-both-fall")))) return -1;
            if (blue_out && is("skips-tilts-after-blue-falls")) break;
            if (blue_out && !(red_out ? is("wins-although-blue-falls") && red.steps : is("blue-falls-unnoticed"))) continue;
            if (red_out && is("loses-if-blue-in-line") && (way < 2 ? blue.row == hole.row : blue.col == hole.col)) continue;
            if (red_out) return at.count + !is("last-tilt-not-counted");
            if (blue_out) blue = {13, 1, 0};
            if (is("marks-before-backing-off") && !first_visit(red, blue)) continue;
            if (same(red, blue)) back_off(red, blue, way);
            if (is("skips-tilts-that-move-only-blue") && same(red, at.red)) continue;
            if (is("blue-must-move") && same(blue, at.blue)) continue;
            if (is("red-never-retreats") && apart(red, hole) > apart(at.red, hole) + 3) continue;
            if (is("no-state-with-candies-touching") && apart(red, blue) == 1) continue;
            if (!is("marks-before-backing-off") && !first_visit(red, blue)) continue;
            if (++pushed <= 32 || !is("queue-of-32")) queue.push_back({red, blue, at.count + 1});
        }
        if (at.count >= cap) return -1;
    }
    return EXHAUSTED;
}

int main() {
    cin >> rows >> cols;
    if (is("rows-and-columns-swapped")) swap(rows, cols);
    // Walls all round, and below them a sealed cell for a blue candy that has fallen out.
    grid.assign(15, string(15, '#'));
    Candy red{}, blue{};
    for (int row = 1; row <= rows; row++)
        for (int col = 1; col <= cols; col++) {
            char &cell = grid[row][col];
            cin >> cell;
            if (cell == 'R' || cell == 'B' || cell == 'O') (cell == 'R' ? red : cell == 'B' ? blue : hole) = {row, col, 0};
        }
    const int answer = search(red, blue);
    if (answer != EXHAUSTED) cout << answer << '\n';
    else if (!is("silent-if-exhausted")) cout << (is("zero-if-exhausted") ? 0 : -1) << '\n';
}
