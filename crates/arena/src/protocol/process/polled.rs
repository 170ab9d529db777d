use std::io::{self, ErrorKind, Read, Write};
use std::os::fd::AsFd;
use std::process::{ChildStderr, ChildStdin, ChildStdout};
use std::time::Duration;

use rustix::event::{PollFd, PollFlags, Timespec, poll};

use super::Pipes;
use super::received::{CHUNK, Received};

/// Pipes watched by the calling thread, so that a question costs a write, a poll and a read.
#[derive(Debug)]
pub(in crate::protocol) struct Polled {
    input: Option<ChildStdin>,
    output: ChildStdout,
    errors: ChildStderr,
    chunk: Box<[u8]>,
}

impl Pipes for Polled {
    fn new(input: ChildStdin, output: ChildStdout, errors: ChildStderr) -> io::Result<Self> {
        rustix::io::ioctl_fionbio(&input, true)?;
        Ok(Self { input: Some(input), output, errors, chunk: vec![0; CHUNK].into() })
    }

    fn send(&mut self, unsent: &mut Vec<u8>) {
        match self.input.as_mut().map(|input| input.write(unsent)) {
            Some(Ok(sent)) => drop(unsent.drain(..sent)),
            Some(Err(error)) if is_passing(&error) => {}
            // Nobody is listening. What the program wrote or failed to write will say why.
            Some(Err(_)) | None => unsent.clear(),
        }
    }

    fn wait(&mut self, longest: Duration, sending: bool, received: &mut Received) {
        let (output, errors) = (self.output.as_fd(), self.errors.as_fd());
        let input = self.input.as_ref().filter(|_| sending).map(AsFd::as_fd);
        let streams = [
            (Some(output).filter(|_| !received.output_ended), PollFlags::IN),
            (Some(errors).filter(|_| !received.errors_ended), PollFlags::IN),
            (input, PollFlags::OUT),
        ];
        let mut watched: Vec<_> = (streams.iter())
            .filter_map(|&(stream, wanted)| Some(PollFd::from_borrowed_fd(stream?, wanted)))
            .collect();
        // A wait that a signal cuts short finds nothing ready, and the caller waits again.
        let _ = poll(&mut watched, Timespec::try_from(longest).ok().as_ref());
        let mut ready = watched.iter().map(|stream| !stream.revents().is_empty());
        let [has_output, has_errors, _] =
            streams.map(|(stream, _)| stream.is_some() && ready.next() == Some(true));

        if has_errors && let Some(bytes) = read(&mut self.errors, &mut self.chunk) {
            received.add_errors(bytes);
        }
        if has_output && let Some(bytes) = read(&mut self.output, &mut self.chunk) {
            received.add_output(bytes);
        }
    }

    fn close_input(&mut self) {
        self.input = None;
    }
}

/// What a ready stream holds, which is empty at its end.
fn read<'a>(stream: &mut impl Read, chunk: &'a mut [u8]) -> Option<&'a [u8]> {
    match stream.read(chunk) {
        Err(error) if is_passing(&error) => None,
        result => Some(&chunk[..result.unwrap_or(0)]),
    }
}

fn is_passing(error: &io::Error) -> bool {
    matches!(error.kind(), ErrorKind::WouldBlock | ErrorKind::Interrupted)
}
