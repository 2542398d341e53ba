// Comes before the submitted code. It includes nothing, so that it clashes with nothing.

// The judges' GCC only warns of these, where Clang and GCC 14 and later refuse them.
#if defined __clang__
#pragma clang diagnostic ignored "-Wunknown-warning-option"
#pragma clang diagnostic ignored "-Wc++11-narrowing"
#pragma clang diagnostic ignored "-Wregister"
#pragma clang diagnostic ignored "-Wreserved-user-defined-literal"
#pragma clang diagnostic ignored "-Wincompatible-function-pointer-types"
#endif
#if !defined __cplusplus && (defined __clang__ || __GNUC__ >= 14)
#pragma GCC diagnostic ignored "-Wimplicit-function-declaration"
#pragma GCC diagnostic ignored "-Wimplicit-int"
#pragma GCC diagnostic ignored "-Wincompatible-pointer-types"
#pragma GCC diagnostic ignored "-Wint-conversion"
#pragma GCC diagnostic ignored "-Wdeclaration-missing-parameter-type"
#pragma GCC diagnostic ignored "-Wreturn-mismatch"
#pragma GCC diagnostic warning "-Wreturn-type"
#endif

// The driver has the `main` that calls `solution`.
#if GRIDJUDGE_FUNCTION
#define main gridjudge_own_main
#endif
