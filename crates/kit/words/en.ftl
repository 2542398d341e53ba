## Building and running

build-unknown-language = { $name } has none of the extensions { $extensions }; `gridjudge stress PUZZLE -- COMMAND...` runs any program that reads the board on stdin

fact-reads-file = Line { $line } reads a local file, which the judge will not have. Remove it before you submit; here it was given the board.
fact-writes-file = Line { $line } writes to a local file, which the judge will not read. Remove it before you submit; here nothing was written.
fact-own-test = Code outside `solution` fails, or needs a test framework. It was taken for a test of your own, and only `solution` was judged. Remove it before you submit.
fact-missing-return = The compiler warns that a function can end at line { $line } with no `return`, though it should give a value. That may crash or hang; return a value, or make it `void`.
fact-needs-cpp14 = As C++17, line { $line } does not compile, so the file was built as C++14. Submit it as C++14, or mend that line. A name such as `visit` or `size` often clashes with one that C++17 added.
fact-needs-cpp20 = As C++17, line { $line } does not compile, so the file was built as C++20. Submit it as C++20, or mend that line.
fact-void-main = The compiler warns that `main`, on line { $line }, does not return `int`. Its exit code is then a matter of chance, and a judge counts any code but 0 as a runtime error. Write `int main`, and return 0.
