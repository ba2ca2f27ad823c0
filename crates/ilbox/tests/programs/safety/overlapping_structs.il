// Forty structs, each of which holds the one before it twice in the same bytes: 2^40 paths to one int32.
.class value explicit sealed S0 { .field [0] public int32 a }
.class value explicit sealed S1 { .field [0] valuetype S0 a  .field [0] valuetype S0 b }
.class value explicit sealed S2 { .field [0] valuetype S1 a  .field [0] valuetype S1 b }
.class value explicit sealed S3 { .field [0] valuetype S2 a  .field [0] valuetype S2 b }
.class value explicit sealed S4 { .field [0] valuetype S3 a  .field [0] valuetype S3 b }
.class value explicit sealed S5 { .field [0] valuetype S4 a  .field [0] valuetype S4 b }
.class value explicit sealed S6 { .field [0] valuetype S5 a  .field [0] valuetype S5 b }
.class value explicit sealed S7 { .field [0] valuetype S6 a  .field [0] valuetype S6 b }
.class value explicit sealed S8 { .field [0] valuetype S7 a  .field [0] valuetype S7 b }
.class value explicit sealed S9 { .field [0] valuetype S8 a  .field [0] valuetype S8 b }
.class value explicit sealed S10 { .field [0] valuetype S9 a  .field [0] valuetype S9 b }
.class value explicit sealed S11 { .field [0] valuetype S10 a  .field [0] valuetype S10 b }
.class value explicit sealed S12 { .field [0] valuetype S11 a  .field [0] valuetype S11 b }
.class value explicit sealed S13 { .field [0] valuetype S12 a  .field [0] valuetype S12 b }
.class value explicit sealed S14 { .field [0] valuetype S13 a  .field [0] valuetype S13 b }
.class value explicit sealed S15 { .field [0] valuetype S14 a  .field [0] valuetype S14 b }
.class value explicit sealed S16 { .field [0] valuetype S15 a  .field [0] valuetype S15 b }
.class value explicit sealed S17 { .field [0] valuetype S16 a  .field [0] valuetype S16 b }
.class value explicit sealed S18 { .field [0] valuetype S17 a  .field [0] valuetype S17 b }
.class value explicit sealed S19 { .field [0] valuetype S18 a  .field [0] valuetype S18 b }
.class value explicit sealed S20 { .field [0] valuetype S19 a  .field [0] valuetype S19 b }
.class value explicit sealed S21 { .field [0] valuetype S20 a  .field [0] valuetype S20 b }
.class value explicit sealed S22 { .field [0] valuetype S21 a  .field [0] valuetype S21 b }
.class value explicit sealed S23 { .field [0] valuetype S22 a  .field [0] valuetype S22 b }
.class value explicit sealed S24 { .field [0] valuetype S23 a  .field [0] valuetype S23 b }
.class value explicit sealed S25 { .field [0] valuetype S24 a  .field [0] valuetype S24 b }
.class value explicit sealed S26 { .field [0] valuetype S25 a  .field [0] valuetype S25 b }
.class value explicit sealed S27 { .field [0] valuetype S26 a  .field [0] valuetype S26 b }
.class value explicit sealed S28 { .field [0] valuetype S27 a  .field [0] valuetype S27 b }
.class value explicit sealed S29 { .field [0] valuetype S28 a  .field [0] valuetype S28 b }
.class value explicit sealed S30 { .field [0] valuetype S29 a  .field [0] valuetype S29 b }
.class value explicit sealed S31 { .field [0] valuetype S30 a  .field [0] valuetype S30 b }
.class value explicit sealed S32 { .field [0] valuetype S31 a  .field [0] valuetype S31 b }
.class value explicit sealed S33 { .field [0] valuetype S32 a  .field [0] valuetype S32 b }
.class value explicit sealed S34 { .field [0] valuetype S33 a  .field [0] valuetype S33 b }
.class value explicit sealed S35 { .field [0] valuetype S34 a  .field [0] valuetype S34 b }
.class value explicit sealed S36 { .field [0] valuetype S35 a  .field [0] valuetype S35 b }
.class value explicit sealed S37 { .field [0] valuetype S36 a  .field [0] valuetype S36 b }
.class value explicit sealed S38 { .field [0] valuetype S37 a  .field [0] valuetype S37 b }
.class value explicit sealed S39 { .field [0] valuetype S38 a  .field [0] valuetype S38 b }
.class value explicit sealed S40 { .field [0] valuetype S39 a  .field [0] valuetype S39 b }

.method static void Main()
{
    .entrypoint
    .locals init (valuetype S40 zero)
    ldloc zero  box S40
    ldloc zero  box S40
    callvirt instance bool System.Object::Equals(object)
    call void System.Console::WriteLine(bool)
    ret
}
