//! `--help`: the doc comments in English, the catalogue in any other language, and the puzzles from the registry.

use clap::{Arg, Command};

use super::puzzles;
use crate::words::Language;

pub fn worded(mut parser: Command, language: Language) -> Command {
    // Building adds `--help`, and copies `--lang` into each command.
    parser.build();
    word_command(parser, language).mut_subcommands(|command| word_command(command, language))
}

fn word_command(mut command: Command, language: Language) -> Command {
    let name = command.get_name().to_owned();
    let find = |key: &str| language.find(&format!("help-{key}")).map(String::from);
    if let Some(about) = find(&name) {
        command = command.about(about).long_about(None);
    }
    if let Some(after) = find(&format!("{name}.after")) {
        command = command.after_help(after);
    }
    if let Some(usage) = find("heading") {
        let template = format!("{{about-with-newline}}\n{usage} {{usage}}\n\n{{all-args}}{{after-help}}");
        command = command.help_template(template).subcommand_help_heading(find("heading.commands").unwrap_or_default());
    }
    command.mut_args(|mut flag| {
        let id = flag.get_id().to_string();
        if let Some(help) = find(&format!("{name}.{id}")).or_else(|| find(&format!("any.{id}"))) {
            flag = flag.help(help).long_help(None);
        }
        let usual = if flag.is_positional() { "arguments" } else { "options" };
        let heading = flag.get_help_heading().and_then(|heading| heading.split(',').next()).unwrap_or(usual);
        if let Some(heading) = find(&format!("heading.{heading}")) {
            flag = flag.help_heading(heading);
        }
        match id.as_str() {
            "puzzle" => listing(flag, &puzzles::puzzle_choices(language)),
            "variant" => listing(flag, &puzzles::variant_choices(language)),
            _ => flag,
        }
    })
}

fn listing(flag: Arg, choices: &[(&str, String)]) -> Arg {
    let lines = choices.iter().map(|(value, meaning)| format!("- {value}: {meaning}"));
    let help: Vec<String> = flag.get_help().map(ToString::to_string).into_iter().chain(lines).collect();
    flag.help(help.join("\n")).hide_possible_values(true)
}
