//! The layout view as aligned plain text, for terminals and for editors without panels.

use hir::Span;
use unicode_width::UnicodeWidthStr;

use super::footprint::ROW;
use super::{ByteMap, Label, LayoutView, Table};

const INDENT: &str = "  ";
const GUTTER: &str = "  ";
/// A cell that is wider pushes the rest of its own line along, rather than every line.
const MAX_COLUMN_WIDTH: usize = 48;

#[derive(Default)]
pub struct Text {
    pub text: String,
    /// The lines, from 0, that stand for a place in the source.
    pub origins: Vec<(u32, Span)>,
    lines: u32,
}

/// The cells of a line, and its place in the source.
type Row = (Vec<String>, Option<Span>);

impl LayoutView {
    pub fn to_text(&self, title: &str) -> Text {
        let mut text = Text::default();
        text.line(title, None);
        self.tables.iter().for_each(|table| text.table(table));
        self.maps.iter().for_each(|map| text.byte_map(map));
        self.interfaces.iter().for_each(|table| text.table(table));
        self.notes.iter().for_each(|note| text.heading(note, None));
        text
    }
}

impl Text {
    fn line(&mut self, line: &str, at: Option<Span>) {
        self.text += line.trim_end();
        self.text.push('\n');
        self.origins.extend(at.map(|at| (self.lines, at)));
        self.lines += 1;
    }

    fn heading(&mut self, heading: &str, at: Option<Span>) {
        self.line("", None);
        self.line(heading, at);
    }

    fn table(&mut self, table: &Table) {
        self.heading(&table.title, None);
        let mut rows = vec![headings(&[table.slot_heading, "Name", "Type"])];
        rows.extend(table.bindings.iter().map(|binding| labelled(vec![binding.slot.clone()], &binding.label)));
        self.columns(&rows, 0);
    }

    fn byte_map(&mut self, map: &ByteMap) {
        self.heading(&format!("{}: {}", map.title, map.summary), map.at);
        let ruler: String = (0..ROW).step_by(4).map(|column| format!("{column:<4}")).collect();
        let mut rows = vec![headings(&["Offset", "Size", &format!(" {ruler}"), "Name", "Type"])];
        for region in &map.regions {
            let mut strips = region.strips.iter().map(|strip| format!("|{}| {}", strip.bytes, strip.repeat));
            let size = region.size.map_or_else(|| "...".to_owned(), |size| size.to_string());
            let mut cells = vec![region.offset.to_string(), size, strips.next().unwrap_or_default()];
            let at = region.label.as_ref().and_then(|label| label.at);
            rows.push(match &region.label {
                Some(label) => labelled(cells, label),
                None => {
                    cells.push("(padding)".to_owned());
                    (cells, None)
                }
            });
            rows.extend(strips.map(|strip| (vec![String::new(), String::new(), strip], at)));
        }
        self.columns(&rows, 2);
    }

    /// The first `numeric` columns are aligned to the right. One that is empty throughout is left out.
    fn columns(&mut self, rows: &[Row], numeric: usize) {
        let count = rows.iter().map(|(cells, _)| cells.len()).max().unwrap_or(0);
        let width = |column: usize| {
            let widths = rows.iter().filter_map(|(cells, _)| Some(cells.get(column)?.trim_end().width()));
            widths.max().unwrap_or(0).min(MAX_COLUMN_WIDTH)
        };
        let widths: Vec<_> = (0..count).map(width).collect();
        for (cells, at) in rows {
            let mut line = INDENT.to_owned();
            for (column, (cell, &width)) in cells.iter().zip(&widths).enumerate().filter(|(_, (_, width))| **width != 0)
            {
                let cell = cell.trim_end();
                let fill = " ".repeat(width.saturating_sub(cell.width()));
                line.extend(if column < numeric { [&fill, cell, GUTTER] } else { [cell, &fill, GUTTER] });
            }
            self.line(&line, *at);
        }
    }
}

fn headings(names: &[&str]) -> Row {
    (names.iter().map(|&name| name.to_owned()).collect(), None)
}

fn labelled(mut cells: Vec<String>, label: &Label) -> Row {
    cells.extend([label.name.clone(), label.ty.clone(), label.remark.clone()]);
    (cells, label.at)
}
