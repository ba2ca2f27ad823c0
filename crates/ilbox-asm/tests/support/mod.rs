//! What the test programs share.

use std::sync::Arc;

use ilbox_il::{Module, Position};

/// The module as it would be with no text behind it.
pub fn without_positions(mut module: Module) -> Module {
    module.warnings.clear();
    for class in module.types.iter_mut().map(Arc::make_mut) {
        class.position = Position::default();
        class.supertype_positions.clear();
        class.fields.iter_mut().for_each(|field| (field.position, field.type_position) = Default::default());
        class.overrides.iter_mut().for_each(|entry| entry.position = Position::default());
        for method in class.methods.iter_mut().map(Arc::make_mut) {
            (method.position, method.returns_position) = Default::default();
            method.params.iter_mut().for_each(|param| param.position = Position::default());
            if let Some(mut body) = method.body.as_deref().cloned() {
                body.instructions
                    .iter_mut()
                    .for_each(|instruction| instruction.position = Position::default());
                body.locals.iter_mut().for_each(|local| local.position = Position::default());
                body.handlers.iter_mut().for_each(|handler| handler.position = Position::default());
                method.body = Some(body.into());
            }
        }
    }
    module
}

/// Prints a module, checks that the text assembles to the same module, and gives the text.
pub fn round_trip(module: &Module) -> String {
    let text = ilbox_asm::disassemble(module);
    let again = ilbox_asm::assemble(&text).unwrap_or_else(|errors| panic!("{errors:?} in\n{text}"));
    assert!(without_positions(again) == without_positions(module.clone()), "a different module from\n{text}");
    text
}
