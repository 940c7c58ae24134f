//! Making sure that a program, and all that it starts, ends when its guard is dropped. That holds
//! however we end, even by a signal that cannot be caught, since it is the system that sees to it.

use std::io;
use std::process::{Child, Command};

/// A shell that leads the program's process group, and kills the group when a pipe from us closes.
#[cfg(unix)]
pub struct Guard(Child);

#[cfg(unix)]
pub fn spawn(command: &mut Command) -> io::Result<(Child, Guard)> {
    use std::os::unix::process::CommandExt;
    use std::process::Stdio;

    let mut shell = Command::new("/bin/sh");
    shell.args(["-c", "read -r line; kill -s KILL 0"]).process_group(0);
    let guard =
        Guard(shell.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null()).spawn()?);
    Ok((command.process_group(guard.0.id() as i32).spawn()?, guard))
}

#[cfg(unix)]
impl Drop for Guard {
    fn drop(&mut self) {
        // Waiting closes its pipe.
        _ = self.0.wait();
    }
}

/// A job object, whose processes Windows kills when our handle to it closes.
#[cfg(windows)]
pub struct Guard {
    _job: win32job::Job,
}

#[cfg(windows)]
pub fn spawn(command: &mut Command) -> io::Result<(Child, Guard)> {
    use std::os::windows::io::AsRawHandle;
    use std::os::windows::process::CommandExt;
    use std::sync::OnceLock;
    use win32job::{ExtendedLimitInfo, Job};

    /// We have no console, so each program would otherwise open one.
    const CREATE_NO_WINDOW: u32 = 0x0800_0000;
    static OUR_JOB: OnceLock<Job> = OnceLock::new();
    let new_job = || {
        Job::create_with_limit_info(ExtendedLimitInfo::new().limit_kill_on_job_close())
            .map_err(io::Error::other)
    };

    // A program runs for a moment before it joins its own job. Whatever it starts by then is in ours.
    let spare = new_job()?;
    OUR_JOB.get_or_init(|| {
        _ = spare.assign_current_process();
        spare
    });

    let job = new_job()?;
    let mut child = command.creation_flags(CREATE_NO_WINDOW).spawn()?;
    // It cannot join if it has ended already, and then it will be found to have exited.
    if job.assign_process(child.as_raw_handle() as isize).is_err() {
        _ = child.kill();
    }
    Ok((child, Guard { _job: job }))
}
