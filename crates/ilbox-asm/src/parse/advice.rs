//! What to write instead, for the mistakes that people make first. None of it changes what a right text means.

use std::ops::Range;

use ilbox_il::block::BlockAction;
use ilbox_il::{Action, Opcode, OperandKind, Position};

use super::body::Draft;
use super::directive::directives;
use super::{Parsed, Parser, Reported};
use crate::error::excerpt;
use crate::lexer::Kind;
use crate::{AsmErrorKind, NameKind};

/// Words of C# and of other machines, and what IL has for them.
const FOREIGN_OPCODES: &[(&[&str], &str)] = &[
    (&["return"], "write `ret`, with any result pushed before it"),
    (&["goto", "jump"], "write `br` and a label"),
    (
        &["if", "while", "for"],
        "IL has only branches: push a condition, then `brtrue` or `brfalse` to a label",
    ),
    (&["new"], "write `newobj instance void Type::.ctor()`, or `newarr` for an array"),
    (&["mod"], "write `rem`"),
    (&["null"], "write `ldnull`"),
    (&["bne", "bne.s"], "write `bne.un`, which serves for signed numbers too"),
    (&["cne", "cge", "cle"], "IL has only `ceq`, `cgt` and `clt`; `ldc.i4.0` and `ceq` after one negate it"),
    (&["inc", "dec"], "write `ldc.i4.1`, then `add` or `sub`"),
    (&["push", "ldc", "ldc.i"], "a constant is pushed by `ldc.i4`, `ldc.i8`, `ldc.r4`, `ldc.r8` or `ldstr`"),
    (
        &["ldc.i1", "ldc.i2", "ldc.u1", "ldc.u2", "ldc.u4", "ldc.i32"],
        "`ldc.i4` pushes any integer up to 32 bits",
    ),
    (&["ldc.u8", "ldc.i64"], "`ldc.i8` pushes any integer of 64 bits"),
    (&["ldc.f4", "ldc.f8", "ldc.r32", "ldc.r64"], "write `ldc.r4` for a float32, or `ldc.r8` for a float64"),
    (&["print"], "push a value, then `call void System.Console::WriteLine(int32)`, with the value's type"),
    (
        &["var", "int", "int32", "int64", "float64", "double", "bool", "string", "object"],
        "locals are declared as in `.locals (int32 count, string name)`",
    ),
];

/// Words of C# before a declaration, and what IL has for them.
const C_SHARP_MODIFIERS: &[(&str, &str)] = &[
    ("protected", "write `family`"),
    ("internal", "write `assembly` on a member, or `private` on a class"),
    ("override", "write `virtual`, which overrides unless `newslot` stands beside it"),
    ("readonly", "write `initonly` on a field"),
    ("const", "write `static literal`"),
    ("sealed", "write `final` on a method"),
    ("static", "write `abstract sealed` on a class"),
    ("struct", "write `.class value`"),
];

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

/// Finds the opcode and the operand in a word that joins them with a dot, as `ldc.i4.42` does.
fn split_opcode(word: &str, draft: &Draft) -> Option<String> {
    const LONGEST_OPCODE: usize = 16;
    let dots = word.bytes().take(LONGEST_OPCODE).enumerate().filter(|&(_, byte)| byte == b'.');
    dots.rev().find_map(|(dot, _)| {
        let rest = &word[dot + 1..];
        if Opcode::named(&word[..=dot]).is_some() {
            return Some(format!("{} {rest}", &word[..=dot]));
        }
        let opcode =
            Opcode::named(&word[..dot]).filter(|opcode| opcode.operand_kind().implied().is_none())?;
        let is_number =
            |text: &str| text.trim_start_matches('-').starts_with(|first: char| first.is_ascii_digit());
        let (sign, operand) = match rest.strip_prefix(['m', 'M']).filter(|digits| is_number(digits)) {
            Some(digits) => ("-", digits),
            None => ("", rest),
        };
        let is_variable = draft.locals.contains_key(rest) || draft.arguments.contains_key(rest);
        let takes_it = match opcode.operand_kind() {
            OperandKind::Type => operand.starts_with(char::is_uppercase) && operand.len() > 3,
            _ => is_number(operand) || is_variable,
        };
        takes_it.then(|| format!("{} {sign}{operand}", opcode.name()))
    })
}

impl Parser<'_> {
    /// Reports what stands where an instruction should start.
    pub(super) fn not_an_instruction(&mut self, draft: &Draft) -> Reported {
        let word = self.text();
        let stray = self.stray_operand(draft);
        if self.kind() != Kind::Word || word.contains(char::REPLACEMENT_CHARACTER) {
            let known = self.errors.len();
            self.unexpected("an instruction");
            return self.advise(known, stray);
        }
        let kind = AsmErrorKind::unknown(
            NameKind::Opcode,
            word,
            Opcode::all().map(Opcode::name).chain(directives()),
        );
        let has_near_miss = matches!(&kind, AsmErrorKind::Unknown { near, .. } if !near.is_empty());
        let help =
            self.meant_instruction(draft).or(stray.filter(|_| !has_near_miss || self.at_variable(draft)));
        let help = help.or_else(|| self.meant_statement().filter(|_| !has_near_miss));
        self.report_with_help(kind, self.position(), help)
    }

    fn at_variable(&self, draft: &Draft) -> bool {
        draft.locals.contains_key(self.text()) || draft.arguments.contains_key(self.text())
    }

    /// For something that follows a whole instruction on its line.
    fn stray_operand(&self, draft: &Draft) -> Option<String> {
        let last =
            draft.code.body.instructions.last().filter(|last| last.position.line == self.ahead(0).line)?;
        let name = last.opcode.name();
        Some(match last.opcode.operand_kind() {
            OperandKind::None => {
                format!("`{name}` takes no operand: push any values that it needs before it")
            }
            kind if kind.implied().is_some() => {
                format!("`{name}` has its operand in its name, and takes no other")
            }
            _ => format!("`{name}` takes one operand"),
        })
    }

    fn meant_instruction(&self, draft: &Draft) -> Option<String> {
        let (word, next, last) = (self.text(), self.ahead(1), self.tokens[self.at - 1]);
        if word.starts_with('#') || (last.kind == Kind::Semicolon && !self.starts_line()) {
            return Some("a comment starts with `//`".to_owned());
        }
        // A minus ends a word, so `ldc.i4.-2` is two tokens.
        let is_joined = next.kind == Kind::Number && next.start == self.ahead(0).end;
        let whole = excerpt(&[word, if is_joined { self.text_ahead(1) } else { "" }].concat());
        // Reflection.Emit spells `ldc.i4.s` as `Ldc_I4_S`.
        let plain = whole.trim_start_matches("OpCodes.").to_lowercase().replace('_', ".");
        let meant = Opcode::named(&plain).map(|opcode| opcode.name().to_owned());
        if let Some(meant) =
            meant.or_else(|| split_opcode(&whole, draft)).or_else(|| split_opcode(&plain, draft))
        {
            return Some(format!("did you mean `{meant}`?"));
        }
        let foreign = FOREIGN_OPCODES.iter().find(|(words, _)| words.contains(&word));
        let help = match foreign {
            Some((_, help)) => help,
            None if next.kind == Kind::Equals => {
                "IL has no assignment: push the value, then `stloc` the local"
            }
            None => return None,
        };
        Some(help.to_owned())
    }

    fn meant_statement(&self) -> Option<String> {
        let (word, next) = (excerpt(self.text()), self.ahead(1));
        if matches!(next.kind, Kind::OpenParen | Kind::DoubleColon) {
            Some(
                "push the arguments, then call as in `call void System.Console::WriteLine(string)`"
                    .to_owned(),
            )
        } else {
            let is_alone = self.starts_line() && next.line > self.ahead(0).line;
            (is_alone && !word.contains('.')).then(|| format!("if it is a label, write `{word}:`"))
        }
    }

    /// Refuses an opcode, read just now, after which the next statement starts at once.
    pub(super) fn require_operand(&mut self, opcode: Opcode, draft: &Draft) -> Parsed<()> {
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
    pub(super) fn require_whole_operand(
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

    /// Whether the next word is an alias, or stands in the header of any class in the text.
    fn at_declared_type(&mut self) -> bool {
        let (word, source, tokens) = (self.text(), self.source, &self.tokens);
        let words = self.class_header_words.get_or_insert_with(|| {
            let headers = tokens.split(|token| token.text(source) == ".class").skip(1);
            let words =
                headers.flat_map(|rest| rest.iter().take_while(|token| token.kind != Kind::OpenBrace));
            let words = words.map(|token| token.text(source).trim_matches('\''));
            words.filter(|word| !matches!(*word, "sealed" | "static")).collect()
        });
        words.contains(word) || self.alias_kind().is_some()
    }

    /// For an operand that could not be read past the next token.
    pub(super) fn operand_advice(&self, opcode: Opcode, draft: &Draft) -> String {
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
    pub(super) fn variable_advice(&self, opcode: Opcode, name: &str, draft: &Draft) -> Option<String> {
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
            let is_static = field.flags.contains(ilbox_il::FieldFlags::STATIC);
            let opcodes =
                if is_static { ["ldsfld", "stsfld", "ldsflda"] } else { ["ldfld", "stfld", "ldflda"] };
            let owner = Some(&*self.types[draft.owner].path).filter(|path| *path != ilbox_il::GLOBAL_TYPE);
            let owner = owner.map(|path| format!("{}::", excerpt(path))).unwrap_or_default();
            let ty = excerpt(&crate::type_text(&field.ty));
            return Some(format!("`{shown}` is a field: write `{} {ty} {owner}{shown}`", opcodes[column]));
        } else {
            return None;
        };
        Some(format!("`{shown}` is {what}: write `{} {shown}`", opcodes[column]))
    }

    /// Refuses a word of C# such as `protected`, where it would be taken for the type of a member.
    pub(super) fn refuse_member_modifier(&mut self) -> Parsed<()> {
        let is_modifier = C_SHARP_MODIFIERS.iter().any(|(word, _)| *word == self.text());
        if is_modifier && !self.at_declared_type() { self.refuse_modifier() } else { Ok(()) }
    }

    pub(super) fn refuse_modifier(&mut self) -> Parsed<()> {
        let Some(&(word, help)) = C_SHARP_MODIFIERS.iter().find(|(word, _)| *word == self.text()) else {
            return Ok(());
        };
        Err(self.report_with_help(AsmErrorKind::CSharpWord(word), self.position(), Some(help.to_owned())))
    }

    /// For a declaration whose `{` is not next.
    pub(super) fn missing_brace(&mut self) -> Reported {
        let help = match self.kind() {
            Kind::Colon => Some("write `extends` before a base class, and `implements` before interfaces"),
            Kind::Semicolon => Some("a declaration needs its braces, even with nothing in them: `{ }`"),
            _ => self.starts_line().then_some("put `{` before this line, and `}` after the last one inside"),
        };
        let known = self.errors.len();
        self.unexpected("`{`");
        // With a brace too few, every later one would seem wrong.
        self.halted |= self.starts_line();
        self.advise(known, help.map(str::to_owned))
    }

    /// Stops at the `{` at `open`, which is never closed. If the indentation shows that a `{` inside it took
    /// its `}`, that one is blamed.
    pub(super) fn unclosed_brace(&mut self, open: usize) -> Reported {
        let position =
            self.brace_closed_too_far_left(open).unwrap_or(self.tokens[open].position(self.source));
        self.halt(AsmErrorKind::Unclosed("`{`"), position)
    }

    fn brace_closed_too_far_left(&self, open: usize) -> Option<Position> {
        let (mut openers, mut line, mut indent) = (Vec::new(), 0, 0);
        for token in &self.tokens[open + 1..self.at] {
            let starts_line = std::mem::replace(&mut line, token.line) != token.line;
            if starts_line {
                // Any other line may be the deeper rest of a header.
                indent =
                    if matches!(token.kind, Kind::Directive | Kind::OpenBrace) { token.column } else { 0 };
            }
            match token.kind {
                Kind::OpenBrace => openers.push((token, indent)),
                Kind::CloseBrace => match openers.pop() {
                    Some((opener, indent)) if starts_line && token.column < indent => {
                        return Some(opener.position(self.source));
                    }
                    _ => {}
                },
                _ => {}
            }
        }
        None
    }
}
