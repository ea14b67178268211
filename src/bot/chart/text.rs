//! Text in any script: measured, wrapped, and set in runs of one font and direction.

use itertools::Itertools;
use quick_xml::escape::escape;
use resvg::usvg::{FontKey, Node, Options, Resolvers, Tree};
use unicode_bidi::{Level, ParagraphBidiInfo};
use unicode_normalization::UnicodeNormalization;
use unicode_segmentation::UnicodeSegmentation;

use super::fonts::{self, EMBEDDED, Fonts};
use crate::util::markup;

/// Far above any name or label, and it bounds the work.
const MAX_CHARS: usize = 200;

/// Letters that one font draws in one direction.
pub struct Run {
    font: FontKey,
    text: String,
    pub width: f32,
}

impl Run {
    /// An SVG element that starts at `x` on the baseline `y`.
    pub fn svg(&self, (x, y): (f32, f32), size: f32) -> String {
        let (family, text) = (fonts::family(self.font), escape(&self.text));
        format!(
            r#"<text x="{x}" y="{y}" font-size="{size}" font-family="{family}" xml:space="preserve">{text}</text>"#
        )
    }
}

/// One line of bounded length, without direction overrides or the characters that XML forbids.
pub fn plain(text: &str) -> String {
    let is_blank =
        |c: char| c.is_control() || c.is_whitespace() || matches!(c, '\u{fffe}' | '\u{ffff}');
    let text = markup::monospace(text);
    let letters = text.chars().take(MAX_CHARS).nfc();
    letters.map(|c| if is_blank(c) { ' ' } else { c }).collect()
}

impl Fonts {
    pub fn can_draw(&self, text: &str) -> bool {
        text.graphemes(true)
            .all(|letter| self.choose(letter).is_some())
    }

    /// The runs of a line, from left to right.
    pub fn runs(&self, line: &str, size: f32) -> Vec<Run> {
        if line.is_empty() {
            return Vec::new();
        }
        let directions = ParagraphBidiInfo::new(line, Some(Level::ltr()));
        let (levels, ranges) = directions.visual_runs(0..line.len());
        let mut runs = Vec::new();
        for range in ranges {
            let (first, is_reversed) = (runs.len(), levels[range.start].is_rtl());
            let letters = line[range].graphemes(true);
            for (font, letters) in
                &letters.chunk_by(|letter| self.choose(letter).unwrap_or(EMBEDDED))
            {
                let mut run = Run {
                    font,
                    text: letters.collect(),
                    width: 0.0,
                };
                run.width = self.measure(&run, size);
                runs.push(run);
            }
            if is_reversed {
                runs[first..].reverse();
            }
        }
        runs
    }

    pub fn width(&self, line: &str, size: f32) -> f32 {
        self.runs(line, size).iter().map(|run| run.width).sum()
    }

    pub fn widest<'a>(&self, lines: impl IntoIterator<Item = &'a String>, size: f32) -> f32 {
        let widths = lines.into_iter().map(|line| self.width(line, size));
        widths.fold(0.0, f32::max)
    }

    /// At least one line. A word is broken only where it is wider than a line by itself.
    pub fn wrap(&self, text: &str, size: f32, width: f32) -> Vec<String> {
        let fits = |line: &str| self.width(line.trim_end(), size) <= width;
        if fits(text) {
            return vec![text.to_owned()];
        }
        let pieces = text.split_inclusive(' ').flat_map(|word| {
            if fits(word) {
                vec![word]
            } else {
                word.graphemes(true).collect()
            }
        });
        let (mut lines, mut line) = (Vec::new(), String::new());
        for piece in pieces {
            if !line.is_empty() && !fits(&format!("{line}{piece}")) {
                lines.push(std::mem::take(&mut line).trim_end().to_owned());
            }
            line.push_str(piece);
        }
        lines.push(line);
        lines
    }

    pub fn parse(&self, svg: &str) -> anyhow::Result<Tree> {
        let resolvers = Resolvers {
            font: self,
            ..Resolvers::default()
        };
        Ok(Tree::from_str(svg, &Options::default(), &resolvers)?)
    }

    fn measure(&self, run: &Run, size: f32) -> f32 {
        if run.font == EMBEDDED {
            return fonts::embedded_width(&run.text, size);
        }
        let shaped = self.parse(&document((size, size), &run.svg((0.0, 0.0), size)));
        match shaped.as_ref().map(|tree| tree.root().children()) {
            Ok([Node::Text(text)]) => text.bounding_box().width(),
            _ => 0.0,
        }
    }
}

pub fn document((width, height): (f32, f32), body: &str) -> String {
    format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}">{body}</svg>"#
    )
}
