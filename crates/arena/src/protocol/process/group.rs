use std::io::{self, ErrorKind};
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Child, Command, ExitStatus, Stdio};

use rustix::process::{Pid, Signal, kill_process_group};

/// A process group for a bot and all that it starts, which ends when the referee does.
///
/// The group's leader is a guard that only waits for its input to close, and then kills the
/// group. The referee holds the other end, so not even `kill -9` on it leaves a bot behind.
#[derive(Debug)]
pub(super) struct Group {
    /// Without a shell there is none, and the bot leads the group.
    guard: Option<Child>,
    is_ended: bool,
}

impl Group {
    /// A new group, which `command` joins when it is spawned.
    pub(super) fn for_command(command: &mut Command) -> io::Result<Self> {
        let guard = Command::new("/bin/sh")
            .args(["-c", "trap '' HUP INT TERM; read -r _; kill -s KILL 0"])
            .stdin(Stdio::piped())
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .process_group(0)
            .spawn();
        let guard = match guard {
            Err(cause)
                if matches!(cause.kind(), ErrorKind::NotFound | ErrorKind::PermissionDenied) =>
            {
                None
            }
            guard => Some(guard?),
        };
        command.process_group(guard.as_ref().map_or(0, |guard| guard.id().cast_signed()));
        Ok(Self { guard, is_ended: false })
    }

    /// Kills every member, and gives the status of `bot` if it had ended by itself.
    pub(super) fn kill(&mut self, bot: &mut Child) -> Option<ExitStatus> {
        // Once a process has been waited for, its number may go to a stranger.
        if std::mem::replace(&mut self.is_ended, true) {
            return None;
        }
        // The bot may have made a group of its own. Killing one that does not exist does no harm.
        for leader in self.guard.iter().chain([&*bot]) {
            let _ = kill_process_group(Pid::from_child(leader), Signal::KILL);
        }
        let status = bot.kill().and_then(|()| bot.wait()).ok()?;
        (status.signal() != Some(Signal::KILL.as_raw())).then_some(status)
    }
}

impl Drop for Group {
    fn drop(&mut self) {
        if let Some(guard) = &mut self.guard {
            // Waiting closes the guard's input first, so it ends even if it was not killed.
            let _ = guard.wait();
        }
    }
}
