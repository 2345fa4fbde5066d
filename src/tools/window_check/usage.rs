//! What a process costs.

use std::io;
use std::thread::sleep;
use std::time::Duration;

/// The share of a core, in percent, that `process` takes over the next `period`.
pub fn percent_of_a_core(process: u32, period: Duration) -> io::Result<f64> {
    let before = ticks(process)?;
    sleep(period);
    Ok((ticks(process)? - before) as f64 / period.as_secs_f64())
}

/// User and system time, in hundredths of a second.
fn ticks(process: u32) -> io::Result<u64> {
    let stat = std::fs::read_to_string(format!("/proc/{process}/stat"))?;
    let times = stat.split_whitespace().skip(13).take(2);
    Ok(times.filter_map(|field| field.parse::<u64>().ok()).sum())
}

/// Its resident memory, with the unit.
pub fn resident(process: u32) -> io::Result<String> {
    let status = std::fs::read_to_string(format!("/proc/{process}/status"))?;
    let amount = status.lines().find_map(|line| line.strip_prefix("VmRSS:"));
    Ok(amount.unwrap_or_default().trim().to_owned())
}
