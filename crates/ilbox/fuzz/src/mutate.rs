//! Changes IL text by whole opcodes, operands, names and lines. Nearly every change to single bytes ends in
//! the assembler; most of these reach the verifier, and many the interpreter.

use std::mem::discriminant;
use std::ops::Range;

use fastrand::Rng;
use ilbox_il::{Opcode, OperandKind};

/// How often to try again for a change that still assembles.
const ATTEMPTS: usize = 4;

const TYPES: &str = "bool|char|int8|uint8|int16|uint16|int32|uint32|int64|uint64|native int|float32|float64|\
    object|string|void|typedref|!0|!!0|int32&|object&|int32[]|object[]|uint8[]|int32[,]|int32*|method void*()|\
    System.ValueType|System.Enum|System.Array|System.Delegate|System.MulticastDelegate|System.Exception|\
    System.IComparable|System.Action|System.Func`1<object>|System.Nullable`1<int32>|System.Span`1<int32>|\
    System.Span`1<object>|System.ValueTuple`2<object, int64>|System.Collections.Generic.List`1<object>|\
    System.RuntimeTypeHandle|System.RuntimeFieldHandle|block<void()>";

const NUMBERS: &str =
    "0|1|2|3|4|7|8|16|31|32|64|127|255|256|4096|65535|65536|85000|1000000|2147483647|-1|-2|-2147483648";

/// Words that can stand in one another's place in a declaration.
const FLAGS: &[&str] = &[
    "class|valuetype",
    "auto|sequential|explicit|interface|abstract|sealed|beforefieldinit",
    "static|instance|virtual|newslot|final|abstract|hidebysig|specialname|initonly|literal",
    "public|private|family",
    "finally|fault",
    "extends|implements",
];

/// Gives a program that is a little different, or `None` if `text` is no program.
pub fn mutate(text: &[u8], seed: u32) -> Option<String> {
    let (program, mut rng) = (Lines::of(text)?, Rng::with_seed(seed.into()));
    first_that_assembles(&program, |program| {
        for _ in 0..=rng.usize(0..8).saturating_sub(4) {
            program.change(&mut rng);
        }
    })
}

/// Gives the first program with some instructions, or a whole declaration, of the second.
pub fn cross_over(first: &[u8], second: &[u8], seed: u32) -> Option<String> {
    let (program, donor, mut rng) = (Lines::of(first)?, Lines::of(second)?, Rng::with_seed(seed.into()));
    first_that_assembles(&program, |program| {
        if rng.bool() {
            program.insert_run(&donor, &mut rng);
        } else if let Some(declaration) = donor.any_declaration(&mut rng) {
            let lines = donor.0[declaration].iter().filter(|line| *line != ".entrypoint");
            program.0.extend(lines.cloned());
        }
    })
}

fn first_that_assembles(program: &Lines, mut change: impl FnMut(&mut Lines)) -> Option<String> {
    let attempts = (0..ATTEMPTS).map(|_| {
        let mut changed = program.clone();
        change(&mut changed);
        changed.0.join("\n")
    });
    attempts.into_iter().find(|text| ilbox_asm::assemble(text).is_ok())
}

/// A program as the disassembler prints it: one instruction, label or brace on a line.
#[derive(Clone)]
struct Lines(Vec<String>);

impl Lines {
    fn of(text: &[u8]) -> Option<Self> {
        let text = ilbox_asm::disassemble(&ilbox_asm::assemble(&ilbox_asm::decode(text)).ok()?);
        Some(Self(text.lines().map(str::trim).filter(|line| !line.is_empty()).map(str::to_owned).collect()))
    }

    /// A change that finds nothing to work on does nothing.
    fn change(&mut self, rng: &mut Rng) -> Option<()> {
        let at = self.any_instruction(rng, |_| true)?;
        let (opcode, operand) = instruction(&self.0[at])?;
        match rng.u32(0..14) {
            0 | 1 => {
                let is_kin = |other: &Opcode| discriminant(&other.action()) == discriminant(&opcode.action());
                let other = rng.choice(Opcode::all().filter(is_kin).collect::<Vec<_>>())?;
                self.0[at] = self.rewritten(opcode, operand, other, rng);
            }
            2 => {
                let is_alike = |other: &Opcode| takes_same_operand(opcode, *other);
                let other = rng.choice(Opcode::all().filter(is_alike).collect::<Vec<_>>())?;
                self.0[at] = format!("{} {operand}", other.name());
            }
            3 | 4 => self.0[at] = self.with_any_operand(opcode, rng),
            5 => {
                let opcode = rng.choice(Opcode::all().collect::<Vec<_>>())?;
                self.0.insert(at, self.with_any_operand(opcode, rng));
            }
            6 => drop(self.0.drain(self.run_from(at, rng))),
            7 => {
                let other = self.any_instruction(rng, |_| true).filter(|_| rng.bool()).unwrap_or(at - 1);
                self.0.swap(at, other);
            }
            8 => self.insert_run(&self.clone(), rng)?,
            9 => {
                let declaration = self.any_declaration(rng)?;
                let line = rng.usize(0..self.0.len());
                self.0.drain(if rng.bool() { declaration } else { line..line + 1 });
            }
            10 => {
                let collect = "call void System.GC::Collect()";
                self.0.insert(at, rng.choice([collect, "dup", "pop", "ldnull", "tail.", "ret"])?.into());
            }
            _ => self.replace_word(rng)?,
        }
        Some(())
    }

    fn any_instruction(&self, rng: &mut Rng, is_wanted: impl Fn(Opcode) -> bool) -> Option<usize> {
        let fits = |&at: &usize| instruction(&self.0[at]).is_some_and(|(opcode, _)| is_wanted(opcode));
        rng.choice((1..self.0.len()).filter(fits).collect::<Vec<_>>())
    }

    /// The lines of a class or a method.
    fn any_declaration(&self, rng: &mut Rng) -> Option<Range<usize>> {
        let opens = |&at: &usize| self.0[at].starts_with(".class ") || self.0[at].starts_with(".method ");
        let start = rng.choice((0..self.0.len()).filter(opens).collect::<Vec<_>>())?;
        let mut depth = 0;
        let length = self.0[start..].iter().position(|line| {
            depth += i32::from(line == "{") - i32::from(line == "}");
            line == "}" && depth == 0
        })?;
        Some(start..start + length + 1)
    }

    /// A few instructions in a row.
    fn run_from(&self, start: usize, rng: &mut Rng) -> Range<usize> {
        let lines = self.0[start..].iter().take(rng.usize(1..8));
        start..start + lines.take_while(|line| instruction(line).is_some()).count()
    }

    fn insert_run(&mut self, donor: &Self, rng: &mut Rng) -> Option<()> {
        let run = donor.run_from(donor.any_instruction(rng, |_| true)?, rng);
        let at = self.any_instruction(rng, |_| true)?;
        self.0.splice(at..at, donor.0[run].iter().cloned());
        Some(())
    }

    fn rewritten(&self, old: Opcode, operand: &str, new: Opcode, rng: &mut Rng) -> String {
        if takes_same_operand(old, new) {
            format!("{} {operand}", new.name())
        } else {
            self.with_any_operand(new, rng)
        }
    }

    fn with_any_operand(&self, opcode: Opcode, rng: &mut Rng) -> String {
        use OperandKind as K;
        let borrowed = self.any_instruction(rng, |other| takes_same_operand(opcode, other));
        let borrowed = borrowed.and_then(|at| instruction(&self.0[at])).map_or("", |(_, operand)| operand);
        let operand = match opcode.operand_kind() {
            K::Type | K::Token if borrowed.is_empty() || rng.bool() => any_of(TYPES, rng),
            K::Int8 | K::UInt8 | K::Int32 | K::Int64 | K::Float32 | K::Float64 => any_of(NUMBERS, rng),
            K::ShortArgument | K::Argument | K::ShortLocal | K::Local => {
                ["0", "1", "2", "3"][rng.usize(0..4)]
            }
            _ => borrowed,
        };
        format!("{} {operand}", opcode.name())
    }

    /// Replaces a type, a name, a number or a flag. Doing so everywhere keeps declarations and uses in step.
    fn replace_word(&mut self, rng: &mut Rng) -> Option<()> {
        let mut any_word = || {
            let line = rng.usize(0..self.0.len());
            let words = self.0[line].split(|c| !is_in_word(c)).filter(|word| !word.is_empty());
            let words = words.skip(usize::from(!self.0[line].starts_with(['[', '('])));
            Some((line, rng.choice(words.collect::<Vec<_>>())?.to_owned()))
        };
        let ((line, old), (_, other)) = ((0..8).find_map(|_| any_word())?, (0..8).find_map(|_| any_word())?);
        let new = match FLAGS.iter().find(|flags| flags.split('|').any(|flag| flag == old)) {
            Some(flags) => [any_of(flags, rng), ""][rng.usize(0..2)].to_owned(),
            None if old.parse::<i64>().is_ok() => any_of(NUMBERS, rng).to_owned(),
            None => match rng.u32(0..8) {
                0 => format!("{old}[]"),
                1 => format!("{old}&"),
                2..5 => other,
                _ => any_of(TYPES, rng).to_owned(),
            },
        };
        let lines = if rng.bool() { 0..self.0.len() } else { line..line + 1 };
        for line in &mut self.0[lines] {
            let replace = |piece: &str| match piece.strip_prefix(old.as_str()) {
                Some(rest) if !rest.starts_with(is_in_word) => format!("{new}{rest}"),
                _ => piece.to_owned(),
            };
            if line.contains(&old) {
                *line = line.split_inclusive(|c| !is_in_word(c)).map(replace).collect();
            }
        }
        Some(())
    }
}

fn instruction(line: &str) -> Option<(Opcode, &str)> {
    let (name, operand) = line.split_once(' ').unwrap_or((line, ""));
    Some((Opcode::named(name)?, operand))
}

fn takes_same_operand(a: Opcode, b: Opcode) -> bool {
    use OperandKind as K;
    let long_form = |opcode: Opcode| match opcode.operand_kind() {
        kind if kind.implied().is_some() => K::None,
        K::ShortArgument => K::Argument,
        K::ShortLocal => K::Local,
        K::ShortTarget => K::Target,
        kind => kind,
    };
    long_form(a) == long_form(b)
}

fn is_in_word(character: char) -> bool {
    character.is_alphanumeric() || "_.`!".contains(character)
}

fn any_of(choices: &'static str, rng: &mut Rng) -> &'static str {
    rng.choice(choices.split('|').collect::<Vec<_>>()).unwrap_or_default()
}
