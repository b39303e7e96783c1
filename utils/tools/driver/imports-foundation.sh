# shellcheck shell=bash disable=SC2154 # herald-cc sets the variables.
# Answers --imports-foundation: succeeds if the sources ask for the SDK, whether or not this prefix
# has it. With the runtime's flags alone, a header of the SDK is missing, or is found in the prefix.

names='Foundation|CoreFoundation|CoreGraphics|CFNetwork|CoreServices|Cocoa|XCTest|dispatch'
names+='|Security|QuartzCore|CommonCrypto|TargetConditionals|Availability\w*|MacTypes|AssertMacros'
names+='|os|mach|mach-o|machine|libkern|malloc|pthread|asl|notify|notify_keys'
names+='|sys/(malloc|qos|sysctl|syslimits)'
((${#frameworks[@]} == 0)) || exit 0
output=$("$clang" --config "$data/clang.cfg" "${herald_target_flags[@]}" "${arguments[@]}" \
  -w -H -fno-color-diagnostics -fsyntax-only -Xclang -Eonly 2>&1 </dev/null) || true
grep -qiE "(share/herald/\.\./\.\./include/|error: (module )?')($names)[/.']" <<<"$output"
exit
