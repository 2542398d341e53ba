//! The drivers are embedded, and Cargo would not notice a new file among them.

fn main() {
    println!("cargo::rerun-if-changed=drivers");
}
