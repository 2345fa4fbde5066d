//! Dates.

use super::Message;
use crate::coach::Day;
use crate::text;

/// "25 Dec 2026".
pub fn calendar_date(day: Day) -> Message {
    // The calendar repeats every 400 years.
    const CYCLE: Day = 146_097;
    let is_leap = |year: u32| {
        year.is_multiple_of(400) || (year.is_multiple_of(4) && !year.is_multiple_of(100))
    };
    let mut year = 1970 + day / CYCLE * 400;
    let mut left = day % CYCLE;
    while left >= 365 + u32::from(is_leap(year)) {
        left -= 365 + u32::from(is_leap(year));
        year += 1;
    }
    let mut month = 1u32;
    for length in [31, 28 + u32::from(is_leap(year)), 31, 30, 31, 30, 31, 31, 30, 31, 30] {
        if left < length {
            break;
        }
        left -= length;
        month += 1;
    }
    text::date(left + 1, month, year)
}
