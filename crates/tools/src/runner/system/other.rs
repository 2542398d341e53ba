//! The same calls on a system that offers few of them.

pub fn has_large_stack() -> bool {
    false
}

pub fn processor_time(_drivers: &[u32]) -> Option<std::time::Duration> {
    None
}

pub fn limit_memory(_id: u32, _bytes: u64) {}

pub fn limit_flags(_processes: u64, _open_files: u64, _file_bytes: u64, _data_bytes: Option<u64>) -> Vec<String> {
    Vec::new()
}

pub fn keep_descriptors_from_children() {}

#[expect(clippy::unnecessary_wraps, reason = "the same call as on Linux")]
pub fn freeze_own_devices() -> std::io::Result<()> {
    Ok(())
}

pub fn through_a_sandbox(status: std::process::ExitStatus) -> std::process::ExitStatus {
    status
}

pub fn threads(_id: u32) -> usize {
    1
}

pub fn wants_to_run(_id: u32) -> bool {
    false
}

pub fn share_of_memory(_id: u32) -> Option<u64> {
    None
}

pub fn bytes_in_memory_files(_ids: impl Iterator<Item = u32>) -> u64 {
    0
}

pub fn limit_file_size(_id: u32) {}

pub struct Orphans;

impl Orphans {
    pub fn adopt() -> Self {
        #[cfg(windows)]
        let _ = end_children_with_this_process();
        Self
    }

    #[expect(clippy::unused_self, reason = "the same call as on Linux")]
    pub fn end(&self, _in_use: &[u32]) {}
}

/// Children join their parent's job, and Windows ends a job with its last handle, however this process dies.
#[cfg(windows)]
fn end_children_with_this_process() -> Result<(), win32job::JobError> {
    let job = win32job::Job::create_with_limit_info(win32job::ExtendedLimitInfo::new().limit_kill_on_job_close())?;
    job.assign_current_process()?;
    // Closing the handle any sooner would end this process too.
    job.into_handle();
    Ok(())
}
