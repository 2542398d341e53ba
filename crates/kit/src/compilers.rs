//! The flags with which C and C++ are built, whichever compiler builds them.

use std::collections::BTreeMap;

use serde::Serialize;

use super::{STACK_BYTES, SourceLanguage};

#[derive(Serialize)]
pub struct Compiler {
    /// The environment variable that names it, and its name if that is not set.
    pub variable: &'static str,
    pub usual_name: &'static str,
    /// What the submitted file's copy is called.
    pub source: &'static str,
    /// Follows its text. If the file is a function, this calls it.
    pub ending: String,
    /// Each standard has names that programs written for another use for their own, so each is tried.
    pub standards: &'static [&'static str],
}

pub(super) fn compilers(is_function: bool) -> BTreeMap<SourceLanguage, Compiler> {
    // The blank line ends a last line that has a backslash.
    let ending = |adapter| if is_function { format!("\n#line 1 \"adapter\"\n{adapter}") } else { String::new() };
    let cpp = Compiler {
        variable: "CXX",
        usual_name: "g++",
        source: "source.cpp",
        ending: ending(include_str!("../drivers/c/adapter.cpp")),
        standards: &["-std=gnu++17", "-std=gnu++20", "-std=gnu++14"],
    };
    let c = Compiler {
        variable: "CC",
        usual_name: "gcc",
        source: "source.c",
        ending: ending(include_str!("../drivers/c/adapter.c")),
        standards: &["-std=gnu11", "-std=gnu2x"],
    };
    [(SourceLanguage::Cpp, cpp), (SourceLanguage::C, c)].into()
}

fn mode(is_function: bool) -> &'static str {
    if is_function { "-DGRIDJUDGE_FUNCTION=1" } else { "-DGRIDJUDGE_FUNCTION=0" }
}

/// These make `driver.o`, which sees none of the stand-ins.
pub(super) fn driver_flags(is_function: bool) -> [&'static str; 9] {
    ["-x", "c", "-O1", "-w", mode(is_function), "-c", "driver.c", "-o", "driver.o"]
}

/// The flags for a compiler that predefines the macro `when`. No compiler is given a flag that it does not know, for it
/// would mention that among the file's errors.
#[derive(Serialize)]
pub struct Flags {
    pub when: &'static str,
    pub compile: Vec<String>,
    pub link: Vec<String>,
    /// These start each block of the code with a call, from which the lines that run are told.
    pub blocks: Vec<String>,
}

pub(super) fn flags(is_function: bool, macros: &[&str]) -> Vec<Flags> {
    let words = |text: &str| text.split_whitespace().map(String::from).collect();
    let when = |when, compile: &str, link: &str| Flags {
        when,
        compile: words(compile),
        link: words(link),
        blocks: Vec::new(),
    };
    let defined = macros.iter().map(|name| format!("-D{name}")).collect::<Vec<_>>().join(" ");
    let (mode, frameworks) = (mode(is_function), if is_function { "-Iframeworks" } else { "" });
    // `-idirafter` is searched last, so the library's own `bits/stdc++.h` wins where it has one.
    let always = format!("-O2 {defined} {mode} {frameworks} -include prelude.h -Istand_ins -idirafter fallback");
    vec![
        Flags { blocks: words("-fsanitize-coverage=trace-pc"), ..when("__STDC_HOSTED__", &always, "") },
        // It would leave out each block whose running follows from that of another.
        Flags { blocks: words("-fsanitize-coverage=bb,no-prune"), ..when("__clang__", "", "") },
        // These would take a loop that does nothing for one that ends, and so turn a hang into an answer. The second
        // macro came with GCC 11.
        when("__clang__", "-fno-finite-loops", ""),
        when("__GNUC_EXECUTION_CHARSET_NAME", "-fno-finite-loops", ""),
        when("__unix__", "", "-lm -pthread"),
        // Linux raises the stack's limit for a program that is running. Elsewhere the linker sets it.
        when("__APPLE__", "", &format!("-Wl,-stack_size,{STACK_BYTES:#x}")),
        when("__MINGW32__", "", &format!("-Wl,--stack,{STACK_BYTES:#x}")),
        when("_MSC_VER", "", &format!("-Wl,/stack:{STACK_BYTES:#x}")),
    ]
}
