//! The sentences of each language, read from the binary when they are first needed.

use std::borrow::Cow;
use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};
use include_dir::{Dir, include_dir};

use super::language::Language;

type Bundle = FluentBundle<FluentResource>;

impl Language {
    fn files(self) -> impl Iterator<Item = &'static str> {
        static ENGLISH: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/src/words/en");
        static KOREAN: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/src/words/ko");
        let folder = match self {
            Self::English => &ENGLISH,
            Self::Korean => &KOREAN,
        };
        folder.files().filter_map(include_dir::File::contents_utf8)
    }

    fn bundle(self) -> &'static Bundle {
        static BUNDLES: [OnceLock<Bundle>; Language::ALL.len()] = [const { OnceLock::new() }; Language::ALL.len()];
        BUNDLES[self as usize].get_or_init(|| {
            let mut bundle = Bundle::new_concurrent(vec![self.tag().parse().expect("the tags are well formed")]);
            // The marks that isolate right-to-left text would end up in terminals and JSON.
            bundle.set_use_isolating(false);
            bundle.add_builtins().expect("no function is added twice");
            for file in self.files() {
                let sentences = FluentResource::try_new(file.to_owned()).expect("a test reads the catalogue");
                bundle.add_resource(sentences).expect("a test finds any key that is given twice");
            }
            bundle
        })
    }

    /// The sentence under `key` or `key.attribute`, if this language has one that needs no values.
    pub fn find(self, key: &str) -> Option<Cow<'static, str>> {
        self.format(key, None)
    }

    /// A sentence that is plain text, for a field that must live for ever.
    pub fn fixed(self, key: &str) -> &'static str {
        match self.find(key) {
            Some(Cow::Borrowed(text)) => text,
            _ => panic!("`{key}` is not one line of plain text in the {self:?} catalogue"),
        }
    }

    pub(super) fn sentence(self, key: &str, values: &FluentArgs<'_>) -> String {
        let found = self.format(key, Some(values));
        debug_assert!(found.is_some(), "`{key}` cannot be worded in {self:?} with {values:?}");
        found.map_or_else(|| key.to_owned(), Cow::into_owned)
    }

    fn format(self, key: &str, values: Option<&FluentArgs<'_>>) -> Option<Cow<'static, str>> {
        let bundle = self.bundle();
        let pattern = match key.split_once('.') {
            Some((key, attribute)) => bundle.get_message(key)?.get_attribute(attribute)?.value(),
            None => bundle.get_message(key)?.value()?,
        };
        let mut errors = Vec::new();
        let text = bundle.format_pattern(pattern, values, &mut errors);
        errors.is_empty().then_some(text)
    }
}

#[cfg(test)]
pub(super) mod tests {
    use std::collections::{BTreeMap, BTreeSet};

    use fluent_syntax::ast::{Entry, Pattern};

    use super::Language;

    /// The variables of each sentence, by key.
    fn sentences(language: Language) -> BTreeMap<String, BTreeSet<String>> {
        let variables = |pattern: &Pattern<&str>| {
            let tree = format!("{pattern:?}");
            let uses = tree.split("VariableReference { id: Identifier { name: \"").skip(1);
            uses.map(|rest| rest.split('"').next().unwrap().to_owned()).collect()
        };
        let mut found = BTreeMap::new();
        for entry in language.files().flat_map(|file| fluent_syntax::parser::parse(file).unwrap().body) {
            let Entry::Message(message) = entry else { continue };
            let key = message.id.name;
            found.extend(message.value.iter().map(|value| (key.to_owned(), variables(value))));
            found.extend(
                message.attributes.iter().map(|each| (format!("{key}.{}", each.id.name), variables(&each.value))),
            );
        }
        found
    }

    #[track_caller]
    pub fn assert_worded(key: &str, given: &[&str]) {
        for language in Language::ALL {
            let asked = sentences(language).remove(key).unwrap_or_else(|| panic!("{language:?} lacks `{key}`"));
            assert!(asked.iter().all(|name| given.contains(&name.as_str())), "`{key}` in {language:?} asks {asked:?}");
        }
    }

    #[test]
    fn every_sentence_is_in_both_languages_with_the_same_variables() {
        let [english, mut korean] = Language::ALL.map(sentences);
        assert_eq!(english["board-ragged"], BTreeSet::from(["cols", "row", "width"].map(String::from)));
        // The English help is the doc comments of the flags. The command line has the test of these.
        korean.retain(|key, _| !key.starts_with("help-") || english.contains_key(key));
        let keys: BTreeSet<&String> = english.keys().chain(korean.keys()).collect();
        let unlike: Vec<_> = keys.into_iter().filter(|&key| english.get(key) != korean.get(key)).collect();
        assert!(unlike.is_empty(), "{unlike:?}");
    }
}
