//! OFF and 4OFF files.
//!
//! An OFF header counts vertices, faces and edges; a 4OFF header vertices, faces, edges and cells.
//! Then come the vertices, the faces as lists of vertices, and the cells as lists of faces, a line
//! each. Edges are not listed. `#` starts a comment, and a list may be followed by a colour.

use std::fmt::Display;

use crate::error::excerpt;
use crate::figure::edges_of;
use crate::{Elements, Error, MAX_ELEMENTS, Polytope};

impl Polytope {
    /// Reads an OFF (3D) or 4OFF (4D) file, keeping its coordinates and its order.
    ///
    /// Every count and index is checked, and memory grows only with the lines that are really
    /// there. An edge count of 0 means "not stated". Colours and normals are skipped. Whether the
    /// figure is closed is left to [`check`](Self::check).
    ///
    /// ```
    /// use polytope::Polytope;
    ///
    /// let tesseract: Polytope = "tesseract".parse()?;
    /// let text = tesseract.to_off()?;
    /// assert!(text.starts_with("4OFF\n16 24 32 8\n"));
    /// assert_eq!(Polytope::from_off(&text)?, tesseract);
    /// # Ok::<(), polytope::Error>(())
    /// ```
    pub fn from_off(text: &str) -> Result<Self, Error> {
        let mut reader = Reader { rest: text.trim_start_matches('\u{feff}'), line: 0 };
        let header = reader.header()?;
        let coordinates = reader.vertices(&header)?;
        let faces = reader.lists(FACES, header.faces, header.vertices)?;
        let cells = reader.lists(CELLS, header.cells, header.faces)?;
        if reader.next_line().is_some() {
            return Err(reader.fault("there are more lines than the header counts"));
        }

        let edges = edges_of(&faces);
        // Many programs count each edge of a polyhedron once for each of its two faces.
        let counts_sides = header.dimension == 3 && header.edges == faces.flat().len();
        if header.edges != 0 && header.edges != edges.len() && !counts_sides {
            let (stated, found) = (header.edges, edges.len());
            let cause = format!("the header counts {stated} edges, but the faces have {found}");
            return Err(Error::Off { line: header.line, cause });
        }
        if header.vertices + edges.len() + faces.len() + cells.len() > MAX_ELEMENTS {
            return Err(Error::TooManyElements);
        }
        let mut higher = vec![edges, faces, cells];
        higher.truncate(header.dimension - 1);
        Ok(Self::new(coordinates, higher))
    }

    /// Writes a polyhedron as OFF or a 4-polytope as 4OFF. Coordinates read back exactly.
    pub fn to_off(&self) -> Result<String, Error> {
        let mut text = match self.counts()[..] {
            [vertices, edges, faces] => format!("OFF\n{vertices} {faces} {edges}\n"),
            [vertices, edges, faces, cells] => {
                format!("4OFF\n{vertices} {faces} {edges} {cells}\n")
            }
            _ => return Err(Error::OffDimension(self.dimension())),
        };
        text.push_str("\n# Vertices\n");
        self.vertices().for_each(|vertex| push_line(&mut text, vertex));
        for (title, lists) in [("\n# Faces\n", self.faces()), ("\n# Cells\n", self.cells())] {
            if !lists.is_empty() {
                text.push_str(title);
            }
            lists.iter().for_each(|list| push_line(&mut text, [list.len()].iter().chain(list)));
        }
        Ok(text)
    }
}

fn push_line(text: &mut String, words: impl IntoIterator<Item = impl Display>) {
    let words: Vec<_> = words.into_iter().map(|word| word.to_string()).collect();
    text.push_str(&words.join(" "));
    text.push('\n');
}

struct Header {
    line: usize,
    dimension: usize,
    /// Whether a colour or a normal follows each vertex, as in COFF and NOFF.
    has_vertex_extras: bool,
    vertices: usize,
    faces: usize,
    edges: usize,
    cells: usize,
}

/// A kind of list: what it is called, what it lists, and the fewest that it may list.
struct ListKind {
    name: &'static str,
    part: &'static str,
    fewest: usize,
}

const FACES: ListKind = ListKind { name: "face", part: "vertex", fewest: 3 };
const CELLS: ListKind = ListKind { name: "cell", part: "face", fewest: 4 };
/// A colour is an index, or red, green, blue and perhaps opacity.
const LONGEST_COLOUR: usize = 4;

struct Reader<'a> {
    rest: &'a str,
    /// The number of the line last read.
    line: usize,
}

impl<'a> Reader<'a> {
    fn header(&mut self) -> Result<Header, Error> {
        let first = self.next_line().ok_or_else(|| self.fault("the file is empty"))?;
        let (keyword, mut counts) = first.split_once(char::is_whitespace).unwrap_or((first, ""));
        let (dimension, has_vertex_extras) = match keyword.to_ascii_uppercase().as_str() {
            "OFF" | "3OFF" => (3, false),
            "COFF" | "NOFF" | "CNOFF" => (3, true),
            "4OFF" => (4, false),
            _ => return Err(self.unexpected("OFF or 4OFF", keyword)),
        };
        if counts.is_empty() {
            counts =
                self.next_line().ok_or_else(|| self.fault("the file ends before its counts"))?;
        }
        let counts = counts.split_whitespace().take(5).map(|word| self.whole(word, "a count"));
        let [vertices, faces, edges, cells] = match counts.collect::<Result<Vec<_>, _>>()?[..] {
            [vertices, faces] if dimension == 3 => [vertices, faces, 0, 0],
            [vertices, faces, edges] if dimension == 3 => [vertices, faces, edges, 0],
            [vertices, faces, edges, cells] if dimension == 4 => [vertices, faces, edges, cells],
            _ if dimension == 3 => return Err(self.fault("OFF counts vertices, faces and edges")),
            _ => return Err(self.fault("4OFF counts vertices, faces, edges and cells")),
        };
        if vertices.saturating_add(faces).saturating_add(cells) > MAX_ELEMENTS {
            let limit = Error::TooManyElements;
            return Err(self.fault(format!("by its header {limit}")));
        }
        if vertices == 0 || faces == 0 || (dimension == 4 && cells == 0) {
            return Err(self.fault("a figure needs vertices, faces and, in four dimensions, cells"));
        }
        Ok(Header { line: self.line, dimension, has_vertex_extras, vertices, faces, edges, cells })
    }

    fn vertices(&mut self, header: &Header) -> Result<Vec<f64>, Error> {
        let mut coordinates = Vec::new();
        for vertex in 0..header.vertices {
            let words = self.record("vertex", vertex, header.vertices)?.split_whitespace();
            let (found, wanted) = (words.clone().count(), header.dimension);
            if found < wanted || (found > wanted && !header.has_vertex_extras) {
                let cause = format!("vertex {vertex} has {found} coordinates instead of {wanted}");
                return Err(self.fault(cause));
            }
            for word in words.take(wanted) {
                let number = word.replace('−', "-").parse().ok().filter(|x: &f64| x.is_finite());
                coordinates.push(number.ok_or_else(|| self.unexpected("a coordinate", word))?);
            }
        }
        Ok(coordinates)
    }

    /// Reads `count` lists of indices below `parts`.
    fn lists(&mut self, kind: ListKind, count: usize, parts: usize) -> Result<Elements, Error> {
        let ListKind { name, part, fewest } = kind;
        let mut lists = Elements::new();
        let mut last_listed_by = vec![usize::MAX; parts];
        let mut list = Vec::new();
        for index in 0..count {
            let mut words = self.record(name, index, count)?.split_whitespace();
            let stated = self.whole(words.next().unwrap_or_default(), "the length of a list")?;
            for word in words.by_ref().take(stated) {
                let member = self.whole(word, "an index")?;
                let listed_by = last_listed_by.get_mut(member).ok_or_else(|| {
                    let last = parts - 1;
                    self.fault(format!("{name} {index} lists {part} {member}; the last is {last}"))
                })?;
                if std::mem::replace(listed_by, index) == index {
                    return Err(self.fault(format!("{name} {index} lists {part} {member} twice")));
                }
                list.push(member);
            }
            let found = list.len();
            if found < stated {
                let cause = format!("{name} {index} promises {stated} indices but has {found}");
                return Err(self.fault(cause));
            }
            if found < fewest {
                let cause =
                    format!("{name} {index} has {found} indices; it needs {fewest} or more");
                return Err(self.fault(cause));
            }
            let is_colour =
                |&(at, word): &(usize, &str)| at < LONGEST_COLOUR && word.parse::<f64>().is_ok();
            if let Some((_, word)) = words.enumerate().find(|word| !is_colour(word)) {
                return Err(self.unexpected("a colour or the end of the line", word));
            }
            lists.push(list.drain(..));
        }
        Ok(lists)
    }

    fn record(&mut self, name: &str, index: usize, count: usize) -> Result<&'a str, Error> {
        self.next_line().ok_or_else(|| {
            self.fault(format!("the file ends before {name} {index}; the header counts {count}"))
        })
    }

    /// The next line that holds more than a comment. Lines end in LF, CRLF or CR.
    fn next_line(&mut self) -> Option<&'a str> {
        while !self.rest.is_empty() {
            let end = self.rest.find(['\n', '\r']).unwrap_or(self.rest.len());
            let (line, rest) = self.rest.split_at(end);
            self.rest = rest.strip_prefix("\r\n").or(rest.get(1..)).unwrap_or_default();
            self.line += 1;
            let content = line.split('#').next().unwrap_or_default().trim();
            if !content.is_empty() {
                return Some(content);
            }
        }
        None
    }

    fn whole(&self, word: &str, expected: &str) -> Result<usize, Error> {
        word.parse().map_err(|_| self.unexpected(expected, word))
    }

    fn unexpected(&self, expected: &str, word: &str) -> Error {
        self.fault(format!("expected {expected}, found \"{}\"", excerpt(word)))
    }

    fn fault(&self, cause: impl Into<String>) -> Error {
        Error::Off { line: self.line.max(1), cause: cause.into() }
    }
}
