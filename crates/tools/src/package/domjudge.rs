//! A package as the zip that `DOMjudge` imports. That derives no time limit and typesets no statement, so both are added.

use std::io::Write;

use flate2::Compression;
use flate2::write::DeflateEncoder;
use gridjudge_hunt::Site;
use gridjudge_kit::{Kit, SourceLanguage};
use rawzip::{CompressionMethod, ZipArchiveWriter};

/// The markup of the statements, and what stands for it in plain text.
const PLAIN: [(&str, &str); 8] = [
    (r"\problemname{", ""),
    (r"\section*{", ""),
    (r"\texttt{", ""),
    (r"\item", "-"),
    (r"\le", "≤"),
    (r"\#", "#"),
    ("$", ""),
    ("}", ""),
];

/// The package's files are at its root.
pub fn zipped(files: &[(String, String)], site: Site) -> Result<Vec<u8>, rawzip::Error> {
    let seconds = Kit::of(site).languages[&SourceLanguage::Python].seconds;
    let added =
        [("domjudge-problem.ini".into(), format!("timelimit = {seconds}\n")), ("problem.txt".into(), statement(files))];
    let mut zip = ZipArchiveWriter::new(Vec::new());
    for (name, text) in files.iter().chain(&added) {
        let (mut entry, config) = zip.new_file(name.as_str()).compression_method(CompressionMethod::DEFLATE).start()?;
        let mut writer = config.wrap(DeflateEncoder::new(&mut entry, Compression::default()));
        writer.write_all(text.as_bytes())?;
        let (encoder, descriptor) = writer.finish()?;
        encoder.finish()?;
        entry.finish(descriptor)?;
    }
    zip.finish()
}

/// In each language, one below the other.
fn statement(files: &[(String, String)]) -> String {
    let is_text = |line: &&str| ![r"\begin", r"\end", r"\ifplastex"].iter().any(|start| line.starts_with(start));
    let plain =
        |line: &str| PLAIN.iter().fold(line.to_owned(), |line, (markup, text)| line.replace(markup, text)) + "\n";
    let statements = files.iter().filter(|(name, _)| name.starts_with("problem_statement/"));
    statements.map(|(_, tex)| tex.lines().filter(is_text).map(plain).collect()).collect::<Vec<String>>().join("\n\n")
}
