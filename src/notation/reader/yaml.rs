//! The mappings in a YAML list. Each is written again as a JSON object, so that a goal or a missing
//! board stays with its own item.

use lazy_regex::regex_captures;

/// Enough for the largest start and goal, with a cell on each line.
const MOST_LINES: u32 = 600;

#[derive(Default)]
pub(super) struct Yaml {
    /// The open item's first line, the column of its keys, and its keys with their values' text.
    line: u32,
    column: usize,
    members: Vec<(String, String)>,
}

impl Yaml {
    /// Takes a line such as `- name: Ann`, or one inside the open item, and says whether it did.
    pub fn take(&mut self, text: &str, line: u32) -> bool {
        let member = || regex_captures!(r"^( *(?:- +)?)([a-z]\w*): *[|>]?(.*)", text);
        let Some((_, value)) = self.members.last_mut() else {
            let first = text.trim_start().starts_with("- ").then(member).flatten();
            if let Some((_, indent, key, value)) = first {
                *self =
                    Self { line, column: indent.len(), members: vec![(key.into(), value.into())] };
            }
            return first.is_some();
        };
        let is_inside = text.chars().take(self.column).all(char::is_whitespace);
        if !is_inside || line - self.line > MOST_LINES || text.len() > super::LONGEST_PIECE {
            return false;
        }
        match member().filter(|(_, indent, ..)| indent.len() == self.column) {
            Some((_, _, key, value)) => self.members.push((key.into(), value.into())),
            None => value.extend(["\n", text]),
        }
        true
    }

    /// The open item as one line of JSON, and the line on which it started.
    pub fn close(&mut self) -> Option<(u32, String)> {
        let members = self.members.drain(..).map(|(key, value)| (key, value.into()));
        let object: serde_json::Map<_, _> = members.collect();
        (!object.is_empty()).then(|| (self.line, serde_json::Value::from(object).to_string()))
    }
}
