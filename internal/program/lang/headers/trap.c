/* Tells where a program without the sanitizers' libraries has died: the kind of fault, and then the stack, as
 * distances from cfabs_trap. trap.go reads that. */
#define _GNU_SOURCE 1
#include <signal.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <unwind.h>

void cfabs_trap(const char *kind, void *place);

static void tell(uintptr_t address) { fprintf(stderr, " %ld", (long)(int32_t)(address - (uintptr_t)cfabs_trap)); }

static _Unwind_Reason_Code tell_frame(struct _Unwind_Context *frame, void *left) {
	int is_exact = 0;
	uintptr_t address = _Unwind_GetIPInfo(frame, &is_exact);
	tell(address - !is_exact); /* a return address may belong to the line after the call */
	return --*(int *)left ? _URC_NO_REASON : _URC_END_OF_STACK;
}

void cfabs_trap(const char *kind, void *place) {
	int frames = 48;
	fprintf(stderr, "\ncfabs trap: %s", kind);
	if (place) tell((uintptr_t)place);
	_Unwind_Backtrace(tell_frame, &frames);
	fputs("\n", stderr);
	fflush(stderr);
}

#ifdef _WIN32
#define WIN32_LEAN_AND_MEAN
#include <windows.h>

static LONG WINAPI on_exception(EXCEPTION_POINTERS *exception) {
	EXCEPTION_RECORD *record = exception->ExceptionRecord;
	if (record->ExceptionCode == EXCEPTION_ILLEGAL_INSTRUCTION) cfabs_trap("check", record->ExceptionAddress);
	if (record->ExceptionCode == EXCEPTION_ACCESS_VIOLATION) cfabs_trap("SEGV", record->ExceptionAddress);
	return EXCEPTION_CONTINUE_SEARCH;
}

static void on_abort(int number) { cfabs_trap("ABRT", 0); }

__attribute__((constructor(101))) static void prepare(void) {
	AddVectoredExceptionHandler(1, on_exception);
	signal(SIGABRT, on_abort);
}
#else
static void on_signal(int number, siginfo_t *signal, void *context) {
	if (number == SIGILL || number == SIGTRAP) cfabs_trap("check", signal->si_addr);
	else cfabs_trap(number == SIGABRT ? "ABRT" : "SEGV", 0);
	raise(number);
}

__attribute__((constructor(101))) static void prepare(void) {
	struct sigaction action = {.sa_sigaction = on_signal, .sa_flags = SA_SIGINFO | SA_RESETHAND};
	const int numbers[] = {SIGILL, SIGTRAP, SIGABRT, SIGSEGV, SIGBUS};
	for (unsigned i = 0; i < sizeof numbers / sizeof *numbers; i++) sigaction(numbers[i], &action, 0);
}
#endif
