//! A Python binary file as a Rust reader and writer. Python waits on it, so Ctrl-C still works.

use std::io::{self, Read, Write};

use pyo3::prelude::*;

#[derive(Debug, FromPyObject)]
pub struct Stream<'py>(Bound<'py, PyAny>);

impl Read for Stream<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let line = self.0.call_method1("readline", (buffer.len(),))?;
        line.extract::<&[u8]>().map_err(PyErr::from)?.read(buffer)
    }
}

impl Write for Stream<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        Ok(self.0.call_method1("write", (bytes,))?.extract()?)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(self.0.call_method0("flush").map(drop)?)
    }
}
