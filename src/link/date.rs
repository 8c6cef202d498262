//! The date in a daily link.

use time::{Date, Month};

/// Days since 1970-01-01 for a date written as `2027-01-31`.
pub(super) fn day_number(text: &str) -> Option<u32> {
    const JULIAN_DAY_OF_1970: i32 = 2_440_588;
    let mut parts = text.splitn(3, '-').map(|part| part.parse::<u32>().ok());
    let mut next = || parts.next().flatten();
    let (year, month, day) = (next()?.try_into().ok()?, u8::try_from(next()?).ok()?, next()?.try_into().ok()?);
    let date = Date::from_calendar_date(year, Month::try_from(month).ok()?, day).ok()?;
    (date.to_julian_day() - JULIAN_DAY_OF_1970).try_into().ok()
}
