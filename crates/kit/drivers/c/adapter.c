// Follows the submitted code. It includes nothing and prefixes every name, so that it clashes with nothing.

long long gridjudge_solve(const char *gridjudge_cells, short gridjudge_rows, short gridjudge_cols) {
    int **gridjudge_board = __builtin_malloc(gridjudge_rows * sizeof(int *));
    for (short gridjudge_row = 0; gridjudge_row < gridjudge_rows; gridjudge_row++) {
        gridjudge_board[gridjudge_row] = __builtin_malloc(gridjudge_cols * sizeof(int));
        for (short gridjudge_col = 0; gridjudge_col < gridjudge_cols; gridjudge_col++)
            gridjudge_board[gridjudge_row][gridjudge_col] = *gridjudge_cells++;
    }
    return solution(gridjudge_board, gridjudge_rows, gridjudge_cols);
}
