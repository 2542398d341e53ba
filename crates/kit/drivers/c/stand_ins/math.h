// libc++, which macOS has, brings this header in with nearly any other. The judges' library does not, so many right
// programs have globals of these names.
#pragma GCC system_header
#ifdef _LIBCPP_VERSION
#pragma push_macro("y0")
#undef y0
#define y0 gridjudge_y0
#pragma push_macro("y1")
#undef y1
#define y1 gridjudge_y1
#include_next <math.h>
#pragma pop_macro("y0")
#pragma pop_macro("y1")
#else
#include_next <math.h>
#endif
