//! Files that are odd, broken or too large.

use std::io::{Cursor, Write};

use proptest::prelude::*;
use rust_xlsxwriter::Workbook;
use serde_json::json;
use theorycrab::internals::bot::sheets::MAX_UNPACKED_BYTES;

use super::{import, names, sample, try_import};
use crate::harness::{TestApp, roster_sheet, seeded};

fn workbook(tabs: &[(&str, &str)]) -> Workbook {
    let mut workbook = Workbook::new();
    for &(tab, member) in tabs {
        let sheet = workbook.add_worksheet().set_name(tab).unwrap();
        sheet
            .write_row_matrix(0, 0, [["Name", "Jessie"], [member, "Lv5"]])
            .unwrap();
    }
    workbook
}

fn inflating_archive() -> Vec<u8> {
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    let options = zip::write::SimpleFileOptions::default().compression_level(Some(1));
    archive.start_file("xl/sharedStrings.xml", options).unwrap();
    archive
        .write_all(&vec![b' '; MAX_UNPACKED_BYTES + 1])
        .unwrap();
    archive.finish().unwrap().into_inner()
}

/// A workbook whose tabs all name one sheet, written by hand as no spreadsheet would.
fn crafted(tabs: usize, sheet_data: &str, shared: &str) -> Vec<u8> {
    const KINDS: &str = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
    let relation = |kind: &str, target: &str| {
        format!(
            r#"<Relationships><Relationship Id="r1" Type="{KINDS}/{kind}" Target="{target}"/></Relationships>"#
        )
    };
    let tabs: String = (0..tabs)
        .map(|n| format!(r#"<sheet name="T{n}" r:id="r1"/>"#))
        .collect();
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in [
        ("_rels/.rels", relation("officeDocument", "xl/workbook.xml")),
        (
            "xl/_rels/workbook.xml.rels",
            relation("worksheet", "sheet.xml"),
        ),
        (
            "xl/workbook.xml",
            format!("<workbook><sheets>{tabs}</sheets></workbook>"),
        ),
        (
            "xl/sharedStrings.xml",
            format!(r#"<sst><si><t xml:space="preserve">{shared}</t></si></sst>"#),
        ),
        (
            "xl/sheet.xml",
            format!("<worksheet><sheetData>{sheet_data}</sheetData></worksheet>"),
        ),
    ] {
        archive
            .start_file(name, zip::write::SimpleFileOptions::default())
            .unwrap();
        archive.write_all(content.as_bytes()).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

fn tabs_of_one_part(tabs: usize, bytes: usize) -> Vec<u8> {
    crafted(tabs, &" ".repeat(bytes), "")
}

fn cells_of_shared_blanks() -> Vec<u8> {
    let rows = r#"<row><c t="s"><v>0</v></c></row>"#.repeat(5_000);
    crafted(1, &rows, &" ".repeat(1 << 20))
}

#[test]
fn a_file_that_cannot_be_used_is_refused_by_cause_and_changes_nothing() {
    let bot = TestApp::new();
    let whole = std::fs::read(sample("08-workbook.xlsx")).unwrap();
    let mut far = workbook(&[("Roster", "Ann")]);
    far.worksheet_from_index(0)
        .unwrap()
        .write(1_048_575, 16_383, 1)
        .unwrap();
    let cases: [(Vec<u8>, &str); 17] = [
        (Vec::new(), "is empty"),
        ("\u{feff},,\r\n,,\r\n".into(), "is empty"),
        (whole[..whole.len() / 2].into(), "damaged"),
        (b"\xD0\xCF\x11\xE0\xA1\xB1\x1A\xE1".into(), "old .xls"),
        (
            b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\x01".into(),
            "not a spreadsheet",
        ),
        (inflating_archive(), "unpacks to more than 32 MB"),
        (far.save_to_buffer().unwrap(), "100,000 rows"),
        (roster_sheet(1_001).into(), "more than 1,000 members"),
        ("Ann,5,4\nBob,3,3\n".into(), "No header row"),
        (
            "Name~Jessie~Mia\nAnn~5~1\nBob~4~2\nCat~3~3\n".into(),
            "cannot be told apart",
        ),
        (tabs_of_one_part(2_000, 0), "more than 200 visible tabs"),
        (tabs_of_one_part(100, 2 << 20), "unpacks to more than 32 MB"),
        (cells_of_shared_blanks(), "8 MB of text"),
        ("Hero,Ann,Bob\nJessie,5,4\n".into(), "no column of members"),
        ("Name,Jessie\n".into(), "no members below"),
        (
            "Name,Jessie,,Name,Jessie\nAnn,5,,Bob,4\n".into(),
            "side by side",
        ),
        (
            "Name,Jessie,Notes\nAnn,5,\"soon\nBob,4,\nCat,3,\n".into(),
            "Row 2 opens a quotation mark",
        ),
    ];
    for (bytes, cause) in cases {
        let refusal = try_import(&bot, bytes, "confirm:true").unwrap_err();
        assert!(refusal.contains(cause), "{cause}: {refusal}");
    }
    assert_eq!(bot.json("/roster list")["rosters"], json!([]));
}

#[test]
fn excels_other_encodings_are_read() {
    let (bot, sheet) = (
        TestApp::new(),
        "Name\tJessie skill\r\nEisbärchen\t5\r\nGlühwein Müller\t4\r\n",
    );
    let utf16: Vec<u8> = format!("\u{feff}{sheet}")
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    for bytes in [utf16, encoding_rs::WINDOWS_1252.encode(sheet).0.into()] {
        assert_eq!(
            names(&import(&bot, bytes, "").json["members"]),
            ["Eisbärchen", "Glühwein Müller"]
        );
    }
}

#[test]
fn further_tabs_are_named_and_can_be_chosen() {
    let bot = TestApp::new();
    let bytes = workbook(&[("Main", "Ann"), ("Farms", "Bob")])
        .save_to_buffer()
        .unwrap();
    let first = import(&bot, &bytes, "");
    assert!(
        first.text.contains("Tab \"Main\"") && first.text.contains("): Farms"),
        "{}",
        first.text
    );
    assert_eq!(
        names(&import(&bot, &bytes, "sheet:farms").json["members"]),
        ["Bob"]
    );
    assert!(
        try_import(&bot, &bytes, "sheet:Old")
            .unwrap_err()
            .contains("Main, Farms")
    );
}

#[test]
fn any_jumble_of_cells_is_answered_or_refused() {
    let bot = TestApp::new();
    let cell = prop_oneof![
        4 => "(Name|ID|Hero|Jessie|제시|Stars|Skill|Total|Ann|4★|Lv5|0|7|-|'|\"|)",
        1 => "\\PC{0,6}",
    ];
    let rows = prop::collection::vec(prop::collection::vec(cell, 0..6), 0..6);
    let header = "(Name,Jessie|Name,ID,Hero,Skill|Name,Jessie,,Jasser|)";
    proptest!(seeded(60), |(header in header, rows in rows)| {
        let rows: Vec<String> = rows.iter().map(|row| row.join(",")).collect();
        // The harness fails on a panic, an internal error or a reply past Discord's limits.
        let _ = try_import(&bot, format!("{header}\n{}", rows.join("\n")), "");
    });
}
