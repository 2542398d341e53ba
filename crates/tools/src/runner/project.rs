//! A program as it was handed in.

use std::path::{Path, PathBuf};
use std::sync::Arc;

#[derive(Clone, Default)]
pub struct Project {
    /// The file at which it starts, and that file's content.
    pub entry: PathBuf,
    pub bytes: Vec<u8>,
    /// All the source files that came with it, which it may import or include. Their paths and `entry` then start at one
    /// folder, and do not lead out of it.
    pub files: Vec<(PathBuf, Arc<[u8]>)>,
    /// The sets of files to build it with, in turn, if it does not build alone.
    pub linked: Vec<Vec<PathBuf>>,
}

impl Project {
    pub fn of_file(file: &Path, bytes: Vec<u8>) -> Self {
        Self { entry: file.to_owned(), bytes, ..Self::default() }
    }

    #[must_use]
    pub fn without(&self, file: &Path) -> Self {
        let mut rest = self.clone();
        rest.files.retain(|(path, _)| path != file);
        rest.linked.iter_mut().for_each(|linked| linked.retain(|path| path != file));
        rest
    }
}
