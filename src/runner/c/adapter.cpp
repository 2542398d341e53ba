// Follows the submitted code. It includes nothing and prefixes every name, so that it clashes with nothing.

template <class gridjudge_t> struct gridjudge_plain { typedef gridjudge_t gridjudge_type; };
template <class gridjudge_t> struct gridjudge_plain<gridjudge_t &> : gridjudge_plain<gridjudge_t> {};
template <class gridjudge_t> struct gridjudge_plain<const gridjudge_t> : gridjudge_plain<gridjudge_t> {};

// The board's type is deduced, since `#define int long long` changes it.
template <class gridjudge_answer, class gridjudge_parameter>
long long gridjudge_call(gridjudge_answer (*gridjudge_solution)(gridjudge_parameter), const char *gridjudge_cells,
                         short gridjudge_rows, short gridjudge_cols) {
    typename gridjudge_plain<gridjudge_parameter>::gridjudge_type gridjudge_board(gridjudge_rows);
    for (auto &gridjudge_row : gridjudge_board) {
        // With no spare room, so that a sanitizer sees a step past the end.
        gridjudge_row.reserve(gridjudge_cols);
        for (short gridjudge_col = 0; gridjudge_col < gridjudge_cols; gridjudge_col++)
            gridjudge_row.push_back(*gridjudge_cells++);
    }
    return gridjudge_solution(gridjudge_board);
}

extern "C" long long gridjudge_solve(const char *gridjudge_cells, short gridjudge_rows, short gridjudge_cols) {
    return gridjudge_call(solution, gridjudge_cells, gridjudge_rows, gridjudge_cols);
}
