//! `profile --lifetimes`. The oracle that checks each object's is among the tests of `ilbox-tools`.

use ilbox::profile::{Lifetime, Profile, Request};
use ilbox::{Collector, Options, Program};
use serde_json::json;

use crate::{json, lesson, with};

fn measured(program: &Program, options: &Options) -> Profile {
    let mut request = Request::default();
    request.lifetimes = true;
    program.profile(options, &request).profile
}

fn summary(it: &Lifetime) -> (Option<u64>, Option<u64>, Option<u64>, u64) {
    (it.median, it.p90, it.max, it.never_died)
}

#[test]
fn each_site_has_its_lifetime_in_the_json() {
    let profile = json("profile programs/lab/cache.il --lifetimes");
    // A line lives while 10,000 more are allocated, the one that replaces it included.
    let lines = json!({ "median": 560_000, "p90": 560_000, "max": 560_000, "never_died": 10_000 });
    let table = json!({ "median": null, "p90": null, "max": null, "never_died": 1 });
    assert_eq!([&profile["sites"][0]["lifetime"], &profile["sites"][1]["lifetime"]], [&lines, &table]);
    let at_age =
        |age: u64| profile["survival"].as_array().unwrap().iter().find(|it| it["age"] == age).unwrap();
    assert_eq!([&at_age(1 << 19)["count"], &at_age(1 << 20)["count"]], [300_001, 10_001]);
    assert_eq!(json("profile programs/lab/cache.il")["sites"][0].get("lifetime"), None);
}

#[test]
fn measuring_only_looks_on_and_any_collector_gives_the_same() {
    let program = lesson("server.il");
    let mut usual = measured(&program, &Options::default());
    let lifetimes = |profile: &Profile| {
        let of_site =
            |it: &ilbox::profile::Site| it.lifetime.as_ref().map(|it| (summary(it), it.survival.clone()));
        (
            profile.sites.iter().map(of_site).collect::<Vec<_>>(),
            profile.lifetimes.as_ref().unwrap().alive.clone(),
        )
    };
    for collector in [Collector::Semispace, Collector::Immix] {
        assert_eq!(lifetimes(&measured(&program, &with(collector, 1500 << 10))), lifetimes(&usual));
    }
    for site in &mut usual.sites {
        assert_eq!(site.lifetime.take().unwrap().never_died, site.alive.unwrap().count);
    }
    usual.lifetimes = None;
    assert_eq!(usual, program.profile(&Options::default(), &Request::default()).profile);
}

#[test]
fn nepotism_is_found_with_its_site() {
    let promoted_dead = |entry: &str| {
        let mut options = Options::default();
        (options.entry, options.gen0_size) = (Some(entry.into()), 1 << 20);
        let profile = measured(&lesson("queue.il"), &options);
        let dead = profile.lifetimes.unwrap().all.promoted_dead_bytes;
        assert_eq!(profile.sites[0].lifetime.as_ref().unwrap().promoted_dead_bytes, dead);
        (profile.promoted_bytes - dead, dead)
    };
    // Ten nodes are alive at each of the 15 collections, whichever way they are linked.
    let (linked, unlinked) = (promoted_dead("Main"), promoted_dead("Unlinked"));
    assert!(linked.0 == 15 * 320 && linked.1 > 5 << 20, "{linked:?}");
    assert_eq!(unlinked, (15 * 320, 0));
}

const MORTAL: &str = "
    .class Mortal {
        .field public object held
        .method instance void .ctor() { ret }
        .method virtual instance void Finalize() { ldc.i4.0  box int32  pop  ret }
    }
    .method static void Main() {
        .entrypoint
        .locals (Mortal it)
        newobj instance void Mortal::.ctor()  dup  stloc it
        ldc.i8 1  box int64  stfld object Mortal::held
        ldc.i4 976  newarr uint8  pop
        ldnull  stloc it
        ldc.i4 4976  newarr uint8  pop
        call void System.GC::Collect()  call void System.GC::WaitForPendingFinalizers()
        ldc.i4 76  newarr uint8  pop
        call void System.GC::Collect()
        ret
    }";

#[test]
fn a_life_ends_before_the_finalizer_runs() {
    let profile = measured(&Program::assemble(MORTAL).unwrap(), &Options::default());
    let of = |name| profile.sites.iter().find(|it| it.type_name == name).unwrap().lifetime.as_ref().unwrap();
    assert_eq!([of("Mortal").max, of("System.Int64").max], [Some(1024), Some(1000)]);
    assert_eq!([of("Mortal").never_died, of("System.Int64").never_died], [0, 0]);
    // Both were promoted once, for the finalizer's sake.
    assert_eq!([of("Mortal").promoted_dead_bytes, of("System.Int64").promoted_dead_bytes], [24, 24]);
    assert_eq!(profile.promoted_bytes, 48);
}

#[test]
fn every_variable_of_a_wide_frame_keeps_its_object() {
    let each = |line: fn(usize) -> String| (0..40).map(line).collect::<String>();
    let text = format!(
        ".method static void Main() {{ .locals (int32 unused {}) {} {} ret }}",
        each(|_| ", object".into()),
        each(|index| format!("ldc.i4.0  box int32  stloc {}\n", index + 1)),
        each(|index| format!("ldnull  stloc {}  ldc.i8 0  box int64  pop\n", index + 1)),
    );
    let profile = measured(&Program::assemble(&text).unwrap(), &Options::default());
    let held = profile.sites.iter().filter(|site| site.type_name == "System.Int32");
    assert_eq!(held.map(|site| site.lifetime.as_ref().unwrap().max).collect::<Vec<_>>(), [Some(39 * 24); 40]);
}

#[test]
fn a_run_that_is_cut_short_has_the_lifetimes_so_far() {
    let mut options = Options::default();
    options.max_steps = Some(25_000);
    let profile = measured(&lesson("cache.il"), &options);
    assert_eq!(
        summary(&profile.lifetimes.unwrap().all),
        (Some(560_000), Some(560_000), Some(560_000), 10_002)
    );

    // What became of the newest box after its allocation is not known, so it has not been seen to die.
    let spins = ".method static void Main() {
        .locals (object last)
        ldc.i4.1  box int32  pop  ldc.i4.2  box int32  stloc last
        again: br again
    }";
    let profile = measured(&Program::assemble(spins).unwrap(), &options);
    assert_eq!(summary(&profile.lifetimes.unwrap().all), (Some(0), Some(0), Some(0), 1));
}
