#!/usr/bin/env bash
# Makes the .deb, which uses the system's SDL and so gets its updates.
. "$(dirname "$0")/package.sh"
root=$work/root
share=$root/usr/share

build_program "$root/usr/bin/breakout" "-extldflags -Wl,--build-id=none"
install -Dm644 packaging/breakout.desktop "$share/applications/breakout.desktop"
install -Dm644 assets/art/ui/icon.svg "$share/icons/hicolor/scalable/apps/breakout.svg"
for size in 48 256; do
	draw_icons "$work" $size
	install -Dm644 "$work/$size.png" "$share/icons/hicolor/${size}x$size/apps/breakout.png"
done
mkdir -p "$share/man/man6" "$share/doc/breakout"
fill_in breakout.6 | gzip -9n >"$share/man/man6/breakout.6.gz"
add_papers "$work/papers"
(cd "$work/papers/licenses" && tail -n +1 -- *) >"$share/doc/breakout/copyright"

# dpkg-shlibdeps works out the dependencies from the program. It insists on a debian/control.
mkdir -p "$work/debian" "$root/DEBIAN"
touch "$work/debian/control"
depends=$(cd "$work" && dpkg-shlibdeps -O "$root/usr/bin/breakout" 2>/dev/null)
kilobytes=$(find "$root" -type f -printf '%s\n' | awk '{ sum += $1 } END { print int(sum / 1024) + 1 }')
maintainer=$(git log -1 --format='%an <%ae>' 2>/dev/null || echo 'The breakout authors')
control=$(fill_in debian-control)
control=${control/@DEPENDS@/"${depends#shlibs:Depends=}"}
control=${control/@MAINTAINER@/"$maintainer"}
echo "${control/@SIZE@/$kilobytes}" >"$root/DEBIAN/control"
(cd "$root" && find usr -type f | sort | xargs md5sum) >"$root/DEBIAN/md5sums"
settle "$root"
quietly dpkg-deb --root-owner-group --threads-max=1 -Zxz --build "$root" "$dist/breakout-$version-linux-amd64.deb"
