//! What to tell someone who passes a flag of DXC's or glslang's that is refused.

const EMBEDS: &str = "for a C array, use '-source-embed-style u32' with '-o FILE'";

/// The compiler, its flags, and the advice. A value may be attached to those of DXC.
#[rustfmt::skip]
const ADVICE: &[(&str, &[&str], &str)] = &[
    ("DXC", &["-Fh"], EMBEDS),
    ("DXC", &["-Vn"], "'-source-embed-name' names the array"),
    ("DXC", &["-Fc"], "for a listing, use '-target spirv-asm'"),
    ("DXC", &["-Fd"], "'-Zi' puts debug information into the SPIR-V itself"),
    ("DXC", &["-Fe"], "diagnostics go to standard error"),
    ("DXC", &["-Fre"], "use '-reflection-json FILE'"),
    ("DXC", &["-Frs", "-Fsh", "-rootsig-define"], "it concerns DXIL, which is not generated"),
    ("DXC", &["-MF", "-MD"], "use '-depfile FILE'"),
    ("glslang", &["-V", "-V100"], "use '--target-env vulkan1.0 -target spirv', or a later version of Vulkan"),
    ("glslang", &["-G", "-G100"], "SPIR-V is generated for Vulkan only"),
    ("glslang", &["-S"], "use '-stage', as in '-stage fragment'"),
    ("glslang", &["-H"], "for a listing, use '-target spirv-asm'"),
    ("glslang", &["-e", "--entry-point"], "use '-entry NAME'"),
    ("glslang", &["-x", "--vn", "--variable-name"], EMBEDS),
    ("glslang", &["-gV", "-gVS"], "use '-g2'"),
    ("glslang", &["--client"], "use '--target-env'"),
];

pub(super) fn refusal(flag: &str) -> Option<String> {
    ADVICE.iter().find_map(|&(compiler, flags, advice)| {
        let known = flags.iter().find(|&&known| flag == known || compiler == "DXC" && flag.starts_with(known))?;
        Some(format!("{compiler}'s '{known}' is not supported; {advice}"))
    })
}
