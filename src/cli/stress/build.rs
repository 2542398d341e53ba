//! Turning a submitted file into a program, once, in the temporary folder, with the user's own tools.

use std::path::Path;
use std::time::Duration;
use std::{fs, io};

use super::Failure;
use super::process::{Ending, Launcher, Program};
use crate::cli::console::Console;
use crate::cli::files;

const BUILD_LIMIT: Duration = Duration::from_mins(2);
/// How the Python and Java drivers say that the file lacks the function.
const NO_SOLUTION: i32 = 66;
const OTHER_FORM: &str = "`gridjudge stress PUZZLE -- COMMAND...` runs any program that reads the board on stdin";

/// The program, and how many times the usual time limit its language gets.
pub fn build(launcher: &Launcher, file: &Path, is_function: bool, console: Console) -> Result<(Program, u32), Failure> {
    let extension = file.extension().unwrap_or_default().to_ascii_lowercase();
    let (make, time_factor): (fn(&Workbench<'_>) -> _, _) = match extension.to_str() {
        Some("py") => (|bench| bench.python(), 3),
        Some("cpp") => (|bench| bench.cpp(), 1),
        Some("java") => (|bench| bench.java(), 2),
        _ => return Err(format!("{} is not a .py, .cpp or .java file; {OTHER_FORM}", file.display()).into()),
    };
    let source = files::read_text(file, console)?;
    let path = std::path::absolute(file)?.to_string_lossy().replace(['\n', '\r'], " ");
    let program = make(&Workbench { launcher, source, path, is_function })?;
    Ok((Program { answers_in_file: is_function, ..program }, time_factor))
}

struct Workbench<'a> {
    launcher: &'a Launcher,
    source: String,
    /// The name that the tools' messages should use. The copy that they work on has a fixed name.
    path: String,
    is_function: bool,
}

impl Workbench<'_> {
    fn write(&self, name: &str, text: &str) -> io::Result<()> {
        fs::write(self.launcher.folder().join(name), text)
    }

    fn program(&self, words: &[&str]) -> Program {
        let environment = &[("PYTHONUTF8", "1"), ("PYTHONDONTWRITEBYTECODE", "1")];
        Program { folder: Some(self.launcher.folder().to_owned()), environment, ..Program::new(words) }
    }

    fn mode(&self) -> &'static str {
        if self.is_function { "function" } else { "program" }
    }

    fn no_solution(&self) -> Failure {
        format!("{} has no `solution(board)` to call; {OTHER_FORM}", self.path).into()
    }

    /// Returns what the tool printed, or fails with its message.
    fn run_tool(&self, tool: &Program, input: &str) -> Result<String, Failure> {
        let run = self.launcher.run(tool, input, BUILD_LIMIT, std::future::pending::<()>()).map_err(|error| {
            let advice = if error.kind() == io::ErrorKind::NotFound { "; install it or put it on PATH" } else { "" };
            format!("{error}{advice}")
        })?;
        match run.ending {
            Ending::Exited(status) if status.success() => Ok(run.output),
            Ending::TimedOut => Err(format!("{} did not build within {BUILD_LIMIT:?}", self.path).into()),
            Ending::Exited(status) if status.code() == Some(NO_SOLUTION) => Err(self.no_solution()),
            _ => Err(format!("{} does not build:\n{}", self.path, run.stderr.trim_end()).into()),
        }
    }

    fn python(&self) -> Result<Program, Failure> {
        self.write("driver.py", include_str!("drivers/driver.py"))?;
        self.write("source.txt", &self.source)?;
        let driver = self.launcher.folder().join("driver.py");
        let python = if cfg!(windows) { "python" } else { "python3" };
        // In the user's folder, where a version manager looks for its settings.
        let check = Program {
            folder: None,
            ..self.program(&[python, &driver.to_string_lossy(), "check", self.mode(), &self.path])
        };
        // The interpreter itself starts several times faster than such a manager's shim.
        let interpreter = self.run_tool(&check, "")?;
        Ok(Program {
            limits_memory: true,
            ..self.program(&[interpreter.trim(), "driver.py", "run", self.mode(), &self.path])
        })
    }

    fn cpp(&self) -> Result<Program, Failure> {
        let name = self.path.replace('\\', r"\\").replace('"', r#"\""#);
        let mut source = format!("#line 1 \"{name}\"\n{}\n", self.source);
        let mut words = vec!["g++", "-O2", "-w", "-DONLINE_JUDGE", "-o", "program", "source.cpp"];
        if self.is_function {
            if !self.source.contains("solution") {
                return Err(self.no_solution());
            }
            source = format!("#define main gridjudge_own_main\n{source}\n#line 1 \"adapter.cpp\"\n");
            source += include_str!("drivers/adapter.cpp");
            self.write("driver.cpp", include_str!("drivers/driver.cpp"))?;
            words.push("driver.cpp");
        }
        self.write("source.cpp", &source)?;
        let compile = |standard| self.run_tool(&self.program(&[&words[..], &[standard]].concat()), "");
        // Each standard has names that programs written for the other use for their own.
        compile("-std=gnu++17").or_else(|first| compile("-std=gnu++20").map_err(|_| first))?;
        let built = self.launcher.folder().join("program");
        Ok(Program { limits_memory: true, ..self.program(&[&built.to_string_lossy()]) })
    }

    fn java(&self) -> Result<Program, Failure> {
        self.write("Builder.java", include_str!("drivers/Builder.java"))?;
        self.write("Driver.java", include_str!("drivers/Driver.java"))?;
        self.run_tool(&self.program(&["javac", "-d", "driver", "Builder.java", "Driver.java"]), "")?;
        let builder = self.program(&["java", "-cp", "driver", "gridjudge.Builder", self.mode()]);
        self.run_tool(&builder, &format!("{}\n{}", self.path, self.source))?;
        let classes = if cfg!(windows) { "driver;program.jar" } else { "driver:program.jar" };
        let options = ["-XX:+UseSerialGC", "-XX:-UsePerfData", "-Xss256m", "-Xmx1g", "-Dfile.encoding=UTF-8"];
        Ok(self.program(&[&["java"], &options[..], &["-cp", classes, "gridjudge.Driver", self.mode()]].concat()))
    }
}
