//! The maintainers' commands: `cargo tools --help`.

fn main() -> std::process::ExitCode {
    parlor::tools::run()
}
