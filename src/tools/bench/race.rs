//! Times `solve` programs side by side on sets of positions, and checks every score.

use std::fs::{self, File};
use std::io::{self, Seek, Write};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

/// Pascal Pons's sets.
pub const SETS: &str = "end-easy,middle-easy,middle-medium,begin-easy,begin-medium,begin-hard";
/// A run shorter than this many seconds is repeated, and its best time counts.
const BRIEF: f64 = 0.6;
const REPEATS: usize = 7;

/// The seconds that `command` takes over `lines`, whose scores it must print.
fn time(command: &str, lines: &[&str]) -> io::Result<f64> {
    let (mut input, output) = (tempfile::tempfile()?, tempfile::NamedTempFile::new()?);
    lines
        .iter()
        .try_for_each(|line| writeln!(input, "{}", line.split(' ').next().unwrap_or_default()))?;
    let (mut words, mut best) = (command.split_whitespace(), f64::MAX);
    let mut program = Command::new(words.next().unwrap_or_default());
    program.args(words).stderr(Stdio::null());
    for _ in 0..REPEATS {
        input.rewind()?;
        let start = Instant::now();
        program.stdin(input.try_clone()?).stdout(File::create(output.path())?).status()?;
        best = best.min(start.elapsed().as_secs_f64());
        let printed = fs::read_to_string(output.path())?;
        if !printed.lines().eq(lines.iter().copied()) {
            return Err(io::Error::other(format!(
                "`{command}` did not print the published scores"
            )));
        } else if best > BRIEF {
            break;
        }
    }
    Ok(best)
}

/// Prints each command's mean time a position, less its time on no input, and how many times faster
/// the first is than the best of the others. `counts` says how much of each set is used. In a command,
/// `{}` stands for the set's name.
pub fn run(
    folder: &Path,
    sets: &[String],
    counts: &[usize],
    commands: &[String],
) -> io::Result<()> {
    let mut ratios = Vec::new();
    for (set, &count) in sets.iter().zip(counts).filter(|(_, count)| **count > 0) {
        let text = fs::read_to_string(folder.join(format!("{set}.txt")))?;
        let lines: Vec<&str> = text.lines().take(count).collect();
        let mean = |command: &String| {
            let command = command.replace("{}", set);
            Ok((time(&command, &lines)? - time(&command, &[])?) / lines.len() as f64)
        };
        let means: Vec<f64> = commands.iter().map(mean).collect::<io::Result<_>>()?;
        let ratio = means[1..].iter().copied().reduce(f64::min).map(|best| best / means[0]);
        let columns: String = means.iter().map(|mean| format!("{:13.1} µs", mean * 1e6)).collect();
        println!(
            "{set:14}{:5}{columns}{}",
            lines.len(),
            ratio.map_or(String::new(), |ratio| format!("{ratio:8.2} times"))
        );
        ratios.extend(ratio);
    }
    if !ratios.is_empty() {
        println!(
            "Geometric mean: {:.2} times",
            ratios.iter().product::<f64>().powf(1.0 / ratios.len() as f64)
        );
    }
    Ok(())
}
