//! `ilbox profile`, and `Program::profile`.

#[path = "profile/csharp.rs"]
mod csharp;
#[path = "profile/groups.rs"]
mod groups;
#[path = "profile/heap_snapshot.rs"]
mod heap_snapshot;
#[path = "profile/pprof.rs"]
mod pprof;
#[path = "profile/retained.rs"]
mod retained;

use std::path::{Path, PathBuf};

use ilbox::profile::{Boxing, Grouping, Outcome, Profile, Request, Retention, Site, Tier};
use ilbox::{Options, Program};
use serde_json::{Value, json};
use snapbox::cmd::Command;
use snapbox::{assert_data_eq, file};

const BOX_COST: &str = "tests/programs/minimal/box_cost.il";
const CALLS: &str = "tests/profile/calls.il";
const CAUSES: &str = "tests/profile/causes.il";
const CSHARP: &str = "tests/programs/compiled/hidden_allocations.dll";
const HOLDERS: &str = "tests/profile/holders.il";
const RETENTION: &str = "tests/profile/retention.il";

fn every_program() -> Vec<PathBuf> {
    let (mut pending, mut programs) =
        (vec![PathBuf::from("tests/programs"), "../../programs".into()], Vec::new());
    while let Some(path) = pending.pop() {
        if path.is_dir() {
            pending.extend(path.read_dir().unwrap().map(|entry| entry.unwrap().path()));
        } else if path.extension().is_some_and(|extension| extension == "il") {
            programs.push(path);
        }
    }
    assert!(programs.len() > 50);
    programs
}

fn profile(program: &Program) -> Profile {
    program.profile(&Options::default(), &Request::default()).profile
}

fn why(path: &str, name: &str) -> Profile {
    let mut request = Request::default();
    request.why = Some(name.into());
    Program::open(path).unwrap().profile(&Options::default(), &request).profile
}

fn command(arguments: &[&str]) -> Command {
    Command::new(env!("CARGO_BIN_EXE_ilbox")).arg("profile").args(arguments)
}

fn main_with(body: &str) -> String {
    format!(".method static void Main() {{\n.entrypoint\n{body}\nret\n}}")
}

fn check_sums_and_repeats(path: &Path, options: &Options) {
    let (program, name) = (Program::open(path).unwrap(), path.display());
    let (plain, profiled) = (program.run(options), program.profile(options, &Request::default()));
    let (totals, profile) = (&plain.statistics, &profiled.profile);
    let sum = |of: fn(&Site) -> u64| profile.sites.iter().map(of).sum::<u64>();

    assert_eq!((&profiled.run.output, &profiled.run.outcome), (&plain.output, &plain.outcome), "{name}");
    assert_eq!((sum(|site| site.count), sum(|site| site.bytes)), (totals.objects, totals.bytes), "{name}");
    assert_eq!((profile.total_objects, profile.total_bytes), (totals.objects, totals.bytes), "{name}");
    assert_eq!(profile.types.iter().map(|ty| ty.bytes).sum::<u64>(), totals.bytes, "{name}");
    assert_eq!((profile.boxes().count, profile.boxes().bytes), (totals.boxes, totals.box_bytes), "{name}");
    assert_eq!(sum(|site| site.promoted_bytes), totals.promoted_bytes, "{name}");
    assert_eq!((profile.collections, profile.peak_bytes), (totals.collections, totals.peak_bytes), "{name}");
    assert!(
        profile.sites.iter().all(|site| site.alive.is_none_or(|alive| alive.count <= site.count)),
        "{name}"
    );

    // A second run, which also looks for all that can be asked and can be interrupted, finds the same.
    let options = &mut options.clone();
    options.interrupt = Some(ilbox::Interrupt::default());
    let mut request = Request::default();
    (request.call_stacks, request.why) = (true, Some("string".into()));
    (request.retention, request.heap_snapshot, request.pprof) = (true, true, true);
    let again = program.profile(options, &request).profile;
    assert_eq!((&again.sites, again.retained), (&profile.sites, profile.retained), "{name}");
    assert_eq!(again.stacks.iter().map(|stack| stack.amount.bytes).sum::<u64>(), totals.bytes, "{name}");
    let held = again.retention.as_ref().map(|it| {
        let by_root =
            it.roots.iter().map(|root| root.retained).chain(it.shared.iter().map(|part| part.amount));
        [by_root.map(|amount| amount.bytes).sum(), it.types.iter().map(|ty| ty.alive.bytes).sum()]
    });
    assert_eq!(held, profile.retained.map(|alive| [alive.bytes; 2]), "{name}");
    let grouped =
        [again.lines(), again.methods()].map(|groups| groups.iter().map(|it| it.bytes).sum::<u64>());
    let tops = again.tree.iter().filter(|call| call.depth == 0).map(|call| call.inclusive.bytes).sum();
    let own = again.tree.iter().map(|call| call.own.bytes).sum();
    assert_eq!([grouped, [tops, own]], [[totals.bytes; 2]; 2], "{name}");
    for grouping in [Grouping::Line, Grouping::Method, Grouping::Site, Grouping::Tree] {
        for line in again.table_by(grouping, usize::MAX).lines() {
            assert!(line.chars().count() <= 100, "{name}: {line}");
        }
    }
}

#[test]
fn sites_add_up_and_runs_agree_for_every_program() {
    let mut small_gen0 = Options::default();
    small_gen0.gen0_size = 64 << 10;
    for path in every_program() {
        check_sums_and_repeats(&path, &Options::default());
        check_sums_and_repeats(&path, &small_gen0);
    }
}

#[test]
fn a_thousand_boxes_cost_24_000_bytes() {
    let profile = profile(&Program::open(BOX_COST).unwrap());
    let site = &profile.sites[0];
    assert_eq!((site.source_line.as_deref(), site.count, site.bytes), (Some("box int32"), 1000, 24_000));
    assert_eq!(site.boxing.as_ref().map(|boxing| (boxing.payload, boxing.overhead)), Some((4, 20)));
    assert_eq!(profile.retained.map(|retained| retained.bytes), Some(24_000 + 8_024));
}

#[test]
fn says_why_each_box_is_made() {
    command(&[CAUSES]).assert().success().stdout_eq(file!["profile/causes.stdout"].raw());
}

#[test]
fn follows_a_box_to_its_use() {
    const METHODS: &str = "
        .method static void Take(object first, object second) { ret }
        .block object Nothing() { ldnull ret }";
    const FIRST: &str = "passed to `Take` as `object first`";
    const SECOND: &str = "passed to `Take` as `object second`";
    // Each leads from a box, with a null under it, to a call of `Take`.
    let cases = [
        ("castclass System.IComparable isinst System.ValueType", SECOND),
        ("dup brtrue on pop ldnull on:", SECOND),
        ("dup brfalse on br on on:", SECOND),
        ("dup stloc o", "stored in `o`, a variable of type `object`"),
        ("newobj instance void object::.ctor()", FIRST),
        ("ldloc i ldc.i4.1 clt ldc.i4.0 ceq brtrue on ldnull br out on: ldstr \"a\" out:", FIRST),
        ("newblock Nothing() callblock object()", FIRST),
        ("ldloc i brfalse on ldsfld object Missing::field br out on: ldnull out:", FIRST),
        ("ldsfld object Missing::field", "converted to `object` or to an interface"),
    ];
    for ((code, cause), fuse) in cases.into_iter().flat_map(|case| [(case, true), (case, false)]) {
        let call = "call void Take(object, object) leave end } catch object { leave end } end:";
        let body = format!(".locals (object o, int32 i) .try {{ ldnull ldc.i4.1 box int32 {code} {call}");
        let program = Program::assemble(&format!("{METHODS}\n{}", main_with(&body))).unwrap();
        let mut options = Options::default();
        options.fuse = fuse;
        let sites = program.profile(&options, &Request::default()).profile.sites;
        let causes: Vec<_> = sites.iter().filter_map(|site| Some(&*site.boxing.as_ref()?.cause)).collect();
        assert_eq!(causes, [cause], "{code}");
    }
}

/// The tiers are what .NET 10 was measured to do, first on straight-line code and then in a loop.
#[test]
fn marks_the_boxes_that_dotnet_removes() {
    const TYPES: &str = "
        .class interface I { .method public abstract virtual int32 M(int32) {} }
        .class interface J { .method public abstract virtual void Generic<T>() {} }
        .class value P implements I, J {
            .field public int32 x
            .method public virtual int32 M(int32) { ldarg.1 ret }
            .method public virtual void Generic<T>() { ret }
        }
        .class value G<T> implements I { .field !0 t  .method public virtual int32 M(int32) { ldarg.1 ret } }
        .class value sequential Fits { .size 528  .field public int32 x }
        .class value sequential Large { .size 536  .field public int32 x }
        .method static !!0 Make<T>() { .locals (!!0 made) ldloc made ret }
        .class sealed E extends System.Enum { .field public specialname rtspecialname int32 value__ }";
    const ALWAYS: [Option<Tier>; 2] = [Some(Tier::Unoptimised); 2];
    const OPTIMISED: [Option<Tier>; 2] = [Some(Tier::Optimised); 2];
    const OUTSIDE_LOOPS: [Option<Tier>; 2] = [Some(Tier::Optimised), None];
    const NEVER: [Option<Tier>; 2] = [None; 2];
    let cases = [
        ("ldloc p box P unbox.any P pop", ALWAYS),
        ("ldloc e box E unbox.any int32 pop", ALWAYS),
        ("ldc.i4.1 box int32 unbox.any System.Nullable`1<int32> pop", ALWAYS),
        ("ldloc p box P brtrue on on:", ALWAYS),
        ("ldloc p box P isinst string brtrue on on:", ALWAYS),
        ("ldloc p box P isinst I ldnull cgt.un pop", ALWAYS),
        ("ldloc p box P isinst P unbox.any P pop", ALWAYS),
        ("ldloc p box P ldnull ceq pop", OPTIMISED),
        ("ldloc p box P pop", OPTIMISED),
        ("ldloc p box P call instance System.Type object::GetType() pop", OPTIMISED),
        ("ldloca p constrained. P callvirt instance System.Type object::GetType() pop", OPTIMISED),
        ("ldloc p box P castclass I ldc.i4.1 callvirt instance int32 I::M(int32) pop", OPTIMISED),
        ("ldc.i4.1 box int32 callvirt instance int32 object::GetHashCode() pop", OPTIMISED),
        ("ldloc e box E ldloc e box E call instance bool System.Enum::HasFlag(System.Enum) pop", OPTIMISED),
        ("ldloc p box P stloc o ldloc o unbox.any P pop", OUTSIDE_LOOPS),
        ("ldloc p box P unbox P ldfld int32 P::x pop", OUTSIDE_LOOPS),
        ("ldloc p box P stloc o ldloc o ldc.i4.1 callvirt instance int32 I::M(int32) pop", NEVER),
        ("ldloc p box P dup call void System.GC::KeepAlive(object) pop", NEVER),
        ("ldloc p box P callvirt instance int32 object::GetHashCode() pop", NEVER),
        ("ldloc e box E callvirt instance int32 object::GetHashCode() pop", NEVER),
        ("ldloca e ldloc e box E constrained. E callvirt instance bool object::Equals(object) pop", NEVER),
        ("ldloc p box P callvirt instance void J::Generic<int32>()", NEVER),
        ("call !!0 Make<Fits>() box Fits unbox Fits ldfld int32 Fits::x pop", OUTSIDE_LOOPS),
        ("call !!0 Make<Large>() box Large unbox Large ldfld int32 Large::x pop", NEVER),
        ("ldc.i4.1 box int32 stloc o ldloc o unbox.any Int? pop", NEVER),
        ("ldloca n constrained. Int? callvirt instance System.Type object::GetType() pop", NEVER),
        ("ldloc n box Int? isinst I brtrue on on:", ALWAYS),
        (
            "ldc.i4.1 newarr Int? dup ldc.i4.0 ldloc n stelem Int? ldc.i4.0 ldelem Int? box Int? isinst I brtrue on on:",
            OPTIMISED,
        ),
        ("ldloc n box Int? ldnull clt.un pop", NEVER),
        ("call !!0 Make<int32>() box int32 ldnull ceq pop", OUTSIDE_LOOPS),
        ("call !!0 Make<P>() box P call instance System.Type object::GetType() pop", NEVER),
        ("call !!0 Make<P>() box P ldc.i4.1 callvirt instance int32 I::M(int32) pop", OPTIMISED),
        ("call !!0 Make<G<string>>() box G<string> ldc.i4.1 callvirt instance int32 I::M(int32) pop", NEVER),
        ("ldc.i4.1 box int32 THROW_IF_NULL", ALWAYS),
        ("call !!0 Make<int32>() conv.i8 box int64 THROW_IF_NULL", ALWAYS),
        ("ldloc e box E THROW_IF_NULL", ALWAYS),
        ("ldloc n box Int? THROW_IF_NULL", ALWAYS),
        (".try { ldloc n box Int? THROW_IF_NULL ldnull throw } catch object { leave on } on:", NEVER),
        ("ldloc p box P THROW_IF_NULL", OPTIMISED),
        ("call !!0 Make<E>() box E THROW_IF_NULL", NEVER),
    ];
    for (code, tiers) in cases {
        for (ending, tier) in ["", "ldc.i4.0 brtrue again"].into_iter().zip(tiers) {
            let body = format!(
                ".locals (P p, E e, object o, Int? n)  ldc.i4.1 newobj instance void Int?::.ctor(!0) stloc n
                again: {code} {ending}"
            );
            let null_check =
                "ldstr \"name\" call void System.ArgumentNullException::ThrowIfNull(object, string)";
            let body = body.replace("Int?", "System.Nullable`1<int32>").replace("THROW_IF_NULL", null_check);
            let profile = profile(&Program::assemble(&format!("{TYPES}\n{}", main_with(&body))).unwrap());
            assert_eq!(profile.outcome, Outcome::Completed, "{body}");
            let own = profile.sites.iter().filter(|site| site.library_method.is_none());
            let marks: Vec<_> = own.filter_map(|site| Some(site.boxing.as_ref()?.removed_by)).collect();
            assert!(!marks.is_empty() && marks.iter().all(|&mark| mark == tier), "{body}: {marks:?}");
        }
    }
}

/// .NET 10 keeps each box that is unmarked here.
#[test]
fn a_mark_depends_on_the_method_around_the_box() {
    const TO_STACK: &str = "ldc.i4.1 box int32 stloc o ldloc o unbox.any int32 pop";
    const UNUSED: &str = "ldc.i8 1 box int64 ldnull ceq pop";
    const TYPE_TEST: &str = "ldc.i4.1 box int32 isinst !!0 brtrue on on:";
    const ONCE: &str = "call void F<int32>()";
    const LOOP: &str = "again: call void F<int32>() ldc.i4.0 brtrue again";
    let huge = format!("{UNUSED} {}", "ldloc o pop ".repeat(11_000));
    for (body, flags, caller, tier) in [
        (TO_STACK, "", ONCE, Some(Tier::Optimised)),
        (TO_STACK, "", LOOP, None),
        (TO_STACK, "", "again: call void Via() ldc.i4.0 brtrue again", None),
        (TO_STACK, "noinlining", LOOP, Some(Tier::Optimised)),
        (UNUSED, "", LOOP, Some(Tier::Optimised)),
        (UNUSED, "nooptimization", ONCE, None),
        (&huge, "", ONCE, None),
        (TYPE_TEST, "", ONCE, Some(Tier::Unoptimised)),
        (TYPE_TEST, "", "call void F<string>()", None),
    ] {
        let method = format!(".method static void F<T>() {flags} {{ .locals (object o) {body} ret }}");
        let text = format!("{method} .method static void Via() {{ {ONCE} ret }} {}", main_with(caller));
        let sites = profile(&Program::assemble(&text).unwrap()).sites;
        let marks: Vec<_> = sites.iter().filter_map(|site| Some(site.boxing.as_ref()?.removed_by)).collect();
        assert_eq!(marks, [tier], "{body:.60} {flags} {caller}");
    }
}

#[test]
fn quotes_one_long_line_for_each_of_its_many_sites() {
    let line = "ldc.i4 1  box int32  pop  ".repeat(50_000);
    let sites = profile(&Program::assemble(&main_with(&line)).unwrap()).sites;
    assert_eq!(sites.len(), 50_000);
    assert!(
        sites.iter().all(|site| site.source_line.as_ref().unwrap().starts_with("ldc.i4 1 box int32 pop"))
    );
}

#[test]
fn folding_removes_just_the_boxes_that_are_marked_for_tier_0() {
    let (mut folding, mut marked) = (Options::default(), 0);
    folding.fold_boxes = true;
    for path in every_program() {
        let program = Program::open(&path).unwrap();
        let (before, after) = (profile(&program), program.profile(&folding, &Request::default()).profile);
        let kept = |profile: &Profile| -> Vec<_> {
            let own = profile.sites.iter().filter(|site| site.library_method.is_none());
            let boxes = own.filter_map(|site| Some((site.place.clone(), site.boxing.as_ref()?.removed_by)));
            boxes.filter(|&(_, tier)| tier != Some(Tier::Unoptimised)).collect()
        };
        assert_eq!(kept(&before), kept(&after), "{}", path.display());
        // This one is no idiom of IL, but a method that .NET knows by name.
        let mut left = after.sites.iter().filter_map(|site| site.boxing.as_ref());
        let is_right =
            |it: &Boxing| it.removed_by != Some(Tier::Unoptimised) || it.cause.contains("ThrowIfNull");
        assert!(left.all(is_right), "{}", path.display());
        marked += before.boxes_removed_by(Tier::Unoptimised).count;
    }
    assert!(marked > 0);
}

#[test]
fn traces_the_library_s_allocations_to_each_line_that_calls_it() {
    let list = "newobj instance void System.Collections.Generic.List`1<int64>::.ctor(int32) pop";
    let profile =
        profile(&Program::assemble(&main_with(&format!("ldc.i4 100 {list}\nldc.i4 10 {list}"))).unwrap());
    let arrays = profile.sites.iter().filter(|site| site.type_name == "System.Int64[]");
    let arrays: Vec<_> = arrays
        .map(|site| (site.place.as_ref().unwrap().1, site.bytes, site.library_method.as_deref()))
        .collect();
    let constructor = Some("List`1[System.Int64]::.ctor");
    assert_eq!(arrays, [(3, 824, constructor), (4, 104, constructor)]);
}

#[test]
fn explains_the_library_s_boxes_without_its_private_names() {
    let cause_in = |name: &str| {
        let profile = profile(&Program::open(format!("../../programs/hidden/{name}.il")).unwrap());
        profile.sites.into_iter().find_map(|site| site.boxing).unwrap().cause
    };
    assert!(cause_in("struct_key").starts_with("`PlainKey` does not implement `IEquatable<PlainKey>`"));
    assert!(
        cause_in("enumerator_through_interface")
            .starts_with("a struct enumerator is returned as an interface")
    );
}

#[test]
fn shows_what_is_promoted_and_what_keeps_it_alive() {
    command(&[RETENTION, "--why", "Node"])
        .assert()
        .success()
        .stdout_eq(file!["profile/retention.stdout"].raw());
}

#[test]
fn a_path_counts_a_repeated_step_once() {
    let why = why(RETENTION, "int").why.unwrap();
    let steps: Vec<_> = why.paths[0].steps.iter().map(|step| (&*step.holder, step.times)).collect();
    assert_eq!(steps, [("`list` in Main", 1), (".next", 3), (".item", 1)]);
    assert_eq!((why.after_collection, why.alive.bytes), (Some(2), 24));
}

#[test]
fn why_looks_at_the_end_too_and_tells_dead_from_unknown() {
    let at_end = why(BOX_COST, "System.Int32").why.unwrap();
    assert_eq!((at_end.after_collection, at_end.alive.count), (None, 1000));
    assert!(
        why(CAUSES, "Point").to_string().ends_with("No Point was alive after a collection or at the end.")
    );
    let help = "error: --why: the run used no type named `Ndoe`\nhelp: did you mean `Node`?\n";
    command(&[RETENTION, "--why", "Ndoe"]).assert().code(2).stderr_eq(help);
}

#[test]
fn folds_call_stacks() {
    let expected = "Main;Chain;Node 3360\nMain;Entry[] 184\nMain;Node 320\nMain;System.Int32 24\n";
    let output = command(&[RETENTION, "--folded", "-"]).assert().success().get_output().stdout.clone();
    let mut lines: Vec<_> = std::str::from_utf8(&output).unwrap().split_inclusive('\n').collect();
    lines.sort_unstable();
    assert_eq!(lines.concat(), expected);

    let odd = ".method static void 'a;b 1\\n'() { .entrypoint ldc.i4.0 box int32 pop ret }";
    command(&["-", "--folded", "-"])
        .stdin(odd)
        .assert()
        .stdout_eq(snapbox::Data::text("a_b_1\\n;System.Int32 24\n").raw());
    command(&[RETENTION, "--folded", "-", "--json", "-"]).assert().code(2).stdout_eq("");
}

#[test]
fn holds_a_budget() {
    command(&[BOX_COST, "--max-bytes", "32024", "--max-boxes", "1000"]).assert().success().stderr_eq("");
    command(&[BOX_COST, "--max-boxes", "999"]).assert().code(1);
    command(&[BOX_COST, "--max-bytes", "32023"]).assert().code(1);
    let broken = command(&[BOX_COST, "--max-bytes", "0", "--max-boxes", "0"]).assert().code(1);
    assert_data_eq!(&*broken.get_output().stderr, file!["profile/budget.stderr"].raw());
}

fn json_of(command: Command, code: i32) -> Value {
    serde_json::from_slice(&command.assert().code(code).get_output().stdout).unwrap()
}

#[test]
fn writes_json_apart_from_the_program_s_output() {
    let written = command(&[BOX_COST, "--json", "-", "--why", "int"]).assert().success();
    written.stderr_eq("32024\n999\n").stdout_eq(file!["profile/json.stdout"].raw());
}

#[test]
fn writes_json_however_the_run_ends() {
    let endings = [
        ("ldc.i4.3 call void System.Environment::Exit(int32)", "completed", 3, 0, Some(24)),
        ("ldnull throw", "exception", 134, 134, Some(24)),
        ("spin: br spin", "limit", 134, 134, None),
        ("ldc.i4.1 localloc pop", "refused", 2, 2, None),
    ];
    for (code, outcome, exit_code, status, alive) in endings {
        let main = main_with(".locals (object kept) ldc.i4.1 box int32 stloc kept call void End()");
        let program = format!("{main}\n.method static void End() {{ {code} ret }}");
        let json = json_of(command(&["-", "--json", "-", "--max-steps", "9999"]).stdin(program), status);
        assert_eq!((&json["outcome"], &json["exit_code"]), (&json!(outcome), &json!(exit_code)));
        let sites = json["sites"].as_array().unwrap();
        let boxed = sites.iter().find(|site| site["opcode"] == "box").unwrap();
        assert_eq!(boxed["alive_bytes"].as_u64(), alive, "{outcome}");
        assert_eq!(json["total_bytes"], sites.iter().filter_map(|site| site["bytes"].as_u64()).sum::<u64>());
    }
}
