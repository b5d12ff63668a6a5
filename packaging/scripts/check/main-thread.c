// Preloaded into the program, this notes on which thread it makes SDL's calls for windows and events.
#define _GNU_SOURCE
#include <dlfcn.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

// Each of these takes at most six integers or pointers, so one signature passes them all on.
#define WATCH(name)                                                                \
    long name(long a, long b, long c, long d, long e, long f) {                    \
        FILE *log = fopen(getenv("MAIN_THREAD_LOG"), "a");                         \
        fprintf(log, "%s %s\n", #name, gettid() == getpid() ? "main" : "other");   \
        fclose(log);                                                               \
        long (*real)(long, long, long, long, long, long) = dlsym(RTLD_NEXT, #name); \
        return real(a, b, c, d, e, f);                                             \
    }

WATCH(SDL_InitSubSystem)
WATCH(SDL_CreateWindow)
WATCH(SDL_CreateRenderer)
WATCH(SDL_PollEvent)
WATCH(SDL_RenderGeometry)
WATCH(SDL_RenderPresent)
WATCH(SDL_DestroyWindow)
