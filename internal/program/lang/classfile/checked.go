package classfile

import (
	"encoding/binary"
	"errors"
	"regexp"
	"slices"
)

// ErrUnchecked says that a class cannot be given checks.
var ErrUnchecked = errors.New("a class file has a form that cfabs cannot add checks to")

// The instructions that matter here.
const (
	nop, iadd, isub, imul, lmul, lrem = 0x00, 0x60, 0x64, 0x68, 0x69, 0x71
	tableSwitch, lookupSwitch         = 0xaa, 0xab
	invokeStatic                      = 0xb8
	wide, iinc                        = 0xc4, 0x84
)

// Checked returns a class whose arithmetic on ints throws where it overflows, as does a product of longs that is
// then reduced; hashes wrap longs on purpose. It has no stack maps, so the JVM must not verify it.
func Checked(class []byte) ([]byte, error) {
	r := classReader{rest: class}
	head := r.take(8)
	count := (&classReader{rest: r.rest}).number(2)
	texts := r.texts()
	if r.broken {
		return nil, ErrUnchecked
	}
	c := checker{texts: texts, calls: map[byte]int{}}
	added, count := c.declare(count)
	out := slices.Concat(head, put(nil, 2, count), class[10:len(class)-len(r.rest)], added)
	start := r.rest
	r.take(6)               // access, class and superclass
	r.take(2 * r.number(2)) // interfaces
	for range r.number(2) {
		r.member()
	}
	methods := r.number(2)
	out = append(out, start[:len(start)-len(r.rest)]...)
	// Readers pass the greatest int on the way to it.
	meantToWrap := regexp.MustCompile(`(?i)hash|rand|mix|^next|^read`)
	for range methods {
		access, name, signature := r.number(2), r.number(2), r.number(2)
		out = put(out, 2, access, name, signature)
		out = c.attributes(&r, out, func(kind string, body []byte) []byte {
			if kind != "Code" || meantToWrap.MatchString(texts[name]) {
				return body
			}
			return c.code(body)
		})
	}
	if r.broken || count > 0xffff {
		return nil, ErrUnchecked
	}
	return append(out, r.rest...), nil
}

type checker struct {
	texts map[int]string
	// calls has, for an instruction, the constant that names its checked form.
	calls map[byte]int
}

func put(out []byte, width int, numbers ...int) []byte {
	for _, n := range numbers {
		out = append(out, binary.BigEndian.AppendUint32(nil, uint32(n))[4-width:]...)
	}
	return out
}

// declare adds the methods of Math to a pool of constants, and returns its new count.
func (c checker) declare(count int) (pool []byte, newCount int) {
	const text, class, method, nameAndType = 1, 7, 10, 12
	add := func(tag byte, numbers ...int) int {
		pool, count = put(append(pool, tag), 2, numbers...), count+1
		return count - 1
	}
	word := func(s string) int {
		defer func() { pool = append(pool, s...) }()
		return add(text, len(s))
	}
	math := add(class, word("java/lang/Math"))
	for _, m := range []struct {
		op              byte
		name, signature string
	}{{iadd, "add", "(II)I"}, {isub, "subtract", "(II)I"}, {imul, "multiply", "(II)I"}, {lmul, "multiply", "(JJ)J"}} {
		c.calls[m.op] = add(method, math, add(nameAndType, word(m.name+"Exact"), word(m.signature)))
	}
	return pool, count
}

// attributes copies a table of them through change, which drops one by returning nil.
func (c checker) attributes(r *classReader, out []byte, change func(kind string, body []byte) []byte) []byte {
	var table []byte
	kept := 0
	for range r.number(2) {
		name := r.number(2)
		if body := change(c.texts[name], r.take(r.number(4))); body != nil {
			table, kept = append(put(put(table, 2, name), 4, len(body)), body...), kept+1
		}
	}
	return append(put(out, 2, kept), table...)
}

// code gives a method's body as it is if the checks do not fit.
func (c checker) code(body []byte) []byte {
	r := classReader{rest: body}
	head := r.take(4)
	code := r.take(r.number(4))
	// A call and two nops add four bytes, so that the tables of the switches stay aligned.
	const growth, farthestJump = 4, 1<<15 - 1
	moved, added := make([]int, len(code)+1), 0
	for at := 0; at < len(code); at += length(code, at) {
		if moved[at] = at + added; isChecked(code, at) {
			added += growth
		}
	}
	if moved[len(code)] = len(code) + added; moved[len(code)] > farthestJump {
		return body
	}
	out := put(slices.Clone(head), 4, moved[len(code)])
	for at := 0; at < len(code); at += length(code, at) {
		if isChecked(code, at) {
			out = append(put(append(out, invokeStatic), 2, c.calls[code[at]]), nop, nop)
		} else {
			out = append(out, withJumps(code, at, moved)...)
		}
	}
	handlers := r.number(2)
	out = put(out, 2, handlers)
	for range handlers {
		out = put(out, 2, moved[r.number(2)], moved[r.number(2)], moved[r.number(2)], r.number(2))
	}
	return c.attributes(&r, out, func(kind string, body []byte) []byte {
		if kind != "LineNumberTable" {
			return nil
		}
		lines := classReader{rest: body}
		count := lines.number(2)
		table := put(nil, 2, count)
		for range count {
			table = put(table, 2, moved[lines.number(2)], lines.number(2))
		}
		return table
	})
}

func isChecked(code []byte, at int) bool {
	if code[at] == lmul {
		// The modulus is loaded in between, and perhaps made a long.
		for range 3 {
			if at += length(code, at); at >= len(code) {
				return false
			} else if code[at] == lrem {
				return true
			}
		}
		return false
	}
	return code[at] == iadd || code[at] == isub || code[at] == imul
}

func signed(bytes []byte) int {
	if len(bytes) == 2 {
		return int(int16(binary.BigEndian.Uint16(bytes)))
	}
	return int(int32(binary.BigEndian.Uint32(bytes)))
}

// withJumps is an instruction with its distances set to where their targets have moved.
func withJumps(code []byte, at int, moved []int) []byte {
	out := slices.Clone(code[at : at+length(code, at)])
	mend := func(from, width int) {
		copy(out[from:], put(nil, width, moved[at+signed(out[from:from+width])]-moved[at]))
	}
	switch op, table := code[at], 4-at%4; {
	case op >= 0x99 && op <= 0xa8, op == 0xc6, op == 0xc7:
		mend(1, 2)
	case op == tableSwitch, op == lookupSwitch:
		mend(table, 4)
		for from := table + 12; from < len(out); from += map[byte]int{tableSwitch: 4, lookupSwitch: 8}[op] {
			mend(from, 4)
		}
	}
	return out
}

// length is that of an instruction, by chapter 6 of the JVM specification.
func length(code []byte, at int) int {
	number := func(i int) int { return signed(code[at+4-at%4+4*i:][:4]) }
	switch op := code[at]; {
	case op == tableSwitch:
		return 4 - at%4 + 4*(number(2)-number(1)+4)
	case op == lookupSwitch:
		return 4 - at%4 + 8*(number(1)+1)
	case op == wide && code[at+1] == iinc:
		return 6
	}
	// Each row is the first and the last instruction of a run, and their length.
	for _, run := range [][3]byte{
		{0x10, 0x10, 2}, {0x11, 0x11, 3}, {0x12, 0x12, 2}, {0x13, 0x14, 3}, {0x15, 0x19, 2}, {0x36, 0x3a, 2},
		{0x84, 0x84, 3}, {0x99, 0xa8, 3}, {0xa9, 0xa9, 2}, {0xb2, 0xb8, 3}, {0xb9, 0xba, 5}, {0xbb, 0xbb, 3},
		{0xbc, 0xbc, 2}, {0xbd, 0xbd, 3}, {0xc0, 0xc1, 3}, {0xc4, 0xc5, 4}, {0xc6, 0xc7, 3}, {0xc8, 0xc9, 5},
	} {
		if run[0] <= code[at] && code[at] <= run[1] {
			return int(run[2])
		}
	}
	return 1
}
