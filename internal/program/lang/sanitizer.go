package lang

import (
	"cmp"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
)

func sanitizerFlags(sanitizers string) []string {
	return []string{
		// Unoptimised code compiles soonest, and keeps every fault on its own line.
		"-O0", "-g1", "-w", "-fno-omit-frame-pointer",
		"-fsanitize=" + sanitizers, "-fno-sanitize-recover=all",
		// These checks cost build time, or object to what is harmless, such as copying no bytes from null.
		"-fno-sanitize=vptr,alignment,nonnull-attribute",
		"-D_GLIBCXX_ASSERTIONS", "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_DEBUG",
	}
}

// lenientFlags keep only the guard zones around arrays. A read that lands in one finds other bytes than in the
// plain build, so the two builds' outputs agree only if those bytes do not matter.
func lenientFlags() []string {
	return []string{"-fno-sanitize=undefined", "-fsanitize-recover=address", "-U_GLIBCXX_ASSERTIONS",
		"-D_GLIBCXX_NO_ASSERTIONS", "-U_LIBCPP_HARDENING_MODE"}
}

// sanitizerEnv gets a stack trace for every way to die. Leaks are no fault in a solution.
func sanitizerEnv() []string {
	const shared = "color=never:allow_addr2line=1:abort_on_error=0"
	return []string{
		"ASAN_OPTIONS=" + shared +
			":detect_leaks=0:halt_on_error=0:alloc_dealloc_mismatch=0:new_delete_type_mismatch=0:" +
			"handle_abort=1:handle_sigill=1:handle_sigtrap=1:print_legend=0:verify_asan_link_order=0",
		"UBSAN_OPTIONS=" + shared + ":print_stacktrace=1",
		// A symbolizer would otherwise ask a server about the system's libraries.
		"DEBUGINFOD_URLS=",
	}
}

// Finding is a fault that a sanitized run has shown.
type Finding struct {
	// What says it in plain words.
	What string
	// File, Line and Code give the innermost place in the user's own code. They are empty
	// if the report has none.
	File string
	Line int
	Code string
	// BadRead marks a read outside an array, which often leaves the output as it is.
	BadRead bool
	// Exhausted marks a lack of stack or memory, of which a sanitized build needs more.
	Exhausted bool
}

// firstFrame starts a stack trace.
const firstFrame = " #0 "

// Finding reads the report at the end of a sanitized run's standard error.
func (p Program) Finding(stderr []byte) (Finding, bool) {
	text := strings.ReplaceAll(string(stderr), "\r\n", "\n")
	var finding Finding
	// The program's own debug output comes first, and may look like anything.
	undefined := lastMatch(`(?m)^.*:\d+(?::\d+)?: runtime error: (.*)$`, text)
	address := lastMatch(`(?m)==\d+== ?ERROR: AddressSanitizer:? (.*)$`, text)
	trap := lastMatch(`(?m)^cfabs trap: (\w+)([ \d-]*)$`, text)
	var report string
	switch {
	case trap != nil:
		report = placesOf(p.Args[0], strings.Fields(text[trap[4]:trap[5]]))
		finding.What = finding.explainTrap(text[trap[2]:trap[3]], text[:trap[0]])
	case address != nil:
		report = text[address[0]:]
		finding.What = finding.explainAddress(text[address[2]:address[3]], text[:address[0]], report)
	case undefined != nil && strings.Contains(text[undefined[1]:], firstFrame):
		report = text[undefined[0]:]
		finding.What = finding.explainUndefined(text[undefined[2]:undefined[3]])
	default:
		return Finding{}, false
	}
	p.locate(&finding, report)
	return finding, true
}

func lastMatch(pattern, text string) []int {
	matches := regexp.MustCompile(pattern).FindAllStringSubmatchIndex(text, -1)
	if len(matches) == 0 {
		return nil
	}
	return matches[len(matches)-1]
}

// locate fills in the first place in the report's first stack that is in a file of the user's.
func (p Program) locate(finding *Finding, report string) {
	// Later stacks say where the memory was allocated or freed.
	if first := strings.Index(report, firstFrame); first >= 0 {
		if end := strings.Index(report[first:], "\n\n"); end >= 0 {
			report = report[:first+end]
		}
	}
	for line := range strings.Lines(report) {
		if number, ok := lineNumberAfter(line, p.source.copyName); ok {
			finding.File, finding.Line, finding.Code = p.source.name, number, lineOf(p.source.text, number)
			return
		}
		for _, header := range p.Headers {
			number, ok := lineNumberAfter(line, filepath.Base(header))
			if ok && !strings.Contains(line, "/include/c++/") {
				text, _ := readText(header) // the place is worth showing without its text
				finding.File, finding.Line, finding.Code = p.source.nameOfHeader(header), number, lineOf(text, number)
				return
			}
		}
	}
}

// lineNumberAfter reads N from "file:N" in a line of a report.
func lineNumberAfter(line, file string) (int, bool) {
	before, after, found := strings.Cut(line, file+":")
	if !found || file != copyStem+filepath.Ext(file) && before != "" && isWordByte(before[len(before)-1]) {
		return 0, false
	}
	number, err := strconv.Atoi(after[:len(after)-len(strings.TrimLeft(after, "0123456789"))])
	return number, err == nil && number > 0
}

func lineOf(text string, number int) string {
	for line := range strings.Lines(text) {
		if number--; number == 0 {
			return strings.TrimSpace(line)
		}
	}
	return ""
}

// nameOfHeader names a header in the way that the user named the source.
func (s source) nameOfHeader(path string) string {
	if relative, err := filepath.Rel(s.dir, path); err == nil && filepath.IsLocal(relative) {
		return filepath.Join(filepath.Dir(s.name), relative)
	}
	return path
}

func (f *Finding) explainUndefined(message string) string {
	switch {
	case strings.HasPrefix(message, "index "):
		f.BadRead = true
		index := strings.TrimPrefix(message, "index ")
		return "index out of bounds: " + strings.Replace(index, " out of bounds for type", " in an array of type", 1)
	case strings.Contains(message, "end of a value-returning function"):
		return "a function ended without returning a value"
	case strings.Contains(message, "insufficient space for an object"):
		f.BadRead = true
		return "index out of bounds"
	}
	return message
}

// explainAddress words an AddressSanitizer report with the given headline. before is what
// the program printed ahead of it.
func (f *Finding) explainAddress(headline, before, report string) string {
	kind, _, _ := strings.Cut(headline, " ")
	access := "read"
	if containsAny(report, "WRITE of size", "WRITE memory access") {
		access = "write"
	}
	outside := func(what string) string {
		f.BadRead = access == "read"
		return "index out of bounds: a " + access + " outside " + what
	}
	switch kind = strings.TrimSuffix(kind, ":"); kind {
	case "heap-buffer-overflow", "container-overflow":
		return outside("a vector or other allocated memory")
	case "global-buffer-overflow":
		return outside("a global array")
	case "stack-buffer-overflow", "stack-buffer-underflow", "dynamic-stack-buffer-overflow":
		return outside("a local array")
	case "heap-use-after-free":
		return "use of freed memory, as through a reference or iterator after its container changed"
	case "stack-use-after-return", "stack-use-after-scope":
		return "use of a local variable that no longer exists"
	case "stack-overflow":
		f.Exhausted = true
		return "stack overflow: the recursion is too deep or a local array too large"
	case "SEGV", "BUS", "access-violation":
		if strings.Contains(report, "zero page") {
			return "use of a null pointer"
		}
		return "invalid memory access, as by an index far out of bounds"
	case "FPE":
		return "division by zero"
	case "requested", "allocator", "out", "allocation-size-too-big", "out-of-memory":
		f.Exhausted = true
		return "too much memory requested, as by a huge or negative size"
	case "attempting":
		return "memory freed twice, or never allocated"
	case "ABRT", "ILL", "TRAP":
		return f.explainAbort(before)
	}
	return strings.ReplaceAll(kind, "-", " ")
}

// explainAbort words the last thing that the runtime said before it gave up.
func (f *Finding) explainAbort(text string) string {
	const longestMessage = 4096
	text = text[max(len(text)-longestMessage, 0):]
	groups := func(pattern string) []string {
		if match := lastMatch(pattern, text); match != nil {
			return regexp.MustCompile(pattern).FindStringSubmatch(text[match[0]:])
		}
		return nil
	}
	if match := groups(`terminate called after throwing an instance of '(.*)'(?:\n\s*what\(\): +(.*))?`); match != nil {
		return strings.TrimSuffix("uncaught exception "+match[1]+": "+match[2], ": ")
	}
	if match := groups(`uncaught exception of type (.*)`); match != nil {
		return "uncaught exception " + match[1]
	}
	// libstdc++ quotes its own conditions with ', libc++ not at all, and assert the user's with `.
	if match := groups(`Assertion '(.*)' failed|assertion (.*) failed: `); match != nil {
		switch condition := cmp.Or(match[1], match[2]); {
		case containsAny(condition, "empty()"):
			return "an element of an empty container was used"
		case containsAny(condition, "size()", "_Nm"):
			f.BadRead = true
			return "index out of bounds"
		default:
			return "a requirement of the standard library was broken: " + condition
		}
	}
	if match := groups("Assertion `(.*)' failed|Assertion failed: \\((.*)\\), function"); match != nil {
		return "assertion failed: " + cmp.Or(match[1], match[2])
	}
	if match := groups(`Assertion failed: (.*), file `); match != nil { // on Windows
		return "assertion failed: " + match[1]
	}
	return "the program aborted"
}
