//! Whose each upload is, going by the name of the folder or file that it is under.
//!
//! The number that a learning system gives a student stays in the name, since two students may share the rest.

use std::collections::BTreeMap;
use std::path::Path;

use super::canvas::Canvas;
use super::uploads::{Content, Upload};

/// Each student's uploads, by paths that start below the student's own name.
pub type Class = BTreeMap<String, Vec<Upload>>;

/// Moodle names a folder `NAME_ID_assignsubmission_KIND`, or else a file that, then `_`, then its own name.
fn from_moodle(top: &str) -> Option<(String, &str)> {
    let (student, rest) = top.split_once("_assignsubmission_")?;
    Some((student.to_owned(), rest.split_once('_').unwrap_or_default().1))
}

/// Blackboard names a file `ASSIGNMENT_USER_attempt_TIME_` and its own name, and its receipt `…_TIME.txt`.
/// This leaves the assignment in the student's name.
fn from_blackboard(top: &str) -> Option<(String, &str)> {
    let (student, rest) = top.split_once("_attempt_")?;
    let (time, own) = rest.split_at_checked("2026-03-01-12-00-00".len())?;
    let is_a_time = time.bytes().all(|byte| byte.is_ascii_digit() || byte == b'-');
    is_a_time.then(|| (student.to_owned(), own.strip_prefix('_').unwrap_or_default()))
}

/// The assignment's name in Blackboard's names. Both it and a user's may hold underscores, so it is what all share.
fn shared_start(tops: &[&str]) -> String {
    let students: Vec<String> = tops.iter().filter_map(|top| Some(from_blackboard(top)?.0)).collect();
    let starts = students.first().into_iter().flat_map(|first| first.rmatch_indices('_').map(|(at, _)| &first[..=at]));
    starts.into_iter().find(|start| students.iter().all(|name| name.starts_with(start))).unwrap_or_default().to_owned()
}

/// How many folders, one in the other, hold everything and are no student's own.
pub fn wrappers(uploads: &[Upload]) -> usize {
    let is_a_wrapper = |&depth: &usize| {
        let mut below = uploads.iter().filter(|upload| upload.parts.len() > depth);
        let Some(first) = below.clone().next().map(|upload| &upload.parts[depth]) else { return false };
        let is_named_by_a_system = from_moodle(first).is_some() || Canvas::of(&[first]).is_some();
        let holds_something = below.clone().any(|upload| upload.parts.len() > depth + 1);
        !is_named_by_a_system && holds_something && below.all(|upload| upload.parts[depth] == *first)
    };
    (0..uploads.iter().map(|upload| upload.parts.len()).max().unwrap_or_default()).take_while(is_a_wrapper).count()
}

/// Adds the uploads that were found at `path`.
pub fn enrol(class: &mut Class, path: &Path, mut uploads: Vec<Upload>) {
    let depth = wrappers(&uploads);
    uploads.retain(|upload| upload.parts.len() > depth);
    let of_path = || Some(path.canonicalize().ok()?.file_stem()?.to_string_lossy().into_owned());
    let around = depth.checked_sub(1).map_or_else(of_path, |last| Some(uploads[0].parts[last].clone()));
    // GitHub Classroom clones `SLUG-LOGIN` into `SLUG-submissions`.
    let slug =
        around.as_deref().and_then(|folder| folder.strip_suffix("submissions")).filter(|slug| slug.ends_with('-'));
    let mut tops: Vec<&str> = uploads.iter().map(|upload| upload.parts[depth].as_str()).collect();
    tops.dedup();
    let (canvas, assignment) = (Canvas::of(&tops), shared_start(&tops));

    for mut upload in uploads {
        let top = upload.parts[depth].clone();
        let is_a_file = upload.parts.len() == depth + 1 && !upload.is_folder();
        let of_blackboard = from_blackboard(&top).map(|(student, own)| (student[assignment.len()..].to_owned(), own));
        if is_a_file && of_blackboard.as_ref().is_some_and(|(_, own)| own.is_empty()) {
            upload.content = Content::Folder;
        }
        let of_canvas = canvas.and_then(|canvas| canvas.read(&top)).map(|name| (name.student(), name.own));
        let (student, own) = from_moodle(&top).or(of_blackboard).or(of_canvas).unwrap_or_else(|| {
            let stem = top.rsplit_once('.').filter(|_| is_a_file).map_or(top.as_str(), |(stem, _)| stem);
            let student = slug.and_then(|slug| stem.strip_prefix(slug)).unwrap_or(stem);
            (student.to_owned(), if is_a_file { &top } else { "" })
        });
        upload.parts.splice(..=depth, (!own.is_empty()).then(|| own.to_owned()));
        class.entry(student).or_default().push(upload);
    }
}
