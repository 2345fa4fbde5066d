//! Ending a program with all its descendants, on Windows.
//!
//! Each program is put in a job, whose processes the system ends when its handle is closed. That
//! also happens however this process ends.

use std::os::windows::io::{AsRawHandle, FromRawHandle, IntoRawHandle, OwnedHandle, RawHandle};
use std::process::{Child, Command};
use std::sync::Once;
use std::{io, ptr};
use windows_sys::Win32::System::JobObjects::{
    AssignProcessToJobObject, CreateJobObjectW, JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE,
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION, JobObjectExtendedLimitInformation,
    SetInformationJobObject,
};
use windows_sys::Win32::System::Threading::GetCurrentProcess;

/// A program's job.
pub struct Family(OwnedHandle);

impl Family {
    /// Starts `command` in a job of its own.
    pub fn start(command: &mut Command) -> io::Result<(Child, Self)> {
        // What a program starts before it is in its job is still in this one, which closes at exit.
        static OWN_JOB: Once = Once::new();
        OWN_JOB.call_once(|| {
            // SAFETY: it takes nothing, and gives a handle that needs no closing.
            _ = job_of(unsafe { GetCurrentProcess() }).map(IntoRawHandle::into_raw_handle);
        });
        let mut child = command.spawn()?;
        match job_of(child.as_raw_handle()) {
            Ok(job) => Ok((child, Self(job))),
            Err(error) => {
                _ = child.kill();
                Err(error)
            }
        }
    }

    /// Ends the job.
    pub fn end(self, leader: &mut Child) {
        drop(self.0);
        _ = leader.wait();
    }
}

/// A new job with `process` in it.
fn job_of(process: RawHandle) -> io::Result<OwnedHandle> {
    let mut limits = JOBOBJECT_EXTENDED_LIMIT_INFORMATION::default();
    limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE;
    let (class, size) = (JobObjectExtendedLimitInformation, size_of_val(&limits) as u32);
    // SAFETY: the handle is new and checked, and `limits` is of the class and the size that are given.
    unsafe {
        let handle = CreateJobObjectW(ptr::null(), ptr::null());
        if handle.is_null() {
            return Err(io::Error::last_os_error());
        }
        let job = OwnedHandle::from_raw_handle(handle);
        if SetInformationJobObject(handle, class, (&raw const limits).cast(), size) == 0
            || AssignProcessToJobObject(handle, process) == 0
        {
            return Err(io::Error::last_os_error());
        }
        Ok(job)
    }
}
