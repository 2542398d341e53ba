// Stands in for a test framework beside `solution`: its tests are compiled as functions that nothing calls.
#pragma once
#pragma GCC system_header

extern "C" bool gridjudge_mark(const char *gridjudge_kind, long gridjudge_line);
static const bool gridjudge_has_tests = gridjudge_mark("tests", 0);

struct gridjudge_check {
    template <class T> gridjudge_check operator<<(const T &) const { return {}; }
};
namespace testing {
inline void InitGoogleTest(...) {}
}

#define GRIDJUDGE_JOIN(name, line) name##line
#define GRIDJUDGE_TEST(line) inline void GRIDJUDGE_JOIN(gridjudge_test_, line)()

// Google Test.
#define TEST(...) GRIDJUDGE_TEST(__LINE__)
#define EXPECT_EQ(...) gridjudge_check()
#define ASSERT_EQ(...) gridjudge_check()
#define EXPECT_TRUE(...) gridjudge_check()
#define ASSERT_TRUE(...) gridjudge_check()
#define RUN_ALL_TESTS() 0

// Catch2 and doctest.
#define TEST_CASE(...) GRIDJUDGE_TEST(__LINE__)
#define SECTION(...)
#define CHECK(...) gridjudge_check()
#define REQUIRE(...) gridjudge_check()
