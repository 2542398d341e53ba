//! From the arguments to an exit code.

use std::ffi::OsString;
use std::process::ExitCode;

use clap::{Arg, CommandFactory, FromArgMatches, Parser};
use gridjudge_terminal::{Console, FAILED, Label, help, usage};
use gridjudge_words::{Language, Message};

use super::{healthcheck, serve};

/// Solves and judges two coding-test puzzles, two candies and block move. With no command, it serves.
#[derive(Parser)]
#[command(name = "gridjudge", version)]
struct Arguments {
    /// The language of messages [default: the system's]
    #[arg(long, global = true, value_parser = Language::ALL.map(Language::tag))]
    lang: Option<String>,
    #[command(subcommand)]
    command: Command,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Serve the HTTP API and the playground
    Serve(Box<serve::Settings>),
    #[cfg(feature = "cli")]
    #[command(flatten)]
    Tool(Box<gridjudge_tools::Tool>),
    /// Exit 0 if the local server is healthy, else 1
    Healthcheck(healthcheck::Healthcheck),
}

/// Runs the `gridjudge` command on this process's arguments.
pub fn run_command() -> ExitCode {
    let mut args: Vec<OsString> = std::env::args_os().collect();
    let (asked, first) = look_ahead(&args);
    let console = Console::new(asked);
    if first.as_deref().is_none_or(|first| first.starts_with("--") && !["--help", "--version"].contains(&first)) {
        args.insert(args.len().min(1), "serve".into());
    }
    let logs_json = logs_json(&args);
    let parser = Arguments::command().mut_subcommands(|command| command.mut_args(unset_if_empty));
    let parsed = worded(parser, console.language).try_get_matches_from(args);
    let outcome = match parsed.and_then(|matches| Arguments::from_arg_matches(&matches)).map(|parsed| parsed.command) {
        Ok(Command::Serve(settings)) => settings.run(console),
        #[cfg(feature = "cli")]
        Ok(Command::Tool(tool)) => tool.run(console),
        Ok(Command::Healthcheck(healthcheck)) => Ok(healthcheck.run(console)),
        Err(error) if logs_json && error.use_stderr() => Err(Message::verbatim(error.to_string().trim_end())),
        Err(error) => {
            usage::print(&error, console);
            let misused = FAILED;
            #[cfg(feature = "cli")]
            let misused = first.as_deref().and_then(gridjudge_tools::Tool::misuse_code).unwrap_or(misused);
            Ok(if error.use_stderr() { misused } else { 0 })
        }
    };
    ExitCode::from(outcome.unwrap_or_else(|text| {
        let line = serde_json::json!({"level": "ERROR", "message": text.to_string()});
        console.tell(&if logs_json { Message::verbatim(line) } else { Label::Error { text }.into() });
        FAILED
    }))
}

#[cfg(feature = "cli")]
fn worded(parser: clap::Command, language: Language) -> clap::Command {
    gridjudge_tools::with_choices(help::worded(parser, language, &[&crate::WORDS, &gridjudge_tools::WORDS]), language)
}

#[cfg(not(feature = "cli"))]
fn worded(parser: clap::Command, language: Language) -> clap::Command {
    help::worded(parser, language, &[&crate::WORDS])
}

/// `--lang`, which the help and usage errors need before anything is parsed, and the first other argument.
fn look_ahead(args: &[OsString]) -> (Option<Language>, Option<String>) {
    let mut words = args.iter().skip(1).map(|word| word.to_string_lossy()).take_while(|word| word != "--");
    let (mut language, mut first) = (None, None);
    while let Some(word) = words.next() {
        match word.strip_prefix("--lang") {
            Some("") => language = words.next().and_then(|tag| Language::of_tag(&tag)),
            Some(joined) if joined.starts_with('=') => language = Language::of_tag(&joined[1..]),
            _ => first = first.or(Some(word.into_owned())),
        }
    }
    (language, first)
}

/// Whether this is `serve` with JSON logs. It is told without clap, since a bad flag must be reported as JSON too.
fn logs_json(args: &[OsString]) -> bool {
    let words: Vec<_> = args.iter().map(|word| word.to_string_lossy()).collect();
    let words: Vec<&str> = words.iter().flat_map(|word| word.splitn(2, '=')).collect();
    let flag = words.windows(2).find(|pair| pair[0] == "--log-format").map(|pair| pair[1].to_owned());
    words.contains(&"serve") && flag.or_else(|| std::env::var("GRIDJUDGE_LOG_FORMAT").ok()).as_deref() == Some("json")
}

/// Compose passes on a variable that has no value as an empty one. An empty token stays an error, since it more
/// likely means a secret that went missing than a wish to serve without one.
fn unset_if_empty(flag: Arg) -> Arg {
    let is_empty =
        flag.get_env().and_then(std::env::var_os).is_some_and(|value| value.as_encoded_bytes().trim_ascii().is_empty());
    if is_empty && !flag.get_id().as_str().starts_with("token") { flag.env(None) } else { flag }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_command_and_flag_has_korean_help() {
        let is_korean = |text: String| text.contains(|mark| ('가'..='힣').contains(&mark));
        let parser = worded(Arguments::command(), Language::Korean);
        for command in parser.get_subcommands().chain([&parser]).filter(|command| command.get_name() != "help") {
            let texts = command.get_arguments().map(Arg::get_help).chain([command.get_about()]);
            for text in texts.chain(command.get_after_help().map(Some)) {
                assert!(text.is_some_and(|text| is_korean(text.to_string())), "{}: {text:?}", command.get_name());
            }
        }
    }
}
