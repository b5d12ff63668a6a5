# shellcheck shell=bash disable=SC2034
# The version of everything that goes into a package or makes one.

go_version=1.26
zig_version=0.15.2
debian_release=bookworm

# Debian's source packages, which apt checks against Debian's signature. Each is pinned to its
# makers' version, and comes with Debian's latest fixes to that version.
library_sources=(
	libsdl2=2.32.4
	libsdl2-image=2.6.3
	libsdl2-mixer=2.6.2
	libsdl2-ttf=2.20.1
	freetype=2.12.1
	libwebp=1.5.0
)
# The Debian releases that hold those sources. SDL 2.32 and libwebp 1.5 are only in the later one.
source_releases=(bookworm trixie)

# The star leaves room for Debian's own fixes to that version.
build_tools=(
	'gcc=4:12.2.0*' 'g++=4:12.2.0*' 'gcc-mingw-w64-x86-64-win32=12.2.0*' 'g++-mingw-w64-x86-64-win32=12.2.0*'
	'cmake=3.25.1*' 'ninja-build=1.11.1*' 'dpkg-dev=1.21.*' 'pkg-config=1.8.1*'
	'librsvg2-bin=2.54.*' 'icoutils=0.32.3*' 'icnsutils=0.8.1*' 'zip=3.0*'
	# These bring the headers by which SDL finds X11, Wayland, OpenGL, PulseAudio and ALSA.
	'libsdl2-dev=2.26.5*' 'libsdl2-image-dev=2.6.3*' 'libsdl2-mixer-dev=2.6.2*' 'libsdl2-ttf-dev=2.20.1*'
)
