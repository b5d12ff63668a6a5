package main

// Once a large block has been freed, glibc serves all later ones of that size from its heap, which it seldom
// gives back to the system. Each picture that SDL decodes is such a block. A fixed threshold keeps them apart.

/*
#include <malloc.h>

static void mapLargeBlocks(void) {
#ifdef __GLIBC__
	mallopt(M_MMAP_THRESHOLD, 128 * 1024);
#endif
}
*/
import "C"

func init() { C.mapLargeBlocks() }
