//go:build !linux

package submit

import "github.com/atotto/clipboard"

func copyHere(text string) error { return clipboard.WriteAll(text) }
