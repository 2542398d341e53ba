//! The source keeps its shape: imports point one way, and the catalogue has what the code asks for and no more.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

fn files_under(folder: &Path) -> Vec<PathBuf> {
    let paths = folder.read_dir().unwrap().map(|entry| entry.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { files_under(&path) } else { vec![path] }).collect()
}

/// Each file with this extension under `src`, by its path from there.
fn sources(extension: &str) -> Vec<(PathBuf, String)> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let files = files_under(&root).into_iter().filter(|path| path.extension().is_some_and(|own| own == extension));
    files.map(|path| (path.strip_prefix(&root).unwrap().to_owned(), std::fs::read_to_string(path).unwrap())).collect()
}

fn words_after<'a>(text: &'a str, start: &'a str) -> impl Iterator<Item = &'a str> {
    let ends = |mark: char| !mark.is_ascii_alphanumeric() && !"-_".contains(mark);
    text.split(start).skip(1).filter_map(move |rest| rest.split(ends).next())
}

#[test]
fn a_module_imports_only_from_those_declared_before_it() {
    let library = include_str!("../../src/lib.rs");
    let order: Vec<&str> = words_after(library, "mod ").collect();
    let rank = |name: &str| order.iter().position(|&known| known == name);
    assert!(order.len() >= 8);
    for (path, text) in sources("rs") {
        let Some(own) = rank(path.with_extension("").iter().next().unwrap().to_str().unwrap()) else { continue };
        for imported in words_after(&text, "crate::") {
            assert!(rank(imported) <= Some(own), "{} imports {imported}", path.display());
        }
    }
}

#[test]
fn every_sentence_is_used_and_every_key_has_its_sentence() {
    let code: String = sources("rs").into_iter().map(|(_, text)| text).collect();
    let english = sources("ftl").into_iter().filter(|(path, _)| path.starts_with("words/en"));
    let lines: Vec<String> = english.flat_map(|(_, text)| text.lines().map(String::from).collect::<Vec<_>>()).collect();
    let keys = lines.iter().filter_map(|line| line.split_once(" =")).map(|(key, _)| key);
    let keys: BTreeSet<&str> = keys.filter(|key| key.starts_with(char::is_alphabetic)).collect();
    for key in &keys {
        // These keys are put together from an error's code or a mistake's id.
        let name = key.strip_prefix("problem-").or(key.split_once("-mistake-").map(|(_, id)| id)).unwrap_or(key);
        assert!(code.contains(&format!("\"{name}\"")), "nothing says `{key}`");
    }
    for key in words_after(&code, "Message::new(\"") {
        assert!(keys.contains(key), "the catalogue lacks `{key}`");
    }
}
