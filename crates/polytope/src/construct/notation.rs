//! Reads Coxeter diagrams (`x3x4o`, `x5o x`) and Schläfli symbols (`{3,3,5}`, `{6}x{}`).

use std::iter::Peekable;
use std::str::Chars;

use super::diagram::{Diagram, Nodes};
use crate::{Error, MAX_DIMENSION};

/// Whether the text sets out to be a diagram or a symbol rather than a name.
pub(super) fn is_notation(text: &str) -> bool {
    let mut characters = text.trim_start().chars().map(|c| c.to_ascii_lowercase());
    match characters.next() {
        Some('{') => true,
        Some('x' | 'o' | 's') => {
            characters.find(|c| !"xos".contains(*c)).is_none_or(|c| !c.is_alphabetic())
        }
        _ => false,
    }
}

pub(super) fn parse(text: &str) -> Result<Diagram, Error> {
    let mut reader =
        Reader { rest: text.chars().peekable(), position: 1, marks: Vec::new(), rings: 0 };
    if reader.peek() == Some('{') { reader.symbols() } else { reader.diagram() }?;
    Diagram::new(reader.marks, reader.rings)
}

struct Reader<'a> {
    rest: Peekable<Chars<'a>>,
    position: usize,
    marks: Vec<usize>,
    rings: Nodes,
}

impl Reader<'_> {
    /// Nodes with marks between them. A space in place of a mark means 2, a right angle.
    fn diagram(&mut self) -> Result<(), Error> {
        loop {
            if self.take('x') {
                self.ring_last_node();
            } else if self.take('s') {
                return Err(Error::Snub);
            } else if !self.take('o') {
                return Err(self.expected("a node: x (ringed) or o (not ringed)"));
            }
            let after_node = self.position;
            let mark = match self.peek() {
                None => return Ok(()),
                Some('x' | 'o' | 's') if self.position > after_node => 2,
                Some(_) => self.mark()?,
            };
            self.add_node(mark)?;
        }
    }

    /// One Schläfli symbol, or a product of several.
    fn symbols(&mut self) -> Result<(), Error> {
        loop {
            if !self.take('{') {
                return Err(self.expected("{"));
            }
            self.ring_last_node();
            let mut is_first = true;
            while !self.take('}') {
                if !std::mem::take(&mut is_first) && !self.take(',') {
                    return Err(self.expected("a comma or }"));
                }
                let mark = self.mark()?;
                self.add_node(mark)?;
            }
            if self.peek().is_none() {
                return Ok(());
            }
            if !self.take('x') && !self.take('×') {
                return Err(self.expected("the end, or x and another symbol"));
            }
            self.add_node(2)?;
        }
    }

    fn mark(&mut self) -> Result<usize, Error> {
        if self.take('∞') {
            return Err(Error::Infinite);
        }
        let missing = self.expected("a mark: a whole number from 2 up");
        let mut mark: usize = 0;
        while let Some(digit) = self.rest.peek().and_then(|c| c.to_digit(10)) {
            mark = mark.saturating_mul(10).saturating_add(digit as usize);
            self.advance();
        }
        match mark {
            0 | 1 => Err(missing),
            _ if self.take('/') => Err(Error::Star),
            _ => Ok(mark),
        }
    }

    fn add_node(&mut self, mark: usize) -> Result<(), Error> {
        self.marks.push(mark);
        if self.marks.len() < MAX_DIMENSION { Ok(()) } else { Err(Error::TooManyDimensions) }
    }

    fn ring_last_node(&mut self) {
        self.rings |= 1 << self.marks.len();
    }

    /// The next character that is not a space, in lower case.
    fn peek(&mut self) -> Option<char> {
        while self.rest.peek()?.is_whitespace() {
            self.advance();
        }
        self.rest.peek().map(char::to_ascii_lowercase)
    }

    fn take(&mut self, wanted: char) -> bool {
        let is_there = self.peek() == Some(wanted);
        if is_there {
            self.advance();
        }
        is_there
    }

    fn advance(&mut self) {
        self.rest.next();
        self.position += 1;
    }

    fn expected(&self, expected: &'static str) -> Error {
        Error::Syntax { position: self.position, expected }
    }
}
