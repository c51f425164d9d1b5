// Command cfabs tests a Codeforces solution before it is submitted.
package main

import (
	"os"

	"cfabs/cmd"
)

func main() {
	os.Exit(cmd.Main())
}
