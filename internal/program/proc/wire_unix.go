//go:build linux || darwin

package proc

import (
	"encoding/binary"
	"io"
)

// wire is one message between cfabs and its helper: its length, then its fields. Each kind of
// message lists its fields once, for both directions. encoding/gob would do, but setting it
// up at both ends takes longer than running a sample.
type wire struct {
	bytes   []byte
	reading bool
}

const lengthBytes = 4

// reply is the helper's answer to a Job.
type reply struct {
	Outcome
	err string
}

func (j *Job) fields(w *wire) {
	w.list(&j.Args)
	w.list(&j.Env)
	w.text(&j.Dir)
	w.text(&j.OutputPath)
	w.text(&j.WaitedPath)
	numbers(w, &j.Stack, &j.Limits.Memory, &j.Limits.Output)
	numbers(w, &j.Limits.CPU, &j.Limits.Wall, &j.Limits.Idle, &j.Grace)
}

func (r *reply) fields(w *wire) {
	numbers(w, &r.CPU, &r.Wall, &r.Idle)
	numbers(w, &r.Memory)
	numbers(w, &r.ExitCode)
	numbers(w, &r.Killed)
	w.text(&r.Crash)
	w.text(&r.err)
}

func encode(fields func(*wire)) []byte {
	w := wire{bytes: make([]byte, lengthBytes, 512)}
	fields(&w)
	binary.LittleEndian.PutUint32(w.bytes, uint32(len(w.bytes)-lengthBytes))
	return w.bytes
}

func decode(from io.Reader, fields func(*wire)) error {
	var length [lengthBytes]byte
	if _, err := io.ReadFull(from, length[:]); err != nil {
		return err
	}
	w := wire{bytes: make([]byte, binary.LittleEndian.Uint32(length[:])), reading: true}
	if _, err := io.ReadFull(from, w.bytes); err != nil {
		return err
	}
	fields(&w)
	return nil
}

func numbers[T ~int | ~int64](w *wire, values ...*T) {
	for _, value := range values {
		if !w.reading {
			w.bytes = binary.AppendVarint(w.bytes, int64(*value))
			continue
		}
		number, size := binary.Varint(w.bytes)
		*value, w.bytes = T(number), w.bytes[size:]
	}
}

func (w *wire) text(value *string) {
	length := len(*value)
	numbers(w, &length)
	if w.reading {
		*value, w.bytes = string(w.bytes[:length]), w.bytes[length:]
	} else {
		w.bytes = append(w.bytes, *value...)
	}
}

func (w *wire) list(values *[]string) {
	length := len(*values)
	numbers(w, &length)
	if w.reading {
		*values = make([]string, length)
	}
	for i := range *values {
		w.text(&(*values)[i])
	}
}
