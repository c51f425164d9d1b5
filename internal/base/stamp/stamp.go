// Package stamp tells that a file has changed, without reading it.
package stamp

import (
	"fmt"
	"os"
)

// Of changes whenever the file at path is saved. It is empty where there is no such file.
func Of(path string) string {
	info, err := os.Stat(path)
	if err != nil || info.IsDir() {
		return ""
	}
	return fmt.Sprint(info.Size(), info.ModTime().UnixNano(), ";")
}
