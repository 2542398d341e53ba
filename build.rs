//! Gives the build a fingerprint of its source, which a hunt's `state` is stamped with.

use std::{fs, io};

use walkdir::WalkDir;
use xxhash_rust::xxh3::Xxh3;

fn main() -> io::Result<()> {
    let mut source = Xxh3::new();
    for root in ["src", "Cargo.lock"] {
        println!("cargo::rerun-if-changed={root}");
        let is_shown = |entry: &walkdir::DirEntry| {
            let name = entry.file_name().to_string_lossy();
            !name.starts_with('.') && name != "__pycache__"
        };
        for entry in WalkDir::new(root).sort_by_file_name().into_iter().filter_entry(is_shown) {
            let entry = entry?;
            if entry.file_type().is_file() {
                let mut bytes = fs::read(entry.path())?;
                // A checkout with CRLF line ends is the same source.
                bytes.retain(|&byte| byte != b'\r');
                source.update(&bytes);
            }
        }
    }
    println!("cargo::rustc-env=GRIDJUDGE_SOURCE={:016x}", source.digest());
    // Its files are embedded, and a new one would otherwise go unnoticed.
    println!("cargo::rerun-if-changed=web");
    Ok(())
}
