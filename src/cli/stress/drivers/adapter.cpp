// Follows the submitted code. It includes nothing and prefixes every name, so that it clashes with nothing.

template <class gridjudge_t> struct gridjudge_plain { typedef gridjudge_t gridjudge_type; };
template <class gridjudge_t> struct gridjudge_plain<gridjudge_t &> : gridjudge_plain<gridjudge_t> {};
template <class gridjudge_t> struct gridjudge_plain<const gridjudge_t> : gridjudge_plain<gridjudge_t> {};

// The board's type is deduced, since `#define int long long` changes it.
template <class gridjudge_answer, class gridjudge_parameter>
long long gridjudge_call(gridjudge_answer (*gridjudge_solution)(gridjudge_parameter), const char *gridjudge_cells,
                         short gridjudge_side) {
    typename gridjudge_plain<gridjudge_parameter>::gridjudge_type gridjudge_board(gridjudge_side);
    for (auto &gridjudge_row : gridjudge_board)
        for (short gridjudge_col = 0; gridjudge_col < gridjudge_side; gridjudge_col++)
            gridjudge_row.push_back(*gridjudge_cells++ - '0');
    return gridjudge_solution(gridjudge_board);
}

long long gridjudge_solve(const char *gridjudge_cells, short gridjudge_side) {
    return gridjudge_call(solution, gridjudge_cells, gridjudge_side);
}
