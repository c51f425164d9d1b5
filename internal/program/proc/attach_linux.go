package proc

import "os"

// tie has nothing to do, since the process has asked for a signal at its parent's death.
func tie(*os.Process) (release func()) { return func() {} }
