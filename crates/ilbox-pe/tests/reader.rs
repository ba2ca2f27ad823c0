//! A `Reader` gives what `read` gives, a piece at a time, and survives damage.

use std::sync::Arc;

use ilbox_il::{GLOBAL_TYPE, MethodDef, TypeDef};
use ilbox_pe::{PdbError, ReadError, Reader, Writer, resource_string};
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::RngSeed;

fn file(name: &str) -> Vec<u8> {
    std::fs::read(format!("../ilbox/tests/assemblies/{name}")).unwrap()
}

fn manifest_file() -> Vec<u8> {
    std::fs::read("tests/assemblies/manifest.dll").unwrap()
}

fn open(bytes: Vec<u8>) -> Result<Reader, ReadError> {
    Reader::open(Box::new(bytes), |_| [file("hidden.pdb")])
}

/// Without what only one of the two ways of reading keeps.
fn common(class: &TypeDef) -> TypeDef {
    let method =
        |it: &Arc<MethodDef>| Arc::new(MethodDef { is_entry_point: false, import: None, ..(**it).clone() });
    let methods = class.methods.iter().map(method).collect();
    TypeDef { methods, properties: Vec::new(), events: Vec::new(), ..class.clone() }
}

fn assert_agrees(reader: &Reader, module: &ilbox_il::Module) {
    assert_eq!(reader.name(), module.assembly);
    assert_eq!(reader.paths(), module.types.iter().map(|class| class.path.clone()).collect::<Vec<_>>());
    for class in &module.types {
        // Only a reader looks at what a P/Invoke imports.
        match reader.definition(&class.path) {
            Ok(lazy) => assert_eq!(lazy.as_ref().map(common), Some(common(class))),
            Err(_) => {
                assert!(class.methods.iter().any(|it| it.flags.contains(ilbox_il::MethodFlags::PINVOKE)))
            }
        }
    }
    for block in &module.data {
        assert_eq!(reader.data(&block.label).as_ref(), Some(&block.bytes));
    }
}

fn position(bytes: &[u8], part: &[u8]) -> usize {
    bytes.windows(part.len()).position(|window| window == part).unwrap()
}

#[test]
fn it_agrees_with_reading_everything_at_once() {
    let names =
        ["async_main.dll", "benchmarks.dll", "from_ilasm.exe", "from_mcs.exe", "gaps.dll", "hidden.dll"];
    for bytes in names.map(file).into_iter().chain([manifest_file()]) {
        let module = ilbox_pe::read(&bytes, |_| [file("hidden.pdb")]).unwrap().module;
        assert!(!module.types.is_empty());
        assert_agrees(&open(bytes).unwrap(), &module);
    }
}

#[test]
fn a_module_that_is_written_reads_back_with_the_same_declarations() {
    let declared = |class: &TypeDef| {
        let fields = class.fields.iter().map(|it| (it.name.clone(), it.ty.clone(), it.constant.clone()));
        let methods = class.methods.iter().map(|it| (it.name.clone(), it.sig.clone(), it.generics.clone()));
        (class.flags, class.extends.clone(), fields.collect::<Vec<_>>(), methods.collect::<Vec<_>>())
    };
    for name in ["async_main.dll", "benchmarks.dll", "from_ilasm.exe", "hidden.dll"] {
        let module = ilbox_pe::read(&file(name), |_| [file("hidden.pdb")]).unwrap().module;
        let written = Writer::describing(&module).read().unwrap();
        assert!(!module.types.is_empty());
        for class in &module.types {
            let read = written.definition(&class.path).unwrap().unwrap();
            assert_eq!(declared(&read), declared(class), "{name}");
        }
    }
}

#[test]
fn it_knows_its_identity() {
    let reader = open(manifest_file()).unwrap();
    assert_eq!(reader.version(), [1, 2, 3, 4]);
    // The token of the standard key is that of `mscorlib`.
    assert_eq!(
        reader.full_name(),
        "manifest, Version=1.2.3.4, Culture=neutral, PublicKeyToken=b77a5c561934e089"
    );
    let unsigned = open(file("hidden.dll")).unwrap();
    assert_eq!(unsigned.full_name(), "hidden, Version=0.0.0.0, Culture=neutral, PublicKeyToken=null");
}

#[test]
fn it_tells_defined_types_from_forwarded_ones() {
    let reader = open(manifest_file()).unwrap();
    assert!(reader.contains("Outer.Native") && reader.contains("Outer.Native/Inner"));
    for absent in ["Inner", "System.Environment", GLOBAL_TYPE] {
        assert!(!reader.contains(absent));
        assert_eq!(reader.definition(absent), Ok(None));
    }
    assert_eq!(reader.forwarded("System.Environment").as_deref(), Some("System.Runtime"));
    assert_eq!(reader.forwarded("SpecialFolder"), None);
    assert_eq!(reader.forwarded("Outer.Native"), None);
}

#[test]
fn a_p_invoke_names_its_function() {
    let class = open(manifest_file()).unwrap().definition("Outer.Native").unwrap().unwrap();
    let method = class.methods.iter().find(|method| &*method.name == "Magnitude").unwrap();
    let import = method.import.as_ref().unwrap();
    assert_eq!((&*import.library, &*import.function, &method.body), ("libc", "abs", &None));
}

#[test]
fn a_label_gives_its_bytes() {
    let reader = open(manifest_file()).unwrap();
    let class = reader.definition("<PrivateImplementationDetails>").unwrap().unwrap();
    assert_eq!(reader.data(class.fields[0].data.as_ref().unwrap()).as_deref(), Some(&[2, 3, 5, 7, 11][..]));
    assert_eq!((reader.data("D_00000001"), reader.data("")), (None, None));
}

#[test]
fn messages_are_found_in_a_resource() {
    let reader = open(manifest_file()).unwrap();
    assert_eq!(reader.resource_names(), ["Messages.resources".into()]);
    assert_eq!(reader.resource("Other.resources"), None);
    let messages = reader.resource("Messages.resources").unwrap();
    for (key, value) in
        [("Greeting", "Hello, {0}."), ("Größe", "größer"), ("Empty", ""), ("Long", &"x".repeat(200))]
    {
        assert_eq!(resource_string(messages, key).as_deref(), Some(value));
    }
    // These two keys have one hash.
    assert_eq!(["bC", "cb"].map(|key| resource_string(messages, key).unwrap()), ["first", "second"]);
    assert_eq!(["Number", "greeting", ""].map(|key| resource_string(messages, key)), [None, None, None]);
    assert_eq!(resource_string(&messages[..40], "Greeting"), None);
}

#[test]
fn a_body_outlives_its_reader_and_has_lines_on_another_thread() {
    let reader = open(file("hidden.dll")).unwrap();
    let source = reader.documents().unwrap()[0].path.clone();
    let main = std::thread::spawn(move || reader.definition("Program").unwrap().unwrap().methods[0].clone());
    let main = main.join().unwrap();
    let body = main.body.as_ref().unwrap();
    assert!(!main.is_entry_point);
    assert_eq!(body.locals[0].name.as_deref(), Some("numbers"));
    assert_eq!(body.instructions[0].source.as_ref().map(|it| (&it.file, it.line)), Some((&source, 4)));
    let without = Reader::open(Box::new(file("hidden.dll")), |_| None).unwrap();
    assert_eq!(without.documents().err(), Some(PdbError::Missing));
}

#[test]
fn damage_in_a_body_costs_only_that_body() {
    let mut bytes = manifest_file();
    let load = position(&bytes, &[0x20, 0x78, 0x56, 0x34, 0x12]);
    bytes[load] = 0x24;
    assert!(ilbox_pe::read(&bytes, |_| None).is_err());
    let class = open(bytes).unwrap().definition("Outer.Native").unwrap().unwrap();
    let damage = class.methods.iter().filter_map(|it| Some((&*it.name, it.body.as_ref()?.damage()?)));
    assert_eq!(damage.collect::<Vec<_>>(), [("Marked", "is damaged: 0x24 is not an opcode")]);
}

#[test]
fn a_table_that_is_not_sorted_loses_no_row() {
    let mut bytes = manifest_file();
    // Two rows of FieldLayout, each an offset and a field.
    let rows = position(&bytes, &0x1234_u32.to_le_bytes());
    assert_eq!(bytes[rows + 6..][..4], 0x2340_u32.to_le_bytes());
    bytes[rows..rows + 12].rotate_left(6);
    let class = open(bytes).unwrap().definition("Outer.Native/Inner").unwrap().unwrap();
    assert_eq!(
        class.fields.iter().map(|field| field.offset).collect::<Vec<_>>(),
        [Some(0x1234), Some(0x2340)]
    );
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 10_000, rng_seed: RngSeed::Fixed(15), failure_persistence: None, ..ProptestConfig::default()
    })]

    #[test]
    fn a_damaged_assembly_is_read_alike_or_refused(has_manifest: bool, edits: [(Index, u8); 3]) {
        let mut bytes = if has_manifest { manifest_file() } else { file("hidden.dll") };
        for (place, byte) in edits {
            *place.get_mut(&mut bytes) = byte;
        }
        let whole = ilbox_pe::read(&bytes, |_| [file("hidden.pdb")]);
        let Ok(reader) = open(bytes) else { return Ok(()) };
        if let Ok(whole) = whole {
            assert_agrees(&reader, &whole.module);
        }
        for class in reader.paths().iter().filter_map(|path| reader.definition(path).ok()) {
            let class = class.unwrap();
            for body in class.methods.iter().flat_map(|method| &method.body) {
                prop_assert_eq!(body.damage().is_some(), body.instructions.is_empty());
            }
            class.fields.iter().flat_map(|field| &field.data).for_each(|label| drop(reader.data(label)));
        }
        reader.forwarded("System.Environment");
        for name in reader.resource_names() {
            reader.resource(&name).and_then(|resource| resource_string(resource, "Greeting"));
        }
    }
}
