// Sends the files that a program opens past the driver, which knows their names and modes only then.
#pragma GCC system_header

#ifndef GRIDJUDGE_FILES
#define GRIDJUDGE_FILES
#ifdef __cplusplus
extern "C" {
#endif
const char *gridjudge_path(const char *gridjudge_name, char gridjudge_mode, long gridjudge_line);
FILE *gridjudge_fopen(long gridjudge_line, const char *gridjudge_name, const char *gridjudge_mode);
FILE *gridjudge_freopen(long gridjudge_line, const char *gridjudge_name, const char *gridjudge_mode, FILE *);
#ifdef __cplusplus
}
namespace std {
using ::gridjudge_fopen;
using ::gridjudge_freopen;
}
#endif
#endif

#undef fopen
#undef freopen
#define fopen(...) gridjudge_fopen(__LINE__, __VA_ARGS__)
#define freopen(...) gridjudge_freopen(__LINE__, __VA_ARGS__)
