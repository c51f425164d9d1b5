package syntax

import "fmt"

// Position is a place in a spec or in an input, counted from 1.
type Position struct{ Line, Column int }

// Error is a fault at a place in a spec or in an input.
type Error struct {
	Position
	Message string
}

func (e *Error) Error() string {
	return fmt.Sprintf("line %d, column %d: %s", e.Line, e.Column, e.Message)
}

// Errorf describes a fault at this place.
func (p Position) Errorf(format string, args ...any) *Error {
	return &Error{p, fmt.Sprintf(format, args...)}
}

type failure struct{ err *Error }

// Fail unwinds a recursive descent to the nearest Catch, as go/parser does.
func Fail(at Position, format string, args ...any) { panic(failure{at.Errorf(format, args...)}) }

// Catch runs a function that may call Fail, and returns that fault.
func Catch[T any](run func() T) (result T, err error) {
	defer func() {
		switch thrown := recover().(type) {
		case nil:
		case failure:
			err = thrown.err
		default:
			panic(thrown)
		}
	}()
	return run(), nil
}
