//! From what a teacher was handed to the rows of the sheet: whose each is, and which programs it has.

mod archive;
mod canvas;
mod notebook;
mod programs;
mod students;
mod uploads;

use std::path::{Path, PathBuf};

use gridjudge_hunt::Site;
use gridjudge_kit::SourceLanguage;
use gridjudge_terminal::{Console, Label};
use gridjudge_words::{Message, causes};

use crate::commands::files;
use crate::runner::Project;
pub use uploads::Room;
use uploads::Upload;

causes! {
    enum Words {
        NoFiles { name: String } = "grade-no-files",
        NoRow { name: String } = "grade-no-row",
    }
}

/// One row of the sheet. Its files are read only when its turn comes, so a large class takes no more memory.
pub struct Row {
    pub student: Option<String>,
    /// The file to name if no program counts.
    pub file: String,
    uploads: Vec<Upload>,
}

pub struct Handed {
    pub programs: Vec<Handin>,
    /// What may have been a program and could not be taken, and why; or why there is none.
    pub untried: Vec<Message>,
}

/// One program.
pub struct Handin {
    /// As the sheet names it.
    pub file: String,
    pub project: Project,
}

impl Handin {
    pub fn is_a_notebook(&self) -> bool {
        files::has_extension(Path::new(&self.file), "ipynb")
    }
}

impl Row {
    /// Takes its files. `room` is for all that the export's inner zips hold.
    pub fn read(&mut self, site: Site, room: &mut Room) -> Handed {
        let uploads = std::mem::take(&mut self.uploads);
        if self.student.is_some() {
            return programs::of(uploads, site, room);
        }
        let (path, file) = (&uploads[0].shown, self.file.clone());
        match SourceLanguage::of(path).and_then(|_| uploads[0].read_source()) {
            Ok(bytes) => {
                Handed { programs: vec![Handin { file, project: Project::of_file(path, bytes) }], untried: vec![] }
            }
            Err(cause) => Handed { programs: Vec::new(), untried: vec![cause] },
        }
    }

    fn of(student: Option<String>, uploads: Vec<Upload>) -> Self {
        let file = uploads.iter().find(|upload| !upload.is_folder()).map(|upload| files::name(&upload.shown));
        Self { student, file: file.unwrap_or_default(), uploads }
    }
}

/// A row for each source file. Nothing at the paths in `own` is read: those are the command's own output.
pub fn by_file(paths: &[PathBuf], own: &[PathBuf], console: Console) -> Result<Vec<Row>, Message> {
    let mut rows = Vec::new();
    for path in paths {
        let mut uploads = uploads::within(path, own)?;
        if uploads::is_a_collection(path) {
            if !uploads.iter().any(is_a_program) {
                return Err(Words::NoFiles { name: files::name(path) }.into());
            }
            warn_of_those_with_no_row(path, &uploads, console);
            uploads.retain(is_a_program);
        }
        rows.extend(uploads.into_iter().map(|upload| Row::of(None, vec![upload])));
    }
    Ok(rows)
}

fn is_a_program(upload: &Upload) -> bool {
    !upload.is_folder() && SourceLanguage::of(&upload.shown).is_ok()
}

fn warn_of_those_with_no_row(path: &Path, uploads: &[Upload], console: Console) {
    let depth = students::wrappers(uploads);
    for of_one in uploads.chunk_by(|one, other| one.parts.get(depth) == other.parts.get(depth)) {
        let top = &of_one[0];
        let holds_more = top.is_folder() || top.shown.is_dir() || top.parts.len() > depth + 1 || top.is_zip();
        if let Some(parts) = top.parts.get(..=depth).filter(|_| holds_more && !of_one.iter().any(is_a_program)) {
            let name = files::name(&path.join(parts.join("/")));
            console.tell(&Label::Warning { text: Words::NoRow { name }.into() });
        }
    }
}

/// A row for each student, in the order of their names.
pub fn by_student(paths: &[PathBuf], own: &[PathBuf]) -> Result<Vec<Row>, Message> {
    let mut class = students::Class::new();
    for path in paths {
        let uploads = uploads::within(path, own)?;
        if uploads.is_empty() {
            return Err(Words::NoFiles { name: files::name(path) }.into());
        }
        students::enrol(&mut class, path, uploads);
    }
    Ok(class.into_iter().map(|(student, uploads)| Row::of(Some(student), uploads)).collect())
}
