package judge

import "bytes"

// threadDied finds what a runtime prints when a thread other than the first ends in an exception.
// The process may still exit with 0, and contestants start such a thread to get a larger stack.
func threadDied(stderr []byte) bool {
	for _, signs := range [][2]string{
		{`Exception in thread "`, ""},                // Java, Kotlin
		{"Exception in thread ", "Traceback (most"},  // Python's threading
		{" in thread started by", "Traceback (most"}, // Python's _thread
		{"thread '", " panicked at "},                // Rust
	} {
		if _, rest, found := bytes.Cut(stderr, []byte(signs[0])); found && bytes.Contains(rest, []byte(signs[1])) {
			return true
		}
	}
	return false
}
