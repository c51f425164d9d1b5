/* Lets a static Linux program run many inputs after one start. It does nothing unless CFABS_SERVE names a
 * folder. Then the program's first read of its input forks once for each request, so that its tables and
 * globals are set up only once. internal/warm/server.go has the protocol.
 *
 * It makes system calls by number, as a solution may use the names of their functions for its own things. */
#define _GNU_SOURCE 1
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <unistd.h>

pid_t __fork(void);
ssize_t __real___read(int, void *, size_t);

/* These are std::cout and its flush, where GCC's C++ library is linked in. */
extern char cfabs_cout __asm__("_ZSt4cout") __attribute__((weak));
void cfabs_flush(void *stream) __asm__("_ZNSo5flushEv") __attribute__((weak));

static long requests = -1, replies;
static int hasty;

static void replace(long descriptor, long folder, const char *name, long flags) {
	long file = syscall(SYS_openat, folder, name, flags);
	syscall(SYS_dup3, file, descriptor, 0L);
	syscall(SYS_close, file);
}

__attribute__((constructor(101))) static void prepare(void) {
	const char *path = getenv("CFABS_SERVE");
	if (!path) return;
	hasty = getenv("CFABS_SERVE_HASTY") != NULL;
	long folder = syscall(SYS_openat, (long)AT_FDCWD, path, (long)O_RDONLY);
	requests = syscall(SYS_dup, 0L);
	replies = syscall(SYS_dup, 1L);
	replace(0, folder, "stdin", O_RDONLY);
	replace(1, folder, "stdout", O_WRONLY | O_APPEND);
}

static void reply(int passed) {
	syscall(SYS_write, replies, passed ? "cfabs passed\n" : "cfabs failed\n", 13L);
}

/* Spares a child the destructors of the globals, which can take as long as setting them up did. */
static void leave(int status, void *unused) {
	(void)unused;
	if (&cfabs_cout && cfabs_flush) cfabs_flush(&cfabs_cout);
	fflush(NULL);
	syscall(SYS_exit_group, (long)status);
}

/* A program that clears a large table for each input spends its time on page faults. Large pages make them few. */
static void spare_faults(const struct rusage *child) {
	extern char __bss_start[], _end[];
	const long many = 2048, page = 1 << 16;
	long from = ((long)__bss_start + page - 1) & -page;
	if (child->ru_minflt > many && from < (long)_end) syscall(SYS_madvise, from, (long)_end - from, (long)MADV_HUGEPAGE);
}

/* Returns only in a child. */
static void serve(void) {
	long from = requests;
	requests = -1;
	if (hasty) on_exit(leave, NULL);
	reply(1);
	for (char request; syscall(SYS_read, from, &request, 1L) == 1;) {
		syscall(SYS_lseek, 0L, 0L, (long)SEEK_SET);
		long child = __fork();
		if (child == 0) return;
		int status = 1;
		struct rusage usage;
		if (child > 0 && syscall(SYS_wait4, child, &status, 0L, &usage) == child) spare_faults(&usage);
		reply(status == 0);
	}
	syscall(SYS_exit_group, 0L);
}

/* stdio reads through this name. */
ssize_t __wrap___read(int descriptor, void *buffer, size_t size) {
	if (descriptor == 0 && requests >= 0) serve();
	return __real___read(descriptor, buffer, size);
}

/* An unsynchronised cin reads through this one. */
ssize_t __wrap_read(int descriptor, void *buffer, size_t size) { return __wrap___read(descriptor, buffer, size); }
