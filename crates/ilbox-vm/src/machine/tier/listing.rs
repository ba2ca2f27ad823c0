//! Each method's machine code beside its IL, for `ilbox dis --machine-code`.

use std::fmt::Write;

use ilbox_asm::InstructionPrinter;
use ilbox_compile::CalleeId;
use ilbox_jit::{Instruction, Purpose, Request, Start};
use ilbox_types::MethodId;

use super::runtime::Program;
use crate::machine::Vm;

impl Vm<'_> {
    /// All the methods are lowered first, so that each may inline the others.
    pub(crate) fn list_machine_code(&mut self, methods: &[MethodId]) -> Result<String, String> {
        let entries: Vec<_> =
            methods.iter().map(|&it| self.image.entry_of_method(it, &mut self.heap)).collect();
        self.engine().map_err(|refusal| refusal.to_string())?;
        let listings = methods.iter().zip(entries).map(|(&method, entry)| {
            let listing = entry
                .map_err(|_| "it cannot be linked".to_owned())
                .and_then(|entry| self.list(entry.callee()));
            let name = self.image.types.method_name(method);
            listing.map_or_else(
                |why| format!("{name}: interpreted, as {why}\n"),
                |text| format!("{name}:\n{text}"),
            )
        });
        Ok(listings.collect::<Vec<_>>().join("\n"))
    }

    fn list(&mut self, callee: CalleeId) -> Result<String, String> {
        let Some(engine) = &mut self.tier.engine else { return Ok(String::new()) };
        let request = Request { callee, start: Start::Call, may_guess: false, first_exit: 0 };
        let program =
            &mut Program { image: &mut self.image, doors: &mut engine.doors, assumes_initialized: true };
        let instructions = engine.jit.list(program, request).map_err(|refusal| refusal.to_string())?;
        let code = self.image.code(callee);
        let printer = InstructionPrinter::new(self.image.types.method(code.method).def.clone());
        let (mut text, mut previous) = (String::new(), None);
        for Instruction { offset, purpose, text: instruction } in instructions {
            let origin = purpose
                .map(|it| if let Purpose::Op(op) = it { Some(code.origins[op as usize]) } else { None });
            if let Some(origin) = origin.filter(|&it| previous.replace(it) != Some(it)) {
                let heading =
                    origin.map_or("leave to the interpreter".into(), |index| printer.text(index as usize));
                let _ = writeln!(text, "  // {heading}");
            }
            let _ = writeln!(text, "  {offset:4x}   {instruction}");
        }
        Ok(text)
    }
}
