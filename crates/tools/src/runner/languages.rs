//! Building a file in whichever language it is.

use std::time::Duration;

use gridjudge_kit::SourceLanguage;

use super::program::{Runnable, Ways};
use super::workbench::{BuildError, Workbench};
use super::{c, java, javascript, python};

pub fn runnable_of(bench: &Workbench<'_>) -> Result<Runnable, BuildError> {
    let ways = match bench.language {
        SourceLanguage::Python => python::build(bench),
        SourceLanguage::Cpp | SourceLanguage::C => c::Compiler::new(bench)?.build(),
        SourceLanguage::Java => java::build(bench),
        SourceLanguage::JavaScript => javascript::build(bench),
    };
    Ok(within_its_terms(bench, ways?))
}

pub fn within_its_terms(bench: &Workbench<'_>, (fresh, warm): Ways) -> Runnable {
    let time_limit = Duration::from_secs(bench.kit.languages[&bench.language].seconds);
    Runnable { fresh, warm, time_limit }.changed(|program| bench.as_a_run(program))
}
