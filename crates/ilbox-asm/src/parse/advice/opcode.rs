//! For a statement that starts with no opcode.

use ilbox_il::{Opcode, OperandKind};

use crate::error::excerpt;
use crate::lexer::Kind;
use crate::parse::body::Draft;
use crate::parse::directive::directives;
use crate::parse::{Parser, Reported};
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
    pub(in crate::parse) fn not_an_instruction(&mut self, draft: &Draft) -> Reported {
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
}
