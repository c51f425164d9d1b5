package lang

import (
	"cmp"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"cfabs/internal/result"
)

func (l language) canSanitize() bool {
	return slices.Contains([]recipe{asC, asCPP, asRust, asJava, asKotlin}, l.recipe)
}

func sanitizerFlags(sanitizers string) []string {
	return []string{
		// Unoptimised code compiles soonest, and keeps every fault on its own line.
		"-O0", "-g1", "-fno-omit-frame-pointer",
		"-fsanitize=" + sanitizers, "-fno-sanitize-recover=all",
		// These checks cost build time, or object to what is harmless, such as copying no bytes from null.
		"-fno-sanitize=vptr,alignment,nonnull-attribute,null,pointer-overflow",
		"-D_GLIBCXX_ASSERTIONS", "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_DEBUG",
	}
}

// lenientFlags keep only the guard zones around arrays. A read that lands in one finds other bytes than in the
// plain build, so the two builds' outputs agree only if those bytes do not matter.
func lenientFlags() []string {
	return []string{"-fno-sanitize=undefined", "-fsanitize-recover=address", "-U_GLIBCXX_ASSERTIONS",
		"-D_GLIBCXX_NO_ASSERTIONS", "-U_LIBCPP_HARDENING_MODE"}
}

// sanitizerEnv gets a stack trace for every way to die. Leaks are no fault in a solution. New memory is
// filled with bytes that change an output which depends on them, or else with zeros.
func sanitizerEnv(zeros bool) []string {
	const shared = "color=never:allow_addr2line=1:abort_on_error=0"
	return []string{
		"ASAN_OPTIONS=" + shared + ":max_malloc_fill_size=65536" + map[bool]string{true: ":malloc_fill_byte=0"}[zeros] +
			":detect_leaks=0:halt_on_error=0:alloc_dealloc_mismatch=0:new_delete_type_mismatch=0:" +
			"handle_abort=1:handle_sigill=1:handle_sigtrap=1:print_legend=0:verify_asan_link_order=0",
		"UBSAN_OPTIONS=" + shared + ":print_stacktrace=1",
		// A symbolizer would otherwise ask a server about the system's libraries.
		"DEBUGINFOD_URLS=",
	}
}

// finding is a fault while its report is read.
type finding result.Fault

// firstFrame starts a stack trace.
const firstFrame = " #0 "

// Finding reads the report at the end of a sanitized run's standard error.
func (p Program) Finding(stderr []byte) (result.Fault, bool) {
	text := strings.ReplaceAll(string(stderr), "\r\n", "\n")
	var finding finding
	// The program's own debug output comes first, and may look like anything.
	undefined := lastMatch(`(?m)^.*:\d+(?::\d+)?: runtime error: (.*)$`, text)
	address := lastMatch(`(?m)==\d+== ?ERROR: AddressSanitizer:? (.*)$`, text)
	trap := lastMatch(`(?m)^cfabs trap: (\w+)([ \d-]*)$`, text)
	overflow := lastMatch(`(?m)(?:panicked at .*\n?.*attempt to \w+ with|ArithmeticException: \w+) overflow`, text)
	var report string
	switch {
	case overflow != nil:
		report, finding.What, finding.Kind = text[overflow[0]:], "integer overflow", result.Wrapped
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
		return result.Fault{}, false
	}
	p.locate(&finding, report)
	return result.Fault(finding), true
}

func lastMatch(pattern, text string) []int {
	matches := regexp.MustCompile(pattern).FindAllStringSubmatchIndex(text, -1)
	if len(matches) == 0 {
		return nil
	}
	return matches[len(matches)-1]
}

// locate fills in the first place in the report's first stack that is in a file of the user's.
func (p Program) locate(finding *finding, report string) {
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

func (f *finding) explainUndefined(message string) string {
	switch {
	case strings.HasPrefix(message, "index "):
		if f.BadRead = true; !strings.HasPrefix(message, "index -") {
			f.Kind = result.ShortArray
		}
		index := strings.TrimPrefix(message, "index ")
		return "index out of bounds: " + strings.Replace(index, " out of bounds for type", " in an array of type", 1)
	case strings.Contains(message, "end of a value-returning function"):
		return "a function ended without returning a value"
	case strings.Contains(message, "insufficient space for an object"):
		f.BadRead = true
		return "index out of bounds"
	case containsAny(message, "signed integer overflow", "negation of", "shift") && strings.Contains(message, "'int'"):
		f.Kind = result.Overflow
	case strings.Contains(message, "signed integer overflow") && strings.Contains(message, " * "):
		f.Kind = result.LongProduct
	}
	return message
}

// explainAddress words an AddressSanitizer report with the given headline. before is what
// the program printed ahead of it.
func (f *finding) explainAddress(headline, before, report string) string {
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
		f.Kind = result.ShortArray
		return outside("a global array")
	case "stack-buffer-overflow", "stack-buffer-underflow", "dynamic-stack-buffer-overflow":
		f.Kind = result.ShortArray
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
func (f *finding) explainAbort(text string) string {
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

// DirtyHeap is the environment in which the C library hands out memory that is not zero, as the judge's does.
func DirtyHeap() []string { return []string{"MALLOC_PERTURB_=165", "MallocPreScribble=1"} }
