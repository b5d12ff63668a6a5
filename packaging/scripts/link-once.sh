#!/usr/bin/env bash
# Runs $CC with each -l flag given only once. zig records a library as often as it is named, and
# recent versions of macOS refuse a program that lists one twice.
arguments=()
for argument; do
	[[ $argument == -l* && " ${arguments[*]} " == *" $argument "* ]] || arguments+=("$argument")
done
# shellcheck disable=SC2086 # CC is a command with its flags.
exec $CC "${arguments[@]}"
