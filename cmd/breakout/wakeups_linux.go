package main

// While any Go code runs, the runtime's monitor thread looks at it every 20 microseconds, which would be a
// third of all the work of a frame. Linux lets a thread's sleeps run late by its "timer slack", and a
// new thread inherits that. So the linker sends each pthread_create through the function below, which gives the
// first thread, the monitor, 50 ms of slack, and all later ones the usual 50 microseconds.

/*
#cgo LDFLAGS: -Wl,--wrap=pthread_create
#include <pthread.h>
#include <sys/prctl.h>

int __real_pthread_create(pthread_t *, const pthread_attr_t *, void *(*)(void *), void *);

int __wrap_pthread_create(pthread_t *thread, const pthread_attr_t *options, void *(*start)(void *), void *argument) {
	static _Atomic int started;
	const unsigned long monitorSlack = 50000000, usualSlack = 50000; // nanoseconds
	int startedBefore = started++;
	int ownSlack = prctl(PR_GET_TIMERSLACK);
	prctl(PR_SET_TIMERSLACK, startedBefore == 0 ? monitorSlack : usualSlack);
	int result = __real_pthread_create(thread, options, start, argument);
	prctl(PR_SET_TIMERSLACK, (unsigned long)ownSlack);
	return result;
}
*/
import "C"

import "runtime"

// It is the monitor that takes a processor from a goroutine that waits in C or runs long. With spare
// processors, the mixer never has to wait for that.
func init() {
	const fewestProcessors = 4
	runtime.GOMAXPROCS(max(runtime.GOMAXPROCS(0), fewestProcessors))
}
