#!/usr/bin/env bash
# Looks at the apps for macOS. Only a Mac can run them.
. "$(dirname "$0")/common.sh"

for pair in arm64=arm64 amd64=x86_64; do
	unzip -q "$packages-macos-${pair%=*}.zip" -d "${pair%=*}"
	contents=${pair%=*}/Breakout.app/Contents
	program=$contents/MacOS/breakout
	[ -x "$program" ] || fail "FAILED: $program is not executable"
	expect_papers "$contents/Resources"
	expect "it is for ${pair#*=}" "Mach-O 64-bit ${pair#*=} executable" file "$program"
	expect "its icon" "Mac OS X icon" file "$contents/Resources/breakout.icns"

	quietly plistutil --infile "$contents/Info.plist" --outfile binary.plist
	plist=$(plistutil --infile binary.plist | tr -d '\n\t')
	for entry in CFBundleExecutable=breakout CFBundleIconFile=breakout.icns CFBundleShortVersionString="$version" LSMinimumSystemVersion=12.0; do
		expect "Info.plist has $entry" "<key>${entry%=*}</key><string>${entry#*=}</string>" echo "$plist"
	done

	libraries=$(llvm-objdump --macho --dylibs-used "$program" | awk 'NR > 1 { print $1 }')
	expect_only "it needs only SDL and the system" '^(@rpath/SDL2[a-z_]*\.framework/Versions/A/SDL2[a-z_]*$|/usr/lib/|/System/)' "$libraries"
	expect "it needs SDL's four frameworks" '^4$' grep -c @rpath <<<"$libraries"
	expect_only "no library is listed twice" '^ +1 ' "$(sort <<<"$libraries" | uniq -c)"
	expect "it looks in the app, then in the system's frameworks" '^@executable_path/\.\./Frameworks /Library/Frameworks$' \
		xargs <<<"$(llvm-objdump --macho --rpaths "$program" | tail -n +2)"
	expect "it asks for macOS 12" 'minos 12\.0' llvm-objdump --macho --private-headers "$program"
done
expect "the arm64 program is signed, as a Mac demands" LC_CODE_SIGNATURE llvm-objdump --macho --private-headers arm64/Breakout.app/Contents/MacOS/breakout

# Stand-ins with a framework's layout show that given frameworks land where the program looks.
for library in SDL2 SDL2_image SDL2_mixer SDL2_ttf webp; do
	install -D /dev/null "frameworks/$library.framework/Versions/A/$library"
	ln -s A "frameworks/$library.framework/Versions/Current"
done
"$checkout/packaging/scripts/add-frameworks.sh" amd64/Breakout.app frameworks
while read -r library; do
	expect "$library is in the app" . ls "$contents/Frameworks/${library#@rpath/}"
done < <(grep @rpath <<<"$libraries")
expect "links stay links" '^A$' readlink "$contents/Frameworks/SDL2.framework/Versions/Current"
