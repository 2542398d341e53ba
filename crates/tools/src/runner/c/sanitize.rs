//! What the sanitizers and the compiler's warnings can place on a line of a program that has failed.

use std::time::Duration;

use gridjudge_hunt::{Observation, Verdict};
use gridjudge_kit::Note;
use gridjudge_words::{Message, causes};

use super::compiler::Compiler;
use crate::runner::marks::{noted, quote_line};
use crate::runner::program::Program;
use crate::runner::start::SPARE_MEBIBYTES;

const SANITIZERS: &str = "-fsanitize=address,undefined";
const CHECKS: [&str; 7] =
    ["-O1", "-g", "-fno-inline", "-Wmain", "-Wreturn-type", "-Wuninitialized", "-D_GLIBCXX_ASSERTIONS"];
/// What `prelude.h` renames the file's own `main` to when the driver has one.
const OWN_MAIN: &str = "gridjudge_own_main";
/// A program that was only slow would be slower still.
const IF_SLOW: Duration = Duration::from_secs(2);

causes! {
    enum Placed {
        Memory { line: usize, code: String, kind: Message, report: String } = "fact-memory-error",
        OutOfBounds = "fact-out-of-bounds",
        Undefined = "fact-undefined",
        Uninitialised { line: usize, code: String } = "fact-uninitialised",
    }
}

pub fn explain(compiler: &Compiler<'_>, input: &str, verdict: Verdict, limit: Duration) -> Vec<Observation> {
    let bench = compiler.bench;
    let sanitized = compiler.compile(&[&CHECKS[..], &[SANITIZERS, "-fno-sanitize-recover=all"]].concat(), "checked.o");
    let Ok(warnings) = sanitized.or_else(|_| compiler.compile(&CHECKS, "checked.o")) else { return Vec::new() };
    let report = compiler.link("checked.o", &[SANITIZERS]).ok().and_then(|program| {
        let program =
            Program { is_talkative: true, mebibytes: program.mebibytes.and(Some(SPARE_MEBIBYTES)), ..program };
        let program =
            program.with("ASAN_OPTIONS", "detect_leaks=0:handle_abort=1").with("UBSAN_OPTIONS", "print_stacktrace=1");
        let limit = if verdict == Verdict::TimeLimitExceeded { IF_SLOW } else { limit };
        bench.launcher.run(&program, input, limit).ok().map(|run| run.stderr)
    });
    let line_in = |text: &str| {
        let (_, after) = text.split_once(&format!("{}:", bench.path))?;
        after.split(|mark: char| !mark.is_ascii_digit()).next()?.parse::<usize>().ok()
    };
    let code = |line| quote_line(&bench.source, line);
    let warned = |flag: &'static str| {
        let of_functions = warnings.split("In function").filter(|part| !part.contains(OWN_MAIN));
        of_functions.flat_map(str::lines).filter(move |line| line.contains(flag)).filter_map(line_in)
    };

    let mut facts = Vec::new();
    let fault = report.as_deref().and_then(first_fault);
    // Many right programs have a function whose end is never reached. Only C++'s sanitizer can tell those apart.
    let (is_checked, ran_off_at) =
        (report.is_some() && compiler.is_cpp(), fault.filter(|(words, _)| words.contains("reached the end")));
    let missing_return = match ran_off_at.and_then(|(_, rest)| line_in(rest)) {
        Some(start) => warned(Note::MissingReturn.sign()).find(|&end| end >= start).or(Some(start)),
        None => warned(Note::MissingReturn.sign()).find(|_| !is_checked && verdict != Verdict::WrongAnswer),
    };
    facts.extend(missing_return.map(|line| noted(Note::MissingReturn, &bench.source, line)));
    let uninitialised = warned("[-Wuninitialized]").next();
    facts.extend(
        uninitialised
            .map(|line| Observation::new("compiler_warning", &Placed::Uninitialised { line, code: code(line) })),
    );
    let is_void_main = |line: &&str| line.contains("return type of") && line.contains("-Wmain");
    let void_main =
        warnings.lines().filter(is_void_main).find_map(line_in).filter(|_| verdict == Verdict::RuntimeError);
    facts.extend(void_main.map(|line| noted(Note::VoidMain, &bench.source, line)));
    if let Some((words, line)) =
        fault.filter(|_| ran_off_at.is_none()).and_then(|(words, rest)| Some((words, line_in(rest)?)))
    {
        let is_a_bound =
            ["out of bounds", "buffer-", "size()", "insufficient space"].iter().any(|sign| words.contains(sign));
        let kind = if is_a_bound { Placed::OutOfBounds } else { Placed::Undefined }.into();
        facts.push(Observation::new(
            "memory_error",
            &Placed::Memory { line, code: code(line), kind, report: words.to_owned() },
        ));
    }
    facts
}

/// The tool's words for the first fault in a report, and the report from that line on.
fn first_fault(report: &str) -> Option<(&str, &str)> {
    let mut offset = 0;
    report.split_inclusive('\n').find_map(|line| {
        offset += line.len();
        let (_, words) = ["runtime error: ", "ERROR: AddressSanitizer: ", ": Assertion "]
            .iter()
            .find_map(|sign| line.split_once(sign))?;
        // Addresses differ from run to run. An abort that no check of ours caused is the program's own doing.
        let words = words.split(" on address").next()?.split(" on unknown").next()?.split(" 0x").next()?.trim_end();
        let is_own_assertion = line.contains(": Assertion ") && !line.contains("/c++/");
        (words != "ABRT" && !is_own_assertion).then(|| (words, &report[offset - line.len()..]))
    })
}
