//! The `battleship` command.

/// The system's allocator would take a sixth of a busy server's time.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    battleship::main()
}
