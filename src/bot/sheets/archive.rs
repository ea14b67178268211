//! The parts of a workbook's archive: what they cost to read, and the layout that `calamine` leaves out.

use std::cell::Cell;
use std::collections::{HashMap, HashSet};
use std::io::{self, Cursor, Read, Seek, SeekFrom};

use quick_xml::events::{BytesStart, Event};

use super::{MAX_UNPACKED_BYTES, SheetError};

/// An honest workbook has each part unpacked once. This leaves room for a small part read twice.
const MAX_READ_BYTES: usize = MAX_UNPACKED_BYTES + MAX_UNPACKED_BYTES / 4;
const MAX_COPIED_BYTES: usize = 2 * MAX_UNPACKED_BYTES;

/// The parts, by where each one's data begins in the file.
pub(super) type Parts = HashMap<u64, Part>;

#[derive(Default)]
pub(super) struct Part {
    unpacked: usize,
    /// Hidden by hand or by a filter.
    pub hidden_rows: HashSet<usize>,
    /// The width of each merge across columns, by its first cell.
    pub spans: HashMap<(usize, usize), usize>,
}

/// Each style copies its font and number format, and each tab its address, however long they are.
#[derive(Default)]
struct Copies {
    count: usize,
    longest: usize,
}

pub(super) fn damaged<E>(_: E) -> SheetError {
    SheetError::Damaged
}

/// Unpacks every part, since the sizes that an archive declares may be wrong.
pub(super) fn scan(bytes: &[u8]) -> Result<Parts, SheetError> {
    let mut archive = zip::ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    let (mut parts, mut copies) = (Parts::new(), Copies::default());
    let (mut room, mut content) = (MAX_UNPACKED_BYTES, Vec::new());
    for index in 0..archive.len() {
        let mut file = archive.by_index(index).map_err(damaged)?;
        content.clear();
        let unpacked = (&mut file).take(room as u64 + 1).read_to_end(&mut content);
        room =
            (room.checked_sub(unpacked.map_err(damaged)?)).ok_or(SheetError::UnpackedTooLarge)?;
        let start = file.data_start().ok_or(SheetError::Damaged)?;
        parts.insert(start, Part::read(&content, &mut copies));
    }
    if copies.count.saturating_mul(copies.longest) > MAX_COPIED_BYTES {
        return Err(SheetError::UnpackedTooLarge);
    }
    Ok(parts)
}

impl Part {
    fn read(content: &[u8], copies: &mut Copies) -> Self {
        let mut part = Self {
            unpacked: content.len(),
            ..Self::default()
        };
        let mut reader = quick_xml::Reader::from_reader(content);
        reader.config_mut().check_end_names = false;
        let mut next_row = 0;
        loop {
            let tag = match reader.read_event() {
                Ok(Event::Start(tag) | Event::Empty(tag)) => tag,
                Ok(Event::Eof) | Err(_) => return part,
                Ok(_) => continue,
            };
            let name = tag.local_name();
            let name: &str = name.as_ref();
            match name {
                "row" => {
                    let number = attribute(&tag, "r").and_then(|r| r.parse::<usize>().ok());
                    let row = number.map_or(next_row, |number| number.saturating_sub(1));
                    if matches!(attribute(&tag, "hidden").as_deref(), Some("1" | "true")) {
                        part.hidden_rows.insert(row);
                    }
                    next_row = row.saturating_add(1);
                }
                "mergeCell" => part.spans.extend(attribute(&tag, "ref").and_then(span)),
                "xf" | "sheet" => copies.count += 1,
                "numFmt" | "name" | "Relationship" => {
                    copies.longest = copies.longest.max(tag.attributes_raw().len());
                }
                _ => {}
            }
        }
    }
}

fn attribute(tag: &BytesStart<'_>, name: &str) -> Option<String> {
    Some(tag.try_get_attribute(name).ok()??.value.into_owned())
}

/// The first cell and the width of a range such as `A4:C4`.
fn span(range: String) -> Option<((usize, usize), usize)> {
    let position = |cell: &str| {
        let (letters, digits) = cell.split_at(cell.find(|c: char| c.is_ascii_digit())?);
        let column = letters.chars().try_fold(0usize, |column, letter| {
            column
                .checked_mul(26)?
                .checked_add(letter.to_digit(36)? as usize - 9)
        })?;
        Some((
            digits.parse::<usize>().ok()?.checked_sub(1)?,
            column.checked_sub(1)?,
        ))
    };
    let (first, last) = range.split_once(':')?;
    let (first, last) = (position(first)?, position(last)?);
    Some((first, last.1.checked_sub(first.1)? + 1))
}

/// Counts the parts that are opened, however the workbook names them. Many tabs can name one large part.
pub(super) struct Meter<'a> {
    parts: &'a Parts,
    unpacked: Cell<usize>,
    opened: Cell<Option<&'a Part>>,
}

impl<'a> Meter<'a> {
    pub fn new(parts: &'a Parts) -> Self {
        Self {
            parts,
            unpacked: Cell::new(0),
            opened: Cell::new(None),
        }
    }

    pub fn watch<'m>(&'m self, bytes: &'m [u8]) -> Metered<'m, 'a> {
        Metered {
            file: Cursor::new(bytes),
            meter: self,
        }
    }

    pub fn last_opened(&self) -> Option<&'a Part> {
        self.opened.get()
    }

    pub fn is_spent(&self) -> bool {
        self.unpacked.get() > MAX_READ_BYTES
    }
}

pub(super) struct Metered<'m, 'a> {
    file: Cursor<&'m [u8]>,
    meter: &'m Meter<'a>,
}

impl Read for Metered<'_, '_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let meter = self.meter;
        if let Some(part) = meter.parts.get(&self.file.position()) {
            meter.unpacked.set(meter.unpacked.get() + part.unpacked);
            meter.opened.set(Some(part));
        }
        if meter.is_spent() {
            return Err(io::ErrorKind::FileTooLarge.into());
        }
        self.file.read(buffer)
    }
}

impl Seek for Metered<'_, '_> {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        self.file.seek(to)
    }
}
