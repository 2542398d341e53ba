// As in math.h.
#pragma GCC system_header
#ifdef _LIBCPP_VERSION
#pragma push_macro("index")
#undef index
#define index gridjudge_index
#include_next <string.h>
#pragma pop_macro("index")
#else
#include_next <string.h>
#endif
