package view

import "cfabs/internal/result"

// ofChange says where an answer came from that is the solution's own.
func ofChange(change result.Change) string {
	return `"Expected" is your own output ` + map[result.Change]string{
		result.WideIntegers:   "with 64-bit integers",
		result.RaisedInfinity: "with 64-bit integers and a larger infinity",
		result.WideProducts:   "with 128-bit products",
		result.LargerArrays:   "with larger arrays",
		result.WideAndLarger:  "with 64-bit integers and larger arrays",
		result.ZeroedMemory:   "when unset memory is zero",
		result.TurnedEdges:    "for these edges in reverse order, each turned round. One of the two is wrong",
	}[change]
}

func ofItself(cause result.Cause) string {
	switch c := cause.(type) {
	case result.TooSmall:
		if c.Infinity {
			return "An answer may pass this infinity" + map[bool]string{
				true: ", or be too large for an int. Use `long long` and a larger one.", false: ". Make it larger.",
			}[c.Int]
		}
		return "A value may be too large for an int. Use `long long`."
	case result.DirtyHeap:
		return "Memory from new or malloc is not zero on Codeforces, and the output depends on it. Set it first."
	}
	return ""
}

func faultName(fault *result.Fault) string {
	if fault != nil && fault.Kind == result.Wrapped {
		return "a number that wraps round"
	}
	return "undefined behaviour"
}
