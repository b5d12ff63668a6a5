package main

// While any Go code runs, the runtime's monitor thread looks at it every 20 microseconds, which would be a
// fifth of all the work of a frame. Linux lets a thread's sleeps run late by its "timer slack", and a
// new thread inherits that. So the slack is raised before the runtime starts its monitor, and put
// back for the main thread, which needs to wake on time.

/*
#include <sys/prctl.h>

static void setTimerSlack(unsigned long nanoseconds) { prctl(PR_SET_TIMERSLACK, nanoseconds); }

__attribute__((constructor)) static void beforeTheRuntime(void) { setTimerSlack(1000000); }
*/
import "C"

func init() { C.setTimerSlack(50_000) }
