//! Reading a zip where it is. Nothing is unpacked on the disk, and two entries with one name are both kept.

use std::io::{self, Read};
use std::path::Path;
use std::rc::Rc;

use rawzip::{
    CompressionMethod, EntryFlags, RECOMMENDED_BUFFER_SIZE, ReaderAt, ZipArchive, ZipArchiveEntryWayfinder, ZipLocator,
};

use crate::commands::files;

pub fn is_zip(path: &Path) -> bool {
    files::has_extension(path, "zip")
}

pub struct Entry {
    archive: Rc<ZipArchive<Box<dyn ReaderAt>>>,
    place: ZipArchiveEntryWayfinder,
    method: CompressionMethod,
    /// As the zip has it. Unless it is flagged as UTF-8, its encoding is not named.
    pub path: Vec<u8>,
    pub flags: EntryFlags,
}

/// The entries of the zip that has these `length` bytes, but no more than `most`.
pub fn entries(zip: Box<dyn ReaderAt>, length: u64, most: usize) -> Result<Vec<Entry>, rawzip::Error> {
    let mut buffer = vec![0; RECOMMENDED_BUFFER_SIZE];
    let archive = Rc::new(ZipLocator::new().locate_in_reader(zip, &mut buffer, length).map_err(|(_, error)| error)?);
    let (mut records, mut entries) = (archive.entries(&mut buffer), Vec::new());
    while let Some(record) = records.next_entry()?.filter(|_| entries.len() < most) {
        let (place, method, path) = (record.wayfinder(), record.compression_method(), record.file_path());
        entries.push(Entry {
            archive: Rc::clone(&archive),
            place,
            method,
            path: path.as_bytes().to_vec(),
            flags: record.flags(),
        });
    }
    Ok(entries)
}

impl Entry {
    /// As the zip states it. Reading fails if there turns out to be more.
    pub fn size(&self) -> u64 {
        self.place.uncompressed_size_hint()
    }

    pub fn open(&self) -> io::Result<Box<dyn Read + '_>> {
        let entry = self.archive.get_entry(self.place).map_err(io::Error::other)?;
        let unpacked: Box<dyn Read> = match self.method {
            CompressionMethod::STORE => Box::new(entry.reader()),
            CompressionMethod::DEFLATE => Box::new(flate2::read::DeflateDecoder::new(entry.reader())),
            // Windows uses it for large archives.
            CompressionMethod::DEFLATE64 => Box::new(deflate64::Deflate64Decoder::new(entry.reader())),
            other => return Err(io::Error::other(other.to_string())),
        };
        Ok(Box::new(entry.verifying_reader(unpacked)))
    }
}
