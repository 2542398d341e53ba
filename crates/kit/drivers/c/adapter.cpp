// Follows the submitted code. It prefixes every name, so that it clashes with nothing.

#include <vector>

extern "C" long long gridjudge_solve(const char *gridjudge_cells, short gridjudge_rows, short gridjudge_cols) {
    // After `#define int long long`, this is the file's own `int` too.
    std::vector<std::vector<int>> gridjudge_board(gridjudge_rows);
    for (auto &gridjudge_row : gridjudge_board) {
        // With no spare room, so that a sanitizer sees a step past the end.
        gridjudge_row.reserve(gridjudge_cols);
        for (short gridjudge_col = 0; gridjudge_col < gridjudge_cols; gridjudge_col++)
            gridjudge_row.push_back(*gridjudge_cells++);
    }
    return solution(gridjudge_board);
}
