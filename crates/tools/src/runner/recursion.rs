//! Whether a source file has a function that calls itself. It goes by indentation, which serves for every language. A
//! miss costs only some advice on queues.

const KEYWORDS: [&str; 6] = ["if", "elif", "for", "while", "switch", "catch"];

pub fn is_in(source: &str) -> bool {
    let indent = |line: &str| line.len() - line.trim_start().len();
    let lines: Vec<&str> = source.lines().filter(|line| !matches!(line.trim(), "" | "{")).collect();
    lines.iter().enumerate().any(|(nth, head)| {
        let mut body = lines[nth + 1..].iter().take_while(|line| indent(line) > indent(head));
        called(head)
            .next()
            .is_some_and(|name| !KEYWORDS.contains(&name) && body.any(|line| called(line).any(|other| other == name)))
    })
}

/// The name before each opening bracket, as in `name(` or `name = (`.
fn called(line: &str) -> impl Iterator<Item = &str> {
    let is_no_letter = |mark: char| !mark.is_alphanumeric() && mark != '_';
    let before = line.match_indices('(').map(|(at, _)| line[..at].trim_end_matches([' ', '=']));
    before.filter_map(move |code| code.rsplit(is_no_letter).next()).filter(|name| !name.is_empty())
}

#[cfg(test)]
mod tests {
    #[test]
    fn only_a_call_within_the_function_itself_is_recursion() {
        for (source, recurses) in [
            ("def go(n):\n    if n:\n        return min(9, go(n - 1))\n", true),
            ("void go(int n)\n{\n\tgo (n - 1);\n}\n", true),
            ("const go = (n) => {\n  go(n - 1);\n};\n", true),
            ("def go(n):\n    return n\n\ndef main():\n    go(1)\n", false),
            ("for (;;)\n  for (;;)\n    if (a) go(1);\n", false),
        ] {
            assert_eq!(super::is_in(source), recurses, "{source}");
        }
    }
}
