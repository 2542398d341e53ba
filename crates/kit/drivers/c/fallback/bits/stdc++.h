// Stands in for GCC's <bits/stdc++.h> where the standard library has none.
#pragma once

#include <algorithm>
#include <array>
#include <bitset>
#include <cassert>
#include <cctype>
#include <cfloat>
#include <climits>
#include <cmath>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <deque>
#include <functional>
#include <iostream>
#include <limits>
#include <list>
#include <map>
#include <numeric>
#include <queue>
#include <set>
#include <stack>
#include <string>
#include <tuple>
#include <type_traits>
#include <unordered_map>
#include <unordered_set>
#include <utility>
#include <vector>

// Few solutions use these, but their names clash with a global such as `visit`, as they do on the judge.
#include <any>
#include <optional>
#include <variant>

// These are slow to parse in a browser, which asks for them only if a build fails without them.
#ifndef GRIDJUDGE_COMMON_HEADERS
#include <charconv>
#include <chrono>
#include <cinttypes>
#include <complex>
#include <cstdarg>
#include <forward_list>
#include <fstream>
#include <iomanip>
#include <iterator>
#include <memory>
#include <random>
#include <regex>
#include <sstream>
#include <stdexcept>
#include <string_view>
#include <valarray>
#if __cplusplus >= 202002L
#include <bit>
#include <concepts>
#include <numbers>
#include <ranges>
#include <span>
#endif
#ifndef __wasi__
#include <atomic>
#include <mutex>
#include <thread>
#endif
#endif

// Solutions use this internal of GCC's. libc++ has none, or one that refuses signed numbers.
#define __gcd gridjudge_gcd
template <class T> T gridjudge_gcd(T one, T other) { return other ? gridjudge_gcd<T>(other, one % other) : one; }
namespace std {
using ::gridjudge_gcd;
}
