//! A module back to text, which assembles to the same module apart from its positions.

mod block;
mod body;
mod declaration;
mod instructions;
mod literal;
mod max_stack;
mod scopes;
mod signature;

use std::fmt::{self, Display, Write};

use ilbox_il::{Module, Name, TypeSig};

pub use instructions::InstructionPrinter;

/// Prints a whole module as standard ILAsm.
pub fn disassemble(module: &Module) -> String {
    let mut printer = Printer::default();
    printer.module(module);
    printer.text
}

/// Prints a type as [`parse_type`](crate::parse_type) reads it.
pub fn type_text(ty: &TypeSig) -> String {
    signature::ty(ty).to_string()
}

/// Text that grows by indented lines.
#[derive(Default)]
struct Printer {
    /// The file that the last `.line` named.
    source_file: Name,
    text: String,
    depth: usize,
}

impl Printer {
    fn line(&mut self, line: impl Display) {
        self.line_at(self.depth, line);
    }

    fn line_at(&mut self, depth: usize, line: impl Display) {
        // Past this, indentation would outgrow the text that it sets out.
        const DEEPEST_INDENT: usize = 16;
        let indent = 4 * depth.min(DEEPEST_INDENT);
        writeln!(self.text, "{:indent$}{line}", "").expect("a String takes any text");
    }

    /// Leaves one empty line, except at the start of a block.
    fn gap(&mut self) {
        if !(self.text.is_empty() || self.text.ends_with("{\n") || self.text.ends_with("\n\n")) {
            self.text.push('\n');
        }
    }

    fn open(&mut self) {
        self.line("{");
        self.depth += 1;
    }

    fn close(&mut self) {
        self.depth -= 1;
        self.line("}");
    }
}

/// Text that is written only when it is displayed, so that nested parts need no strings of their own.
fn lazy(write: impl Fn(&mut fmt::Formatter) -> fmt::Result) -> impl Display {
    struct Lazy<F>(F);
    impl<F: Fn(&mut fmt::Formatter) -> fmt::Result> Display for Lazy<F> {
        fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
            self.0(formatter)
        }
    }
    Lazy(write)
}

fn joined<I: IntoIterator<Item: Display> + Clone>(items: I, separator: &str) -> impl Display {
    lazy(move |out| {
        for (index, item) in items.clone().into_iter().enumerate() {
            write!(out, "{}{item}", if index == 0 { "" } else { separator })?;
        }
        Ok(())
    })
}

/// `before`, the item and `after`, or nothing if there is no item.
fn around<'a>(before: &'a str, item: Option<impl Display + 'a>, after: &'a str) -> impl Display + 'a {
    lazy(move |out| item.as_ref().map_or(Ok(()), |item| write!(out, "{before}{item}{after}")))
}
