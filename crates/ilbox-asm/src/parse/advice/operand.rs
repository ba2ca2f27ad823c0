//! For an operand that is missing, cut short or of the wrong kind.

use std::ops::Range;

use ilbox_il::block::BlockAction;
use ilbox_il::{Action, FieldFlags, GLOBAL_TYPE, Opcode, OperandKind};

use crate::AsmErrorKind;
use crate::error::excerpt;
use crate::lexer::Kind;
use crate::parse::body::Draft;
use crate::parse::directive::directives;
use crate::parse::{Parsed, Parser};

/// What an operand of this kind is, and an example of one.
fn describe(opcode: Opcode) -> (&'static str, &'static str) {
    use OperandKind as K;
    match opcode.operand_kind() {
        K::ShortArgument | K::Argument => ("the name or number of an argument", "0"),
        K::ShortLocal | K::Local => ("the name or number of a local", "0"),
        K::Float32 | K::Float64 => ("a number", "1.5"),
        K::String => ("a string", "\"Hello\""),
        K::ShortTarget | K::Target => ("a label", "done"),
        K::Targets => ("labels in brackets", "(first, second)"),
        K::Type | K::Token => ("a type", "int32"),
        K::Method if opcode.name() == "newobj" => {
            ("a constructor", "instance void Point::.ctor(int32, int32)")
        }
        K::Method if opcode.name().contains("virt") => {
            ("a method", "instance string System.Object::ToString()")
        }
        K::Method => ("a method", "void System.Console::WriteLine(string)"),
        K::Field => ("a field", "int32 Point::x"),
        K::Signature => ("a signature", "int32(string)"),
        K::NewBlock => ("a block and what it captures", "Adder(total)"),
        K::Capture => ("the name of a capture", "total"),
        _ => ("an integer", "1"),
    }
}

fn example(opcode: Opcode) -> String {
    format!("for example, `{} {}`", opcode.name(), describe(opcode).1)
}

impl Parser<'_> {
    /// Refuses an opcode, read just now, after which the next statement starts at once.
    pub(in crate::parse) fn require_operand(&mut self, opcode: Opcode, draft: &Draft) -> Parsed<()> {
        use OperandKind as K;
        let is_missing = match self.kind() {
            Kind::CloseBrace | Kind::Semicolon => true,
            Kind::Directive => directives().any(|directive| directive == self.text()),
            _ if self.at_label() => self.starts_line(),
            // An opcode is no reserved word here, so the text may use it as a name.
            Kind::Word if self.at_opcode() => match opcode.operand_kind() {
                K::ShortArgument | K::Argument | K::ShortLocal | K::Local => !self.at_variable(draft),
                K::ShortTarget | K::Target | K::NewBlock | K::Capture => self.starts_line(),
                K::Type | K::Token | K::Method | K::Field | K::Signature => !self.at_declared_type(),
                _ => true,
            },
            _ => false,
        };
        if !is_missing {
            return Ok(());
        }
        let kind = AsmErrorKind::MissingOperand { opcode: opcode.name(), operand: describe(opcode).0 };
        Err(self.report_with_help(kind, self.position_since(self.at - 1), Some(example(opcode))))
    }

    /// Refuses an operand whose tokens run on into the next statement. That explains any errors past the `known`.
    pub(in crate::parse) fn require_whole_operand(
        &mut self,
        opcode: Opcode,
        tokens: Range<usize>,
        known: usize,
    ) -> Parsed<()> {
        let end = self.at;
        for next in tokens.start + 1..tokens.end {
            self.at = next;
            let may_end = matches!(
                self.tokens[next - 1].kind,
                Kind::Word | Kind::QuotedName | Kind::Greater | Kind::CloseParen
            );
            if may_end
                && self.starts_line()
                && (self.at_opcode() || self.at_label() || self.kind() == Kind::CloseBrace)
            {
                self.errors.truncate(known);
                let kind =
                    AsmErrorKind::PartialOperand { opcode: opcode.name(), operand: describe(opcode).0 };
                return Err(self.report_with_help(
                    kind,
                    self.position_since(tokens.start),
                    Some(example(opcode)),
                ));
            }
        }
        self.at = end;
        Ok(())
    }

    /// For an operand that could not be read past the next token.
    pub(in crate::parse) fn operand_advice(&self, opcode: Opcode, draft: &Draft) -> String {
        use OperandKind as K;
        let (name, text, kind) = (opcode.name(), excerpt(self.text()), opcode.operand_kind());
        let is_constant = matches!(kind, K::Int8 | K::Int32 | K::Int64 | K::Float32 | K::Float64 | K::String);
        let is_call = matches!(kind, K::Method | K::Signature);
        let follows = |kind| self.tokens[self.at - 1].kind == kind;
        let character = text.trim_matches('\'').parse::<char>().ok();
        match (self.kind(), &*text) {
            (Kind::Word, _) if is_constant && draft.locals.contains_key(&*text) => {
                format!("`{name}` pushes a constant; for the local, write `ldloc {text}`")
            }
            (Kind::Word, _) if is_constant && draft.arguments.contains_key(&*text) => {
                format!("`{name}` pushes a constant; for the argument, write `ldarg {text}`")
            }
            (Kind::Word, "null") if is_constant => "write `ldnull`".to_owned(),
            (Kind::Word, "true") if is_constant => "true is 1: write `ldc.i4.1`".to_owned(),
            (Kind::Word, "false") if is_constant => "false is 0: write `ldc.i4.0`".to_owned(),
            (Kind::Word, "@" | "$") if kind == K::String => format!("a string takes no `{text}` before it"),
            (Kind::Word | Kind::Number, _) if kind == K::String => {
                format!("put the text in double quotes: `ldstr \"{text}\"`")
            }
            (Kind::String, _) if is_constant => format!("for a string, write `ldstr {text}`"),
            (Kind::QuotedName, _) if is_constant => match character {
                Some(character) => {
                    format!("a character is its number: write `ldc.i4 {}`", u32::from(character))
                }
                None => "a character is its number, as in `ldc.i4 65`".to_owned(),
            },
            (Kind::Number, _) if is_constant && text.contains('.') && text.parse::<f64>().is_ok() => {
                format!("for a fraction, write `ldc.r8 {text}`")
            }
            (Kind::Number, _) if is_constant && text.parse::<i64>().is_ok() => {
                format!("for 64 bits, write `ldc.i8 {text}`")
            }
            (Kind::String | Kind::Number, _)
                if is_call && (follows(Kind::OpenParen) || follows(Kind::Comma)) =>
            {
                "the brackets hold the types of the parameters; push the arguments before the call".to_owned()
            }
            (Kind::Colon | Kind::Directive, _)
                if !self.starts_line() && matches!(kind, K::Method | K::Field) =>
            {
                "write `::` between a type and its member".to_owned()
            }
            _ => example(opcode),
        }
    }

    /// For a name that `opcode` cannot reach, since it is another kind of variable or none at all.
    pub(in crate::parse) fn variable_advice(
        &self,
        opcode: Opcode,
        name: &str,
        draft: &Draft,
    ) -> Option<String> {
        let column = match opcode.action() {
            Action::StoreLocal | Action::StoreArgument | Action::Block(BlockAction::StoreCapture) => 1,
            Action::LocalAddress | Action::ArgumentAddress => 2,
            _ => 0,
        };
        let field = self.types[draft.owner].fields.iter().find(|field| &*field.name == name);
        let shown = excerpt(name);
        let (what, opcodes) = if draft.locals.contains_key(name) {
            ("a local", ["ldloc", "stloc", "ldloca"])
        } else if draft.arguments.contains_key(name) || (name == "this" && draft.method.sig.has_this) {
            ("an argument", ["ldarg", "starg", "ldarga"])
        } else if self.captures.as_ref().is_some_and(|captures| captures.contains(name)) {
            if column == 2 {
                return Some(format!(
                    "`{shown}` is a capture, which has no address: `ldcap {shown}` into a local"
                ));
            }
            ("a capture", ["ldcap", "stcap", ""])
        } else if let Some(field) = field.filter(|_| self.captures.is_none()) {
            let is_static = field.flags.contains(FieldFlags::STATIC);
            let opcodes =
                if is_static { ["ldsfld", "stsfld", "ldsflda"] } else { ["ldfld", "stfld", "ldflda"] };
            let owner = Some(&*self.types[draft.owner].path).filter(|path| *path != GLOBAL_TYPE);
            let owner = owner.map(|path| format!("{}::", excerpt(path))).unwrap_or_default();
            let ty = excerpt(&crate::type_text(&field.ty));
            return Some(format!("`{shown}` is a field: write `{} {ty} {owner}{shown}`", opcodes[column]));
        } else {
            return None;
        };
        Some(format!("`{shown}` is {what}: write `{} {shown}`", opcodes[column]))
    }
}
