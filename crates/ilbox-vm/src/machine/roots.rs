//! Tells the collector where the program's references are: in frames, and in statics.

use ilbox_compile::Contents;
use ilbox_heap::{RootKind, RootVisitor, Roots};

use super::link::Links;
use super::stack::Stack;
use super::statics::Statics;

pub(super) struct ProgramRoots<'vm> {
    pub stack: &'vm Stack,
    pub links: &'vm Links,
    pub statics: &'vm Statics,
}

impl Roots for ProgramRoots<'_> {
    fn visit(&mut self, visitor: &mut dyn RootVisitor) {
        for activation in self.stack.activations() {
            let (code, op) = self.links.position(activation);
            for root in code.roots_at(activation.has_temporaries.then_some(op)) {
                // SAFETY: the stack maps say what each slot holds at this op.
                unsafe {
                    report(visitor, activation.frame.address(root.slot), &root.contents, RootKind::Stack)
                };
            }
        }
        for (field, contents) in &self.statics.roots {
            // SAFETY: a static holds a value of its type, or zeros.
            unsafe {
                report(visitor, self.statics.base.add(field.offset as usize), contents, RootKind::Static)
            };
        }
    }
}

/// Where a value holds references, and where managed pointers.
pub(super) fn root_offsets(contents: &Contents) -> (&[u32], &[u32]) {
    match contents {
        Contents::Reference => (&[0], &[]),
        Contents::Pointer => (&[], &[0]),
        Contents::Struct(layout) => (&layout.references, &layout.pointers),
    }
}

/// # Safety
/// `value` holds what `contents` says.
unsafe fn report(visitor: &mut dyn RootVisitor, value: *mut u8, contents: &Contents, kind: RootKind) {
    let (references, pointers) = root_offsets(contents);
    // SAFETY: the offsets come from the value's layout.
    unsafe {
        references.iter().for_each(|&offset| visitor.reference(value.add(offset as usize).cast(), kind));
        pointers.iter().for_each(|&offset| visitor.interior(value.add(offset as usize).cast(), kind));
    }
}
