# Drops starts, dates and times, and shortens the rest.
/^Test Suite '|^Test Case .* started\.$|^[[:space:]]+Executed /d
s/^Test Case '-\[(.*)\]' (.*) \(.*/\1 \2/
s/^.*\/[^/]*\.mm?:([0-9]+): error: -\[[^]]*\] : /line \1: /
s/^<unknown>:0: error: (-\[[^]]*\]|[A-Za-z]+) : /error: /
s/^-\[[^]]*\] : /note: /
