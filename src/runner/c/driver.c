// Runs a submitted program, or calls its `solution(board)`. It is compiled apart, so that its headers never meet
// the submitted names.

#define _GNU_SOURCE
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { OUTPUT_LIMIT = 1 << 20, MAX_SIDE = 500, MAX_EVENTS = 8000 };

// Where a warm run's answer goes; -1 in a fresh process.
static int answer_descriptor = -1;

// What stands for a local file that is opened on this line: 'r' the board, 'o' stdout, 'w' nothing.
const char *gridjudge_path(char kind, long line) {
    char mark[32];
    snprintf(mark, sizeof mark, "%s-%ld", kind == 'r' ? "reads" : "writes", line);
    FILE *file = fopen(mark, "a");
    if (file) fclose(file);
    if (kind == 'r') return answer_descriptor < 0 ? getenv("GRIDJUDGE_INPUT") : "/dev/stdin";
#ifdef _WIN32
    if (kind == 'w') return "NUL";
#endif
    return kind == 'o' ? "/dev/stdout" : "/dev/null";
}

// Writes an item that enters or leaves a recorded queue.
void gridjudge_record(const char *kind, int line, const int *numbers, int count) {
    static int events;
    if (events > MAX_EVENTS) return;
    char text[256];
    int length = snprintf(text, sizeof text, "@%s:%d", kind, line);
    for (int at = 0; at < count; at++) length += snprintf(text + length, sizeof text - length, " %d", numbers[at]);
    fprintf(stderr, "\n%s\n", ++events > MAX_EVENTS ? "@cut" : text);
}

#if !defined(_WIN32) && !defined(__wasi__)
#include <sys/mman.h>
#include <sys/wait.h>

static int scratch_file(void) {
#ifdef MFD_CLOEXEC
    return memfd_create("gridjudge", 0);
#else
    return fileno(tmpfile());
#endif
}

static void fill(int file, const char *content, size_t length) {
    if (ftruncate(file, 0) || pwrite(file, content, length, 0) < 0 || lseek(file, 0, SEEK_SET)) _exit(1);
}

// Returns only in a child, which goes on to `main` with one board on its stdin.
__attribute__((constructor)) static void serve(void) {
    // It holds a board, and then that board's output.
    static char buffer[OUTPUT_LIMIT + 1];
    if (!getenv("GRIDJUDGE_WARM")) return;
    FILE *requests = fdopen(dup(0), "r"), *replies = fdopen(dup(1), "w");
    const int board = scratch_file(), output = scratch_file();
    dup2(board, 0);
    dup2(GRIDJUDGE_FUNCTION ? open("/dev/null", O_WRONLY) : output, 1);
    answer_descriptor = output;
    for (size_t length; fscanf(requests, "%zu", &length) == 1 && fgetc(requests) == '\n';) {
        if (length > sizeof buffer || fread(buffer, 1, length, requests) != length) break;
        fill(board, buffer, length);
        fill(output, "", 0);
        const pid_t child = fork();
        if (child == 0) return;
        int status = 1;
        waitpid(child, &status, 0);
        const ssize_t printed = pread(output, buffer, sizeof buffer, 0);
        if (printed < 0) break;
        fprintf(replies, "%d %zd\n", status != 0, printed);
        fwrite(buffer, 1, (size_t)printed, replies);
        fflush(replies);
    }
    _exit(0);
}
#endif

#if GRIDJUDGE_FUNCTION
long long gridjudge_solve(const char *cells, short rows, short cols);

int main(void) {
    static char cells[MAX_SIDE * MAX_SIDE];
    char header[32];
    short rows = 0, cols = 0;
    if (!fgets(header, sizeof header, stdin)) return 1;
    if (sscanf(header, "%hd %hd", &rows, &cols) < 2) cols = rows;
    for (int index = 0; index < rows * cols; index++) {
        cells[index] = (char)(getchar() - '0');
        getchar();
    }
    const long long answer = gridjudge_solve(cells, rows, cols);
    FILE *file = answer_descriptor < 0 ? fopen(getenv("GRIDJUDGE_ANSWER"), "w") : fdopen(answer_descriptor, "w");
    return !file || fprintf(file, "%lld\n", answer) < 0 || fclose(file) != 0;
}
#endif
