//! `--pprof`, read from the wire by the field numbers of pprof's `profile.proto`.

use std::io::Read;

use super::*;

/// The bytes of each field, after its number. Those of a number are its varint, as in a packed list.
struct Message<'a>(Vec<(u64, &'a [u8])>);

fn take_varint<'a>(bytes: &mut &'a [u8]) -> (u64, &'a [u8]) {
    let varint = bytes.split_off(..=bytes.iter().position(|byte| byte & 0x80 == 0).unwrap()).unwrap();
    (varint.iter().rev().fold(0, |value, byte| value << 7 | u64::from(byte & 0x7F)), varint)
}

impl<'a> Message<'a> {
    fn of(mut bytes: &'a [u8]) -> Self {
        let mut fields = Vec::new();
        while !bytes.is_empty() {
            let ((key, _), (value, varint)) = (take_varint(&mut bytes), take_varint(&mut bytes));
            assert!([0, 2].contains(&(key & 7)));
            fields.push((
                key >> 3,
                if key & 7 == 0 { varint } else { bytes.split_off(..value as usize).unwrap() },
            ));
        }
        Self(fields)
    }

    fn all(&self, field: u64) -> impl Iterator<Item = &'a [u8]> {
        self.0.iter().filter(move |it| it.0 == field).map(|it| it.1)
    }

    fn messages(&self, field: u64) -> impl Iterator<Item = Self> {
        self.all(field).map(Self::of)
    }

    fn numbers(&self, field: u64) -> Vec<u64> {
        let unpack = |mut list: &'a [u8]| {
            std::iter::from_fn(move || (!list.is_empty()).then(|| take_varint(&mut list).0))
        };
        self.all(field).flat_map(unpack).collect()
    }

    fn number(&self, field: u64) -> u64 {
        self.numbers(field).pop().unwrap_or(0)
    }
}

/// A line for the kinds of value, one for each comment, and one for each sample.
fn decode(file: &[u8]) -> String {
    let mut bytes = Vec::new();
    flate2::read::GzDecoder::new(file).read_to_end(&mut bytes).unwrap();
    let profile = Message::of(&bytes);
    let string = |index: u64| std::str::from_utf8(profile.all(6).nth(index as usize).unwrap()).unwrap();
    let with_id = |field, id| profile.messages(field).find(|it| it.number(1) == id).unwrap();
    let frame = |location: u64| {
        let line = with_id(4, location).messages(4).next().unwrap();
        let function = with_id(5, line.number(1));
        let file = string(function.number(4)).rsplit('/').next().unwrap();
        format!("{} {file}:{}", string(function.number(2)), line.number(2))
    };
    let pair = |it: Message<'_>| format!("{}={}", string(it.number(1)), string(it.number(2)));
    let mut lines = vec![profile.messages(1).map(pair).collect::<Vec<_>>().join(" ")];
    lines.extend(profile.numbers(13).into_iter().map(|comment| string(comment).to_owned()));
    for sample in profile.messages(2) {
        let frames: Vec<_> = sample.numbers(1).into_iter().map(frame).collect();
        let labels: String = sample.messages(3).map(pair).collect();
        lines.push(format!("{:?} {labels} {}", sample.numbers(2), frames.join(" < ")));
    }
    assert_eq!((string(0), string(profile.number(14))), ("", "alloc_space"));
    lines.join("\n") + "\n"
}

fn written(command: Command, status: i32) -> Vec<u8> {
    command.args(["--pprof", "-"]).assert().code(status).get_output().stdout.clone()
}

#[test]
fn has_each_stack_with_its_lines_its_type_and_what_is_alive() {
    let file = written(command(&[CALLS]), 0);
    assert_data_eq!(decode(&file), snapbox::file!["calls.pprof.txt"].raw());
    assert_eq!(file, written(command(&[CALLS, "--jit", "off"]), 0));
}

#[test]
fn has_no_values_for_what_is_alive_if_that_is_not_known() {
    let stopped =
        command(&["-", "--max-steps", "99"]).stdin(main_with("ldc.i4.1 box int32 pop spin: br spin"));
    let text = decode(&written(stopped, 134));
    assert!(text.starts_with("alloc_objects=count alloc_space=bytes\nThe run stopped"), "{text}");
    assert!(text.contains("\n[1, 24] type=System.Int32 Main "), "{text}");
}

#[test]
fn changes_no_folded_stack() {
    let (program, mut request) = (Program::open(CALLS).unwrap(), Request::default());
    request.call_stacks = true;
    let alone = program.profile(&Options::default(), &request).profile;
    request.pprof = true;
    let both = program.profile(&Options::default(), &request).profile;
    assert_eq!((both.folded(), both.tree), (alone.folded(), alone.tree));
}
