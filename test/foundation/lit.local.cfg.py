# utils/test builds a Foundation for each of these ABIs, with the one preset that it names.
import os

config.abis = ["apple", "gnustep"]
config.presets = [lit_config.params.get("foundation")]
config.varies_by = ["preset", "abi"]

if set(config.abis) <= set(lit_config.params.get("abi", "apple,gnustep").split(",")):
    config.available_features.add("both-foundations")

prefix = "%root/build/foundation-%if apple %{apple%} %else %{gnustep%}%if qemu %{-%cpu%}"
other_prefix = prefix.replace("%if apple", "%if gnustep")
pkg_config = f"pkg-config {prefix}/lib/pkgconfig/herald-foundation.pc"
compiler = "%cc -O2 -Wall -Werror -fobjc-arc -I%S/Inputs"
config.recursiveExpansionLimit = 4
config.substitutions = [
    ("%build_for_other_abi", f"{compiler} %s -o %t.other $(pkg-config --cflags --libs "
                             f"{other_prefix}/lib/pkgconfig/herald-foundation.pc)"),
    ("%build_with_foundation", "%foundation_cc %s %foundation_libs -o %t"),
    ("%foundation_cc", f"{compiler} $({pkg_config} --cflags)"),
    ("%foundation_libs", f"$({pkg_config} --libs)"),
    ("%foundation", prefix),
]

# The emulated C library has no modules for iconv, and each prefix for aarch64 has a copy.
if config.presets == ["aarch64"]:
    build = os.path.join(os.path.dirname(config.test_source_root), "build")
    config.environment["QEMU_SET_ENV"] = "GCONV_PATH=" + ":".join(
        f"{build}/foundation-{abi}-aarch64/lib/herald/debian/gconv" for abi in config.abis
    )
