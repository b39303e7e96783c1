# utils/test builds a Foundation for each of these ABIs, with the one preset that it names.
config.abis = ["apple", "gnustep"]
config.presets = [lit_config.params.get("foundation")]
config.varies_by = ["preset", "abi"]

prefix = "%root/build/foundation-%if apple %{apple%} %else %{gnustep%}%if qemu %{-%cpu%}"
pkg_config = f"pkg-config {prefix}/lib/pkgconfig/herald-foundation.pc"
compiler = "%cc -O2 -Wall -Werror -fobjc-arc -I%S/Inputs"
config.recursiveExpansionLimit = 4
config.substitutions = [
    ("%build_with_foundation", "%foundation_cc %s %foundation_libs -o %t"),
    ("%foundation_cc", f"{compiler} $({pkg_config} --cflags)"),
    ("%foundation_libs", f"$({pkg_config} --libs)"),
    ("%foundation", prefix),
]
