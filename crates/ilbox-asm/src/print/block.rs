//! The Blocks extension.

use ilbox_il::block::{Captured, Literal, NewBlock, Qualifier};
use ilbox_il::{MethodDef, TypeSig};

use super::Printer;
use super::body::{NameOwners, Variable};
use super::declaration::parameter;
use super::joined;
use super::literal::name;
use super::signature::ty;

/// The type of a local or a capture, which may be `__block`.
pub(super) fn variable_type(sig: &TypeSig) -> String {
    match Qualifier::split(sig) {
        Some((Qualifier::Shared, rest)) => format!("{} {}", Qualifier::Shared.word(), ty(rest)),
        _ => ty(sig).to_string(),
    }
}

pub(super) fn new_block(method: &MethodDef, operand: &NewBlock, owners: &NameOwners) -> String {
    let spelled = |variable: Option<Variable>, prefix: &str, number: u16| {
        let known = variable.and_then(|variable| variable.usable_name(method, owners));
        known.map_or_else(|| format!("{prefix}{number}"), |known| name(known).to_string())
    };
    let captured = operand.captured.iter().map(|captured| match *captured {
        Captured::Local(number) => spelled(Some(Variable::Local(number.into())), "V_", number),
        Captured::Argument(number) => {
            let index = usize::from(number).checked_sub(method.sig.has_this.into());
            spelled(index.map(Variable::CapturedParam), "A_", number)
        }
        Captured::Capture(ref capture) => name(capture).to_string(),
    });
    format!("{}({})", name(&operand.name), captured.collect::<Vec<_>>().join(", "))
}

impl Printer {
    pub(super) fn block(&mut self, literal: Literal) {
        let invoke = literal.invoke;
        let params = invoke.sig.params.iter().zip(&invoke.params).map(|(sig, param)| parameter(sig, param));
        let captures = literal
            .captures
            .iter()
            .map(|field| format!("{} {}", variable_type(&field.ty), name(&field.name)));
        self.gap();
        self.line(format_args!(
            ".block {} {}({}) captures ({})",
            ty(&invoke.sig.returns),
            name(literal.name),
            joined(params, ", "),
            joined(captures, ", ")
        ));
        self.open();
        for helper in literal.helpers {
            self.line(format_args!(".{}", helper.name));
            self.open();
            helper.body.iter().for_each(|body| self.body(helper, body));
            self.close();
        }
        invoke.body.iter().for_each(|body| self.body(invoke, body));
        self.close();
    }
}
