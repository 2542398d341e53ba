// Calls a submitted `solution(board)`. It is compiled apart, so that its headers never meet the submitted names.

#include <stdio.h>
#include <stdlib.h>

long long gridjudge_solve(const char *cells, short side);

int main() {
    static char cells[100 * 100];
    short side = 0;
    if (scanf("%hd", &side) != 1 || side > 100) return 1;
    for (int index = 0; index < side * side; index++)
        if (scanf(" %c", &cells[index]) != 1) return 1;
    const long long answer = gridjudge_solve(cells, side);
    FILE *file = fopen(getenv("GRIDJUDGE_ANSWER"), "w");
    return !file || fprintf(file, "%lld\n", answer) < 0 || fclose(file) != 0;
}
