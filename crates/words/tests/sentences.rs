//! Every crate's catalogue has what that crate's code asks for, in both languages, and no more.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use fluent_syntax::ast::{Entry, Pattern};
use gridjudge_words::Language;

/// The variables of each sentence, by key.
type Sentences = BTreeMap<String, BTreeSet<String>>;

fn paths_in(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    folder.read_dir().unwrap().map(|entry| entry.unwrap().path())
}

fn code_under(folder: &Path) -> String {
    let read = |path: PathBuf| match path.extension() {
        None => code_under(&path),
        Some(extension) if extension == "rs" => fs::read_to_string(path).unwrap(),
        Some(_) => String::new(),
    };
    paths_in(folder).map(read).collect()
}

fn sentences(file: &Path) -> Sentences {
    let variables = |pattern: &Pattern<&str>| {
        let tree = format!("{pattern:?}");
        let uses = tree.split("VariableReference { id: Identifier { name: \"").skip(1);
        uses.map(|rest| rest.split('"').next().unwrap().to_owned()).collect()
    };
    let mut found = Sentences::new();
    for entry in fluent_syntax::parser::parse(fs::read_to_string(file).unwrap().as_str()).unwrap().body {
        let Entry::Message(message) = entry else { continue };
        let key = message.id.name;
        assert!(
            found.insert(key.to_owned(), message.value.iter().flat_map(variables).collect()).is_none(),
            "{key} twice"
        );
        found.extend(message.attributes.iter().map(|each| (format!("{key}.{}", each.id.name), variables(&each.value))));
    }
    found
}

/// Each crate's code, with its English and its Korean.
fn crates() -> Vec<(String, [Sentences; 2])> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let others = paths_in(&root.join("crates")).map(|folder| (folder.join("src"), folder.join("words")));
    let worded = others.chain([(root.join("src"), root.join("src/words"))]).filter(|(_, words)| words.exists());
    let read = |(code, words): (PathBuf, PathBuf)| {
        (code_under(&code), Language::ALL.map(|language| sentences(&words.join(language.tag()).with_extension("ftl"))))
    };
    let crates: Vec<_> = worded.map(read).collect();
    assert!(crates.len() > 5);
    crates
}

#[test]
fn every_sentence_is_in_both_languages_with_the_same_variables() {
    for (_, [english, mut korean]) in crates() {
        // The English help is the doc comments of the flags. The command line has the test of these.
        korean.retain(|key, _| !key.starts_with("help-") || english.contains_key(key));
        let unlike: Vec<_> =
            english.keys().chain(korean.keys()).filter(|&key| english.get(key) != korean.get(key)).collect();
        assert!(unlike.is_empty(), "{unlike:?}");
    }
}

#[test]
fn every_cause_has_a_sentence_that_asks_only_for_its_fields() {
    let mut causes = 0;
    for (code, [english, _]) in crates() {
        let declared = code.split("causes! {").skip(1).flat_map(|rest| rest.split("\n}").next().unwrap().lines());
        for (variant, key) in declared.filter_map(|line| line.strip_suffix("\",")?.rsplit_once(" = \"")) {
            let variables = english.get(key).unwrap_or_else(|| panic!("no sentence for `{key}`"));
            assert!(variables.iter().all(|name| variant.contains(&format!(" {name}:"))), "`{key}` asks {variables:?}");
            causes += 1;
        }
        for key in code.split("WORDS.message(\"").skip(1).map(|rest| rest.split('"').next().unwrap()) {
            assert!(english.contains_key(key), "no sentence for `{key}`");
        }
    }
    assert!(causes > 200, "{causes}");
}

#[test]
fn every_sentence_is_used() {
    for (code, [english, _]) in crates() {
        for key in english.keys().filter(|key| !key.contains('.')) {
            // These keys are put together from an error's code, a group's or a mistake's id, or a puzzle's name.
            let name = key
                .strip_prefix("problem-")
                .or(key.strip_prefix("group-"))
                .or(key.split_once("-mistake-").map(|(_, id)| id))
                .unwrap_or(key);
            assert!(code.contains(&format!("\"{name}\"")) || key.starts_with("about-"), "nothing says `{key}`");
        }
    }
}

#[test]
fn the_language_is_the_one_of_ours_that_is_weighed_most() {
    for (header, tag) in [
        ("ko", "ko"),
        ("ko-KR,ko;q=0.9,en-US;q=0.8", "ko"),
        ("en-US,en;q=0.9,ko;q=0.8", "en"),
        ("ja, en;q=0.5, KO; q=0.7", "ko"),
        ("ko;q=0", "en"),
        ("ko;q=0.1, *", "en"),
        ("kok", "en"),
        ("ko;q=NaN,;;,", "en"),
    ] {
        assert_eq!(Language::preferred(header).tag(), tag, "{header}");
    }
}
