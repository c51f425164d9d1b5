package lang

import (
	"bytes"
	_ "embed"
	"slices"
	"strconv"
)

var (
	//go:embed headers/trace.c
	traceSource string
	//go:embed headers/trace.py
	pythonTracer string
)

// Trace is how often a run came to each place in its code. The numbers of the places mean nothing beyond one build.
type Trace map[uint64]uint64

// CutTrace parts what a build with Options.Trace printed into its own output and its trace, which is nil if there
// is none.
func CutTrace(printed []byte) (output []byte, trace Trace) {
	before, rest, found := bytes.Cut(printed, []byte("\x01cfabs trace:"))
	if !found {
		return printed, nil
	}
	line, after, _ := bytes.Cut(rest, []byte("\n"))
	trace = Trace{}
	for fields := bytes.Fields(line); len(fields) >= 2; fields = fields[2:] {
		place, _ := strconv.ParseUint(string(fields[0]), 10, 64)
		trace[place], _ = strconv.ParseUint(string(fields[1]), 10, 64)
	}
	return slices.Concat(before, after), trace
}

func traceFlags(t toolchain) []string {
	// This is the least optimisation that the plain build's precompiled header is good for.
	flags := []string{"-Og", "-w", "-fsanitize-coverage=trace-pc,trace-cmp"}
	if t.Clang {
		return append(flags, "-fno-sanitize-link-runtime")
	}
	return flags
}
