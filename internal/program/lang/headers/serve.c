/* Lets a static Linux program run many inputs for one job of cfabs's. It does nothing unless CFABS_SERVE names a
 * folder; internal/check/warm/server.go has the protocol.
 *
 * A scout first runs the program's set-up, which is all before its first read of the input. If that learns nothing
 * from outside, it is done once, and a run is a fork at that read. Otherwise each run starts the executable anew.
 * Either way a run ends as any launch does.
 *
 * It makes system calls by number, as a solution may use the names of their functions for its own things. */
#define _GNU_SOURCE 1
#include <fcntl.h>
#include <link.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/auxv.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <unistd.h>

pid_t __fork(void);
pid_t __vfork(void) __attribute__((returns_twice));
ssize_t __real___read(int, void *, size_t);
unsigned __real__ZNSt13random_device9_M_getvalEv(void *) __attribute__((weak));

/* The scout's exit code when it has come to the input. */
enum { REACHED_INPUT = 113 };

static enum { RUNNING, SCOUTING, SETTING_UP } stage;
static long requests, replies;
static char **command;
/* One run in so many starts the executable anew. */
static long period = 1;

static void quit(long code) { syscall(SYS_exit_group, code); }

static void replace(long descriptor, long folder, const char *name, long flags) {
	long file = syscall(SYS_openat, folder, name, flags);
	if (syscall(SYS_dup3, file, descriptor, 0L) < 0) quit(1);
	syscall(SYS_close, file);
}

static void reply(int passed) {
	char text[] = "cfabs failed 000000000000\n";
	struct rusage runs;
	syscall(SYS_getrusage, (long)RUSAGE_CHILDREN, &runs);
	long cpu = (runs.ru_utime.tv_sec + runs.ru_stime.tv_sec) * 1000000 + runs.ru_utime.tv_usec + runs.ru_stime.tv_usec;
	for (char *digit = text + sizeof text - 3; cpu > 0 && *digit != ' '; cpu /= 10) *digit-- += cpu % 10;
	if (passed) __builtin_memcpy(text + 6, "passed", 6);
	syscall(SYS_write, replies, text, sizeof text - 1);
}

/* A program that clears a large table for each input spends its time on page faults. Large pages make them few. */
static void spare_faults(const struct rusage *child) {
	extern char __bss_start[], _end[];
	const long many = 2048, page = 1 << 16;
	long from = ((long)__bss_start + page - 1) & -page;
	if (child->ru_minflt > many && from < (long)_end) syscall(SYS_madvise, from, (long)_end - from, (long)MADV_HUGEPAGE);
}

/* Returns only in a fork. */
static void serve(void) {
	reply(1);
	char request;
	for (long run = 1; syscall(SYS_read, requests, &request, 1L) == 1; run++) {
		syscall(SYS_lseek, 0L, 0L, (long)SEEK_SET);
		int anew = run % period == 0;
		long child = anew ? __vfork() : __fork();
		if (child == 0 && !anew) return;
		if (child == 0) quit(syscall(SYS_execve, command[0], command, environ));
		int status;
		struct rusage usage;
		/* Neither a want of processes nor a kill from outside is the program's failure. */
		if (child < 0 || syscall(SYS_wait4, child, &status, 0L, &usage) != child || status == SIGKILL) break;
		spare_faults(&usage);
		reply(status == 0);
	}
	quit(0);
}

#define ALLOW(call) BPF_JUMP(BPF_JMP | BPF_JEQ, SYS_##call, 0, 1), BPF_STMT(BPF_RET, SECCOMP_RET_ALLOW)

/* From here on, this process dies of anything but getting memory and setting up its streams. */
static void confine(void) {
	struct sock_filter rules[] = {
		BPF_STMT(BPF_LD | BPF_W | BPF_ABS, 0), /* the number of the call */
		ALLOW(brk), ALLOW(munmap), ALLOW(mremap), ALLOW(mprotect), ALLOW(madvise), ALLOW(futex),
		ALLOW(prlimit64), ALLOW(sysinfo), ALLOW(ioctl), ALLOW(exit_group),
#ifdef __LP64__
		ALLOW(mmap), ALLOW(fstat), ALLOW(newfstatat),
#endif
		BPF_STMT(BPF_RET, SECCOMP_RET_KILL),
	};
	struct sock_fprog filter = {sizeof rules / sizeof *rules, rules};
	/* The allocator draws a random key of its own at first. */
	void *volatile first = malloc(1);
	free(first);
	long failed = syscall(SYS_prctl, (long)PR_SET_DUMPABLE, 0L);
	/* The vDSO and the processor tell the time without a call. */
	ElfW(Ehdr) *vdso = (void *)getauxval(AT_SYSINFO_EHDR);
	if (vdso) failed |= syscall(SYS_munmap, vdso, vdso->e_shoff + vdso->e_shnum * vdso->e_shentsize);
#ifdef __x86_64__
	failed |= syscall(SYS_prctl, (long)PR_SET_TSC, (long)PR_TSC_SIGSEGV);
#endif
	failed |= syscall(SYS_prctl, (long)PR_SET_NO_NEW_PRIVS, 1L, 0L, 0L, 0L);
	if (failed || syscall(SYS_prctl, (long)PR_SET_SECCOMP, (long)SECCOMP_MODE_FILTER, &filter)) quit(1);
}

__attribute__((constructor(101))) static void prepare(int count, char **arguments) {
	const char *path = getenv("CFABS_SERVE");
	if (!path || !count) return;
	long folder = syscall(SYS_openat, (long)AT_FDCWD, path, (long)O_RDONLY);
	unsetenv("CFABS_SERVE");
	command = arguments;
	requests = syscall(SYS_fcntl, 0L, (long)F_DUPFD_CLOEXEC, 0L);
	replies = syscall(SYS_fcntl, 1L, (long)F_DUPFD_CLOEXEC, 0L);
	replace(0, folder, "stdin", O_RDONLY);
	replace(1, folder, "stdout", O_WRONLY | O_APPEND);
	syscall(SYS_close, folder);
#ifdef NEVER_FORK
	serve();
#endif
	long scout = __fork();
	if (scout == 0) {
		stage = SCOUTING;
		confine();
		return;
	}
	int status = 0;
	struct rusage usage;
	syscall(SYS_wait4, scout, &status, 0L, &usage);
	if (status != REACHED_INPUT << 8) serve();
	/* Forks share their addresses, which launches do not. So some runs are new, at a cost of 0.1 ms a run. */
	period = 4 + (usage.ru_utime.tv_sec * 1000000 + usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 100;
	stage = SETTING_UP;
}

/* stdio reads through this name. */
ssize_t __wrap___read(int descriptor, void *buffer, size_t size) {
	if (descriptor == 0 && stage == SCOUTING) quit(REACHED_INPUT);
	if (descriptor == 0 && stage == SETTING_UP) {
		stage = RUNNING;
		serve();
	}
	return __real___read(descriptor, buffer, size);
}

/* An unsynchronised cin reads through this one. */
ssize_t __wrap_read(int descriptor, void *buffer, size_t size) { return __wrap___read(descriptor, buffer, size); }

/* std::random_device asks the processor, by an instruction that cannot be forbidden. */
unsigned __wrap__ZNSt13random_device9_M_getvalEv(void *device) {
	if (stage == SCOUTING) quit(1);
	return __real__ZNSt13random_device9_M_getvalEv(device);
}
