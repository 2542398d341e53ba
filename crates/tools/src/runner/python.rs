//! Python: one interpreter with a fresh namespace for each board, or failing that a `fork` for each.

use std::ffi::OsString;
use std::path::PathBuf;

use gridjudge_words::Message;

use super::program::{Program, Ways};
use super::workbench::{BuildError, BuildFault, Workbench};

/// Linux and macOS have the first. Windows has the others, but may have a stub of its Store under the first two.
const USUAL_NAMES: [&str; 3] = ["python3", "python", "py"];
/// Prints the interpreter's path, the base of the user's own packages, and their folder if it has one.
const PROBE: &str = "import site, sys; sys.version_info < (3, 7) and sys.exit(1); own = site.getusersitepackages(); \
    print('python:' + '\\t'.join([sys.executable, site.getuserbase()] + [own] * (own in sys.path)))";

pub fn build(bench: &Workbench<'_>) -> Result<Ways, BuildError> {
    let question = format!("where python is, given {:?}", bench.manner.python);
    let found = bench.launcher.once(&question, || find_interpreter(bench))?;
    let mut paths = found.split('\t');
    let (interpreter, user_base) = (paths.next().unwrap_or_default(), paths.next().unwrap_or_default());
    let libraries: Vec<PathBuf> = paths.map(PathBuf::from).collect();
    // Python reads such a file in the encoding that it names. Any other is taken as an editor would show it.
    let names_its_encoding = bench.source.lines().take(2).any(is_an_encoding_declaration);
    bench.write("source.txt", if names_its_encoding { &bench.bytes } else { bench.source.as_bytes() })?;
    let driver = bench.file("driver.py");
    let python = |step| {
        let program = bench.program(&[interpreter, &driver.to_string_lossy(), step, bench.kit.mode, &bench.path]);
        // A confined program has another home, under which Python would look.
        let program = Program { libraries: libraries.clone(), ..program }.with("PYTHONUSERBASE", user_base);
        bench.kit.python_environment.iter().fold(program, |program, (&name, &value)| program.with(name, value))
    };
    bench.compile(&python("check"), "")?;
    let fresh = Program { limits_memory: true, ..python("run") };
    let ways = if cfg!(unix) { &["namespace", "fork"][..] } else { &["namespace"] };
    Ok((fresh.clone(), ways.iter().map(|way| bench.warm(&fresh, way)).collect()))
}

/// As in PEP 263, so that `# coding test` is none.
fn is_an_encoding_declaration(line: &str) -> bool {
    line.trim_start().starts_with('#') && (line.contains("coding:") || line.contains("coding="))
}

/// What the probe prints. The interpreter's own path starts several times faster than a version manager's shim.
fn find_interpreter(bench: &Workbench<'_>) -> Result<String, Message> {
    let names = bench.manner.python.clone().map_or_else(|| USUAL_NAMES.map(OsString::from).into(), |name| vec![name]);
    let path_of = |name: &OsString| {
        // In the user's folder, where a version manager looks for its settings.
        let probe = Program::new(&[name.clone(), "-c".into(), PROBE.into()]).with("PYTHONUTF8", "1");
        Some(bench.compile(&probe, "").ok()?.output.lines().find_map(|line| line.strip_prefix("python:"))?.to_owned())
    };
    names.iter().find_map(path_of).ok_or_else(|| {
        let names = names.iter().map(|name| name.to_string_lossy()).collect::<Vec<_>>().join(", ");
        BuildFault::NoPython { names }.into()
    })
}
