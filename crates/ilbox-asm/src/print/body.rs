//! A method's locals, instructions and handlers.

use std::fmt::Display;

use ilbox_il::{
    Body, Handler, HandlerKind, Instruction, MethodDef, Name, Operand, OperandKind, Primitive, SourceLine,
};
use rustc_hash::FxHashSet;

use super::block::{new_block, variable_type};
use super::literal::{float, name, quoted, string};
use super::max_stack::max_stack;
use super::scopes::{Brace, Opener, braces};
use super::signature::{field_ref, method_ref, signature_start, ty, types};
use super::{Printer, around, joined, lazy};
use crate::keywords::HIDDEN_LINE;

/// A local, or a parameter without counting `this`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Variable {
    Local(usize),
    Param(usize),
    /// A parameter after `newblock`, where a local of the same name would hide it.
    CapturedParam(usize),
}

impl Variable {
    fn name(self, method: &MethodDef) -> Option<&Name> {
        match self {
            Self::Local(index) => method.body.as_ref()?.locals.get(index)?.name.as_ref(),
            Self::Param(index) | Self::CapturedParam(index) => method.params.get(index)?.name.as_ref(),
        }
    }

    /// The name that an operand may call it by.
    pub(super) fn usable_name<'a>(self, method: &'a MethodDef, owners: &NameOwners) -> Option<&'a Name> {
        // A longer name is not repeated at every use, so that the text stays in proportion to the module.
        const LONGEST_NAME: usize = 256;
        self.name(method).filter(|known| known.len() <= LONGEST_NAME && owners.owns_name(self))
    }
}

/// Which variables are the first with their name, and so the ones that the name would mean.
pub(super) struct NameOwners {
    locals: Vec<bool>,
    params: Vec<bool>,
    captured_params: Vec<bool>,
}

impl NameOwners {
    pub(super) fn of(method: &MethodDef) -> Self {
        let (mut of_locals, mut of_params) = (FxHashSet::default(), FxHashSet::default());
        let locals = method.body.iter().flat_map(|body| &body.locals);
        Self {
            locals: locals.map(|local| of_locals.insert(&local.name)).collect(),
            params: method.params.iter().map(|param| of_params.insert(&param.name)).collect(),
            captured_params: method.params.iter().map(|param| of_locals.insert(&param.name)).collect(),
        }
    }

    fn owns_name(&self, variable: Variable) -> bool {
        match variable {
            Variable::Local(index) => self.locals[index],
            Variable::Param(index) => self.params[index],
            Variable::CapturedParam(index) => self.captured_params[index],
        }
    }
}

/// Labels count instructions, not bytes, so they do not look like ildasm's `IL_0000`.
fn label(index: u32) -> impl Display {
    lazy(move |out| write!(out, "L{index}"))
}

pub(super) fn instruction(method: &MethodDef, instruction: &Instruction, owners: &NameOwners) -> String {
    let (opcode, kind) = (instruction.opcode.name(), instruction.opcode.operand_kind());
    let token = |word| if kind == OperandKind::Token { word } else { "" };
    match &instruction.operand {
        _ if kind.implied().is_some() => opcode.to_owned(),
        Operand::None => opcode.to_owned(),
        Operand::Int(value) => format!("{opcode} {value}"),
        Operand::Float32(bits) => format!("{opcode} {}", float((*bits).into(), Primitive::Float32)),
        Operand::Float64(bits) => format!("{opcode} {}", float(*bits, Primitive::Float64)),
        Operand::String(units) => format!("{opcode} {}", string(units)),
        &Operand::Variable(number) => {
            let variable = match kind {
                OperandKind::Local | OperandKind::ShortLocal => Some(Variable::Local(number.into())),
                _ => usize::from(number).checked_sub(method.sig.has_this.into()).map(Variable::Param),
            };
            let known = variable.and_then(|variable| variable.usable_name(method, owners));
            known.map_or_else(|| format!("{opcode} {number}"), |known| format!("{opcode} {}", name(known)))
        }
        Operand::Target(target) => format!("{opcode} {}", label(*target)),
        Operand::Targets(targets) => {
            format!("{opcode} ({})", joined(targets.iter().copied().map(label), ", "))
        }
        Operand::NewBlock(operand) => format!("{opcode} {}", new_block(method, operand, owners)),
        Operand::Capture(capture) => format!("{opcode} {}", name(capture)),
        Operand::Type(sig) => format!("{opcode} {}", ty(sig)),
        Operand::Method(method) => format!("{opcode} {}{}", token("method "), method_ref(method)),
        Operand::Field(field) => format!("{opcode} {}{}", token("field "), field_ref(field)),
        Operand::Signature(sig) => format!("{opcode} {}({})", signature_start(sig), types(&sig.params)),
    }
}

/// For each instruction, and for the end, whether a branch or one of these handlers names it.
fn labelled(body: &Body, handlers: &[Handler]) -> Vec<bool> {
    let mut labelled = vec![false; body.instructions.len() + 1];
    let mut mark = |index: &u32| labelled.get_mut(*index as usize).into_iter().for_each(|flag| *flag = true);
    body.instructions.iter().flat_map(|instruction| instruction.operand.targets()).for_each(&mut mark);
    for Handler { protected, kind, code, .. } in handlers {
        [protected.start, protected.end, code.start, code.end].iter().for_each(&mut mark);
        if let HandlerKind::Filter(start) = kind {
            mark(start);
        }
    }
    labelled
}

fn clause(kind: &HandlerKind) -> String {
    match kind {
        HandlerKind::Catch(caught) => format!("catch {}", ty(caught)),
        HandlerKind::Filter(start) => format!("filter {}", label(*start)),
        HandlerKind::Finally => "finally".to_owned(),
        HandlerKind::Fault => "fault".to_owned(),
    }
}

impl Printer {
    pub(super) fn body(&mut self, method: &MethodDef, body: &Body) {
        self.line(format_args!(".maxstack {}", max_stack(body)));
        self.locals(body);
        let owners = NameOwners::of(method);
        let braces = braces(body, self.depth);
        let unscoped = if braces.is_some() { &[] } else { &body.handlers[..] };
        let mut braces = braces.into_iter().flatten().peekable();
        let mut source = None;
        for (is_labelled, index) in labelled(body, unscoped).into_iter().zip(0..) {
            while let Some((_, brace)) = braces.next_if(|(at, _)| *at == index) {
                self.brace(brace, body);
            }
            if is_labelled {
                self.line_at(self.depth - 1, format_args!("{}:", label(index)));
            }
            if let Some(next) = body.instructions.get(index as usize) {
                self.source_line(next.source.as_ref(), &mut source);
                self.line(instruction(method, next, &owners));
            }
        }
        for Handler { protected, kind, code, .. } in unscoped {
            let [from, to, start, end] = [protected.start, protected.end, code.start, code.end].map(label);
            self.line(format_args!(".try {from} to {to} {} handler {start} to {end}", clause(kind)));
        }
    }

    fn locals(&mut self, body: &Body) {
        let Some(last) = body.locals.len().checked_sub(1) else { return };
        self.line(".locals init (");
        for (slot, local) in body.locals.iter().enumerate() {
            let name = around(" ", local.name.as_deref().map(name), "");
            let end = if slot == last { ")" } else { "," };
            self.line(format_args!("    [{slot}] {}{name}{end}", variable_type(&local.ty)));
        }
    }

    fn brace(&mut self, brace: Brace, body: &Body) {
        let Brace::Open(opener) = brace else { return self.close() };
        match opener {
            Opener::Try => self.line(".try"),
            Opener::Filter => self.line("filter"),
            Opener::Handler(index) => match &body.handlers[index].kind {
                HandlerKind::Filter(_) => {}
                kind => self.line(clause(kind)),
            },
        }
        self.open();
    }

    fn source_line<'a>(&mut self, source: Option<&'a SourceLine>, last: &mut Option<&'a SourceLine>) {
        if source == *last {
            return;
        }
        let line = source.map_or(HIDDEN_LINE, |source| source.line);
        let new_file = source.map(|source| &source.file).filter(|&file| *file != self.source_file).cloned();
        self.line(format_args!(
            ".line {line}{}",
            around(" ", new_file.as_deref().map(|file| quoted(file, '\'')), "")
        ));
        if let Some(file) = new_file {
            self.source_file = file;
        }
        *last = source;
    }
}
