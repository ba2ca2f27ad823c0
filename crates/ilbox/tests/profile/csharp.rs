//! What only a program on .NET's own library can show. The SDK in `DOTNET_ROOT` compiles it.

#[allow(dead_code, reason = "other tests use the rest")]
#[path = "../dotnet/sdk.rs"]
mod sdk;

use super::*;

#[test]
#[ignore = "needs .NET 10"]
fn dependent_handles_and_other_threads_retain_their_objects() {
    let (sdk, mut options) = (sdk::Sdk::new(), Options::default());
    options.dotnet = true;
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/profile/Leaks.cs");
    let mut request = Request::default();
    request.retention = true;
    let profile = Program::open(sdk.compile(&[&source])).unwrap().profile(&options, &request).profile;
    let retention = profile.retention.unwrap();
    assert_eq!(profile.retained.unwrap().bytes, retention.types.iter().map(|ty| ty.alive.bytes).sum::<u64>());
    let by_root = |name: &str| retention.roots.iter().find(|it| it.root == name).map(|it| it.retained.bytes);
    assert_eq!(by_root("static Leaks::s_key"), Some(24 + 24 + 5024));
    assert_eq!(by_root("a dependent handle of a literal or a type"), Some(24 + 5024));
    assert_eq!(by_root("a temporary in Leaks::Carry, on thread 3 \"porter\""), Some(40 + 2 * (24 + 7024)));
    let attached = retention.types.iter().find(|it| it.type_name == "Attached").unwrap();
    assert_eq!(attached.alive.count, 2);
}
