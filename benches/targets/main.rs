//! Every speed, memory and bug-finding target, each beside its baseline in the same run.
//! `cargo bench` runs all; `cargo bench -- search http` runs those parts. It exits with 1 if a target is missed.

mod baselines;
mod boards;
mod bugs;
mod class;
mod http;
mod in_process;
mod measure;
mod stress;
mod submissions;
mod suites;
mod texts;
mod turns;

fn main() {
    let chosen: Vec<String> = std::env::args().skip(1).filter(|arg| !arg.starts_with("--")).collect();
    if chosen == [http::BASELINE_ROLE] {
        return baselines::serve();
    }
    let parts: [(&str, fn()); 12] = [
        ("search", in_process::search),
        ("read", in_process::reading),
        ("texts", texts::run),
        ("judge", in_process::judging),
        ("generate", in_process::generating),
        ("http", http::throughput),
        ("memory", http::memory),
        ("stress", stress::run),
        ("bugs", bugs::run),
        ("suites", suites::run),
        ("turns", turns::run),
        ("class", class::run),
    ];
    for (name, run) in parts {
        if chosen.is_empty() || chosen.iter().any(|chosen| chosen == name) {
            println!("\n## {name}\n\n| what | ours | baseline | result | target | |\n|---|---|---|---|---|---|");
            run();
        }
    }
    std::process::exit((measure::misses() > 0).into());
}
