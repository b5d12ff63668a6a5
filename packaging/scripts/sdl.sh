#!/usr/bin/env bash
# sdl.sh linux|windows compiles SDL, FreeType and libwebp into static libraries in the cache. The static
# ones that come with the Go binding will not do: they are SDL 2.0.12, which has no RenderGeometry.
. "$(dirname "$0")/cache.sh"
system=$1
prefix=$cache/$system
[ ! -e "$prefix/done" ] || exit 0

options=(
	-G Ninja -DCMAKE_BUILD_TYPE=Release -DBUILD_SHARED_LIBS=OFF -DCMAKE_INSTALL_PREFIX="$prefix" -DCMAKE_PREFIX_PATH="$prefix"
	-DCMAKE_INSTALL_LIBDIR=lib -DCMAKE_C_FLAGS_RELEASE="-O2 -DNDEBUG -ffile-prefix-map=$cache=."
)
if [ "$system" = windows ]; then
	options+=(
		-DCMAKE_SYSTEM_NAME=Windows -DCMAKE_FIND_ROOT_PATH="$prefix"
		-DCMAKE_C_COMPILER=x86_64-w64-mingw32-gcc-win32 -DCMAKE_CXX_COMPILER=x86_64-w64-mingw32-g++-win32
	)
fi

build() {
	echo "Compiling $1 for $system. This is done once, and SDL itself takes some minutes..."
	quietly cmake -S "$cache/src/$1" -B "$prefix/build/$1" "${options[@]}" "${@:2}"
	quietly cmake --build "$prefix/build/$1" --parallel "$(nproc)" --target install
}

build libsdl2 -DSDL_SHARED=OFF -DSDL_STATIC=ON -DSDL_TEST=OFF
build freetype -DFT_DISABLE_{ZLIB,BZIP2,PNG,HARFBUZZ,BROTLI}=ON
build libwebp -DWEBP_BUILD_{ANIM_UTILS,CWEBP,DWEBP,GIF2WEBP,IMG2WEBP,VWEBP,WEBPINFO,LIBWEBPMUX,WEBPMUX,EXTRAS}=OFF -DWEBP_USE_THREAD=OFF
# The game reads WebP and FLAC, and nothing else. Without libFLAC, SDL_mixer uses the decoder that it carries.
build libsdl2-image -DSDL2IMAGE_{SAMPLES,VENDORED,AVIF,BMP,GIF,JPG,JXL,LBM,PCX,PNM,QOI,SVG,TGA,TIF,XCF,XPM,XV,DEPS_SHARED}=OFF -DSDL2IMAGE_WEBP=ON
build libsdl2-mixer -DSDL2MIXER_{SAMPLES,VENDORED,OPUS,MOD,MIDI,CMD,MP3}=OFF -DSDL2MIXER_VORBIS=OFF -DSDL2MIXER_FLAC_LIBFLAC=OFF
build libsdl2-ttf -DSDL2TTF_{SAMPLES,VENDORED,HARFBUZZ}=OFF
# The binding asks pkg-config for SDL2_ttf, and a static build installs no such file.
cp "$prefix"/lib/pkgconfig/{sdl2,SDL2_ttf}.pc
rm -rf "$prefix/build"
touch "$prefix/done"
