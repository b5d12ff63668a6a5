#!/usr/bin/env bash
# Unpacks the zip for Windows, and runs it under Wine.
. "$(dirname "$0")/common.sh"
start_display

unzip -q "$packages-windows-amd64.zip"
program=breakout-$version-windows-amd64/breakout.exe
expect_papers "${program%/*}"
expect "it opens no console" "GUI.*x86-64" file "$program"
expect_only "it needs only DLLs of Windows" \
	' (advapi32|gdi32|imm32|kernel32|msvcrt|ole32|oleaut32|setupapi|shell32|user32|version|winmm)\.dll' \
	"$(x86_64-w64-mingw32-objdump -p "$program" | grep 'DLL Name' | tr '[:upper:]' '[:lower:]')"
expect "it is DPI aware" PerMonitorV2 wrestool --extract --raw --type=24 "$program"
expect "it has our icon" group_icon wrestool --list "$program"
expect "it has our version" "^$version$" strings --encoding=l "$program"

export WINEPREFIX=$work/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe='
stop_wine() { wineserver --kill || true; }
before_leaving=stop_wine
quietly wineboot --init
x86_64-w64-mingw32-gcc-win32 -shared -o "$WINEPREFIX/drive_c/windows/system32/bcryptprimitives.dll" \
	"$checkout/packaging/scripts/check/wine-random.c" -ladvapi32

expect_commands wine "$program"
# script gives cmd.exe a terminal, and so a console for the program to join.
expect "it prints in a console" "won" script --quiet --command "wine cmd /c start /b /wait '${program//\//\\}' solve bricks --level 1" /dev/null
expect_play windows wine "$program"
