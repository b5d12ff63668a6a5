package main

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"os"
	"os/exec"
)

// These are cwebp's options. A nearly exact picture is off by at most 4 of 255, and only where it is busy.
// The lossy form halves the resolution of colour, which cannot be seen in a backdrop or at twice the size.
var (
	nearlyExact   = []string{"-near_lossless", "40", "-z", "6"}
	lossyBackdrop = []string{"-q", "95", "-sharp_yuv", "-m", "6"}
	lossyLarge    = []string{"-q", "86", "-sharp_yuv", "-m", "5", "-alpha_filter", "best"}
)

// mostExactBytes is how large the picture of twice the size may be, and still be kept nearly exact.
const mostExactBytes = 200_000

func writeWebP(path string, picture image.Image, density int, isBackdrop bool) error {
	var source bytes.Buffer
	encoder := png.Encoder{CompressionLevel: png.NoCompression}
	err := encoder.Encode(&source, picture)
	if err != nil {
		return err
	}
	options := nearlyExact
	switch {
	case isBackdrop && density == 1:
		options = lossyBackdrop
	case isBackdrop:
		options = lossyLarge
	}
	file, err := encodeWebP(source.Bytes(), options)
	if err == nil && density == 2 && !isBackdrop && len(file) > mostExactBytes {
		file, err = encodeWebP(source.Bytes(), lossyLarge)
	}
	if err != nil {
		return err
	}
	return os.WriteFile(path, file, 0o644)
}

func encodeWebP(source []byte, options []string) ([]byte, error) {
	command := exec.Command("cwebp", append(options, "-quiet", "-o", "-", "--", "-")...)
	command.Stdin = bytes.NewReader(source)
	command.Stderr = os.Stderr
	file, err := command.Output()
	if err != nil {
		return nil, fmt.Errorf("cwebp: %w", err)
	}
	return file, nil
}
