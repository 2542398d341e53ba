//! Which files a compiler or an interpreter needs to read.

use std::ffi::{OsStr, OsString};
use std::fs;
use std::path::{Path, PathBuf};

const OF_THE_SYSTEM: [&str; 6] = ["/usr", "/bin", "/lib", "/lib64", "/nix/store", "/home/linuxbrew/.linuxbrew"];
/// How the names start of those settings in `/etc` that a tool cannot do without.
const IN_ETC: [&str; 7] = ["alternatives", "ld.so.cache", "localtime", "java", "crypto-policies", "python", "pypy"];
/// In the folder above a tool's `bin`. That may be the teacher's home, so the rest of it is not allowed.
const IN_A_PREFIX: [&str; 10] =
    ["bin", "lib", "lib64", "libexec", "lib-python", "lib_pypy", "include", "conf", "jre", "pyvenv.cfg"];

pub struct Toolchain {
    pub tool: PathBuf,
    pub search_path: OsString,
    /// A folder comes before what is in it.
    pub readable: Vec<PathBuf>,
}

impl Toolchain {
    pub fn of(name: &OsStr) -> Self {
        let tool = on_the_path(name).next().unwrap_or_else(|| name.into());
        // A tool is often a link into its real home. A virtual environment's may be a copy, and then names that home.
        let settings = fs::read_to_string(tool.with_file_name("../pyvenv.cfg")).unwrap_or_default();
        let named = settings.lines().find_map(|line| line.strip_prefix("home = ")).map(PathBuf::from);
        let places = [tool.clone()].into_iter().chain(tool.canonicalize());
        let folders: Vec<PathBuf> = places.filter_map(|tool| Some(tool.parent()?.into())).chain(named).collect();
        let prefixes = folders.iter().filter(|folder| folder.ends_with("bin")).filter_map(|bin| bin.parent());
        // Java 8 keeps its runtime in a folder below its tools.
        let prefixes = prefixes.map(|prefix| prefix.parent().filter(|_| prefix.ends_with("jre")).unwrap_or(prefix));
        let wanted = (OF_THE_SYSTEM.map(PathBuf::from).into_iter().chain([tool.clone()]))
            .chain(entries_named(Path::new("/etc"), |name| IN_ETC.iter().any(|start| name.starts_with(start))))
            .chain(prefixes.flat_map(|prefix| entries_named(prefix, is_of_a_toolchain)));
        // A tool may know a path by its link, or by where that leads.
        let mut readable: Vec<PathBuf> =
            wanted.filter_map(|path| Some([path.canonicalize().ok()?, path])).flatten().collect();
        readable.sort();
        let searched = folders.into_iter().chain(["/usr/bin".into(), "/bin".into()]);
        Self { tool, search_path: std::env::join_paths(searched).unwrap_or_default(), readable }
    }
}

/// Every program of that name, in the order in which a shell would try them.
pub fn on_the_path(name: &OsStr) -> impl Iterator<Item = PathBuf> {
    let is_bare = Path::new(name).components().count() == 1;
    let path = std::env::var_os("PATH").filter(|_| is_bare).unwrap_or_else(|| ".".into());
    let folders: Vec<PathBuf> = std::env::split_paths(&path).collect();
    folders
        .into_iter()
        .filter_map(move |folder| std::path::absolute(folder.join(name)).ok())
        .filter(|file| file.is_file())
}

fn entries_named(folder: &Path, is_wanted: fn(&str) -> bool) -> impl Iterator<Item = PathBuf> + use<> {
    let entries = folder.read_dir().into_iter().flatten().flatten();
    entries.filter(move |entry| entry.file_name().to_str().is_some_and(is_wanted)).map(|entry| entry.path())
}

/// GCC also has a folder that is named after its target.
fn is_of_a_toolchain(name: &str) -> bool {
    IN_A_PREFIX.contains(&name) || name.ends_with("-linux-gnu")
}
