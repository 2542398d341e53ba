// The library's own header, and then the stand-ins.
#pragma GCC system_header
#undef fopen
#undef freopen
#include_next <stdio.h>
#include "gridjudge_files.h"
