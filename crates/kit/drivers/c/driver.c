// Runs a submitted program, or calls its `solution(board)`. It is compiled apart, so that its headers never meet
// the submitted names.

#define _GNU_SOURCE
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#ifdef _WIN32
#define NOWHERE "NUL"
#else
#define NOWHERE "/dev/null"
#endif

enum { MAX_SIDE = 500 };

// Where a warm run's answer goes; -1 in a fresh process.
static int answer_descriptor = -1;

// Leaves the empty file that tells what the program did, and on which line.
bool gridjudge_mark(const char *kind, long line) {
    char mark[32];
    snprintf(mark, sizeof mark, "%s-%ld", kind, line);
    FILE *file = fopen(mark, "a");
    return file && fclose(file) == 0;
}

static bool ends_with(const char *text, const char *end) {
    return strlen(text) >= strlen(end) && strcmp(text + strlen(text) - strlen(end), end) == 0;
}

static const char *board_path(void) { return answer_descriptor < 0 ? getenv("GRIDJUDGE_INPUT") : "/dev/stdin"; }

// The file to open in place of one that is named on this line: the board to read, and nothing to write.
const char *gridjudge_path(const char *name, char mode, long line) {
    if (!name || strcmp(name, board_path()) == 0 || strcmp(name, NOWHERE) == 0) return name;
    if (ends_with(name, "dev/stdin") || ends_with(name, "dev/fd/0")) return board_path();
    if (strncmp(name, "/dev/", 5) == 0) return name;
    if (getenv("GRIDJUDGE_STRICT")) return name;
    gridjudge_mark(mode == 'r' ? "reads" : "writes", line);
    return mode == 'r' ? board_path() : NOWHERE;
}

FILE *gridjudge_fopen(long line, const char *name, const char *mode) {
    return fopen(gridjudge_path(name, *mode, line), mode);
}

FILE *gridjudge_freopen(long line, const char *name, const char *mode, FILE *stream) {
    // With no name it only changes the mode, which Windows cannot do and no board needs.
    if (!name || ends_with(name, "dev/stdout")) return stream;
    const char *path = gridjudge_path(name, *mode, line);
    const bool holds_the_answer = stream == stdout && !getenv("GRIDJUDGE_STRICT");
    return holds_the_answer ? stream : freopen(path, mode, stream);
}

// Writes an item that enters or leaves a recorded queue.
void gridjudge_record(const char *kind, int line, int queue, const int *numbers, int count) {
    static int events;
    const int most = atoi(getenv("GRIDJUDGE_RECORD"));
    if (events > most) return;
    char text[256];
    int length = snprintf(text, sizeof text, "@%s:%d/%d", kind, line, queue);
    for (int at = 0; at < count; at++) length += snprintf(text + length, sizeof text - length, " %d", numbers[at]);
    fprintf(stderr, "\n%s\n", ++events > most ? "@cut" : text);
}

#if !defined(_WIN32) && !defined(__wasi__)
#include <fcntl.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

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
    if (!getenv("GRIDJUDGE_WARM")) return;
    // It holds a board, and then that board's output.
    const size_t room = (size_t)atol(getenv("GRIDJUDGE_OUTPUT_BYTES")) + 1;
    char *buffer = malloc(room);
    FILE *requests = fdopen(dup(0), "r"), *replies = fdopen(dup(1), "w");
    const int board = scratch_file(), output = scratch_file();
    dup2(board, 0);
    dup2(GRIDJUDGE_FUNCTION ? open(NOWHERE, O_WRONLY) : output, 1);
    answer_descriptor = output;
    for (size_t length; fscanf(requests, "%zu", &length) == 1 && fgetc(requests) == '\n';) {
        if (length > room || fread(buffer, 1, length, requests) != length) break;
        fill(board, buffer, length);
        fill(output, "", 0);
        const pid_t child = fork();
        if (child == 0) return;
        int status = 1;
        waitpid(child, &status, 0);
        const ssize_t printed = pread(output, buffer, room, 0);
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
