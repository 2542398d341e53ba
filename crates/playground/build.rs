//! The page is embedded, and Cargo would not notice a new file in it.

fn main() {
    println!("cargo::rerun-if-changed=web");
}
