#!/usr/bin/env bash
# Unpacks and runs the tar.gz and the .deb.
. "$(dirname "$0")/common.sh"
start_display

tar -xf "$packages-linux-amd64.tar.gz"
folder=$PWD/breakout-$version-linux-amd64
expect_papers "$folder"
expect_only "the tar.gz needs only the C library" '\[(libc|libm|libresolv|ld-linux-x86-64)\.so' "$(readelf -d "$folder/breakout" | grep NEEDED)"
for driver in libX11.so libwayland-client.so libasound.so libpulse; do
	expect "it can use $driver" "$driver" grep -ao "$driver" "$folder/breakout"
done
expect_commands "$folder/breakout"
expect_play linux "$folder/breakout"

deb=$packages-linux-amd64.deb
dpkg-deb --extract "$deb" deb
for library in libsdl2 libsdl2-image libsdl2-mixer libsdl2-ttf; do
	expect "the .deb depends on $library" "$library-2.0-0 \(>= " dpkg-deb --field "$deb" Depends
done
expect "apt can install it" "^Inst breakout.*$version" apt-get install --simulate --reinstall "$deb"
quietly desktop-file-validate deb/usr/share/applications/breakout.desktop
expect "its icon" "256 x 256" file deb/usr/share/icons/hicolor/256x256/apps/breakout.png
expect "its licences" "Permission is hereby granted" cat deb/usr/share/doc/breakout/copyright
for command in $(deb/usr/bin/breakout --help | awk '/^  [a-z]+  / && $1 != "help" { print $1 }'); do
	expect "the man page has $command" "^\.BI? $command" zcat deb/usr/share/man/man6/breakout.6.gz
done
expect_commands deb/usr/bin/breakout

# A Mac insists on the main thread. The Go code is the same here, where the calls can be watched.
gcc -shared -fPIC -o "$work/main-thread.so" "$checkout/packaging/scripts/check/main-thread.c"
expect_play deb env LD_PRELOAD="$work/main-thread.so" MAIN_THREAD_LOG="$work/threads" deb/usr/bin/breakout
expect_only "SDL is called on the main thread" " main$" "$(sort -u "$work/threads")"
