//! A Jupyter notebook as one Python file.

use serde_json::Value;

/// How the lines start that cannot change what a program prints. Any other magic stays, and Python then refuses the
/// file, unless the line only looked like one, as `% 11` does in the middle of an expression.
const IDLE_MAGICS: [&str; 6] =
    ["%matplotlib ", "%config InlineBackend", "%load_ext autoreload", "%autoreload ", "%pip install ", "!pip install "];

/// `None` if it is no notebook.
pub fn code_of(notebook: &str) -> Option<String> {
    let notebook: Value = serde_json::from_str(notebook).ok()?;
    // A cell's source is one text, or a list of its lines.
    let source = |cell: &Value| match &cell["source"] {
        Value::Array(lines) => lines.iter().filter_map(Value::as_str).collect(),
        whole => whole.as_str().unwrap_or_default().to_owned(),
    };
    let cells: Vec<String> =
        notebook["cells"].as_array()?.iter().filter(|cell| cell["cell_type"] == "code").map(source).collect();
    let lines = cells.iter().flat_map(|cell| cell.lines()).map(as_python);
    Some(lines.flat_map(|line| [line, "\n"]).collect())
}

fn as_python(line: &str) -> &str {
    let is_idle = line.trim_end() == "%%time" || IDLE_MAGICS.iter().any(|magic| line.starts_with(magic));
    if is_idle { "" } else { line.strip_prefix("%time ").map_or(line, str::trim_start) }
}
