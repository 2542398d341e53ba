// As in math.h.
#pragma GCC system_header
#ifdef _LIBCPP_VERSION
#pragma push_macro("link")
#undef link
#define link gridjudge_link
#include_next <unistd.h>
#pragma pop_macro("link")
#else
#include_next <unistd.h>
#endif
