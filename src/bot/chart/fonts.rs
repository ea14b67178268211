//! Which font draws which letters: the embedded one, or else one of the system's.

use std::collections::HashMap;
use std::sync::{LazyLock, Mutex, PoisonError};

use itertools::Itertools;
use resvg::usvg::fontdb::{Database, FaceInfo, ID, Stretch, Style, Weight};
use resvg::usvg::{Font, FontData, FontFamily, FontKey, FontResolver};
use skrifa::charmap::Charmap;
use skrifa::instance::{LocationRef, Size};
use skrifa::{FontRef, MetadataProvider};

const EMBEDDED_DATA: &[u8] = include_bytes!("../../../data/fonts/NotoSansKR-subset.otf");
pub const EMBEDDED: FontKey = FontKey(0);

static EMBEDDED_FONT: LazyLock<(FontRef, Charmap)> = LazyLock::new(|| {
    let font = FontRef::new(EMBEDDED_DATA).expect("the embedded font is valid");
    let glyphs = font.charmap();
    (font, glyphs)
});

/// Looked through only when the embedded font lacks a letter. A face's key is its position, from 1.
static SYSTEM: LazyLock<(Database, Vec<ID>)> = LazyLock::new(|| {
    let mut database = Database::new();
    database.load_system_fonts();
    let is_regular = |face: &&FaceInfo| {
        (face.style, face.weight, face.stretch) == (Style::Normal, Weight::NORMAL, Stretch::Normal)
    };
    // Emoji in colour, then what looks most like the embedded font.
    let preferred = ["Emoji", "NotoSansCJKsc", "NotoSans", "Sans"];
    let rank = |name: &str| {
        preferred
            .iter()
            .take_while(|part| !name.contains(*part))
            .count()
    };
    let faces = database.faces().filter(is_regular);
    let faces = faces.sorted_by_key(|face| (rank(&face.post_script_name), &face.post_script_name));
    let ids = faces.map(|face| face.id).collect();
    (database, ids)
});

/// The fonts of one picture. The system's are large, so they are let go with it.
#[derive(Default)]
pub struct Fonts {
    loaded: Mutex<HashMap<FontKey, FontData>>,
    chosen: Mutex<HashMap<String, Option<FontKey>>>,
}

impl Fonts {
    /// The font for one letter with its marks, if any has it.
    pub fn choose(&self, letter: &str) -> Option<FontKey> {
        if covers(&EMBEDDED_FONT.1, letter) {
            return Some(EMBEDDED);
        }
        let search = || {
            let (database, ids) = &*SYSTEM;
            let has = |&id: &ID| {
                database.with_face_data(id, |data, index| {
                    FontRef::from_index(data, index)
                        .is_ok_and(|font| covers(&font.charmap(), letter))
                }) == Some(true)
            };
            ids.iter().position(has).map(|at| FontKey(at as u64 + 1))
        };
        let mut chosen = self.chosen.lock().unwrap_or_else(PoisonError::into_inner);
        *chosen.entry(letter.to_owned()).or_insert_with(search)
    }
}

fn covers(glyphs: &Charmap, letter: &str) -> bool {
    // Joiners and variation selectors have no glyph of their own.
    let is_drawn = |c: &char| !matches!(c, '\u{200c}'..='\u{200f}' | '\u{fe00}'..='\u{fe0f}' | '\u{e0020}'..='\u{e01ef}');
    letter
        .chars()
        .filter(is_drawn)
        .all(|c| glyphs.map(c).is_some())
}

/// The embedded font's scripts need no shaping to be measured.
pub fn embedded_width(text: &str, size: f32) -> f32 {
    let (font, glyphs) = &*EMBEDDED_FONT;
    let metrics = font.glyph_metrics(Size::new(size), LocationRef::default());
    text.chars()
        .filter_map(|c| metrics.advance_width(glyphs.map(c)?))
        .sum()
}

/// The name by which an SVG asks for a font.
pub fn family(key: FontKey) -> String {
    format!("face{}", key.0)
}

impl FontResolver for Fonts {
    fn select_font(&self, font: &Font) -> Option<FontKey> {
        match font.families().first()? {
            FontFamily::Named(name) => name.strip_prefix("face")?.parse().ok().map(FontKey),
            _ => None,
        }
    }

    /// Each run of text is given its font before it is drawn.
    fn select_fallback(&self, _: char, _: &Font, _: &[FontKey]) -> Option<FontKey> {
        None
    }

    fn load(&self, key: FontKey) -> Option<FontData> {
        if key == EMBEDDED {
            return Some(FontData::new(EMBEDDED_DATA, 0));
        }
        let mut loaded = self.loaded.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(font) = loaded.get(&key) {
            return Some(font.clone());
        }
        let (database, ids) = &*SYSTEM;
        let id = *ids.get(key.0 as usize - 1)?;
        let font =
            database.with_face_data(id, |data, index| FontData::new(data.to_vec(), index))?;
        loaded.insert(key, font.clone());
        Some(font)
    }
}
