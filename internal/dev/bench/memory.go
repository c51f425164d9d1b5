package main

import (
	"fmt"
	"os"
	"strings"
	"time"

	"cfabs/problem"
)

func (l *lab) memory(soak time.Duration) string {
	l.time(call("./cfabs", "check", "2195D", "sol.cpp", "--cases", "1")) // makes the builds
	took, _, peak := l.follow()
	text := fmt.Sprintf("\ndefault check: %.1f s, cfabs's own peak %s (target: under 150 MB)\n", took.Seconds(), peak)
	if soak == 0 {
		return text
	}
	_, resident, peak := l.follow("--time", soak.String())
	const parts = 5
	text += fmt.Sprintf("check --time %s: peak %s; the most resident in each fifth of it:", soak, peak)
	for part := range parts {
		var most problem.Size
		for _, size := range resident[len(resident)*part/parts : len(resident)*(part+1)/parts] {
			most = max(most, size)
		}
		text += " " + most.String()
	}
	return text + "\n"
}

// follow samples a check from outside, since its usage at exit would include the solution's.
func (l *lab) follow(flags ...string) (took time.Duration, resident []problem.Size, peak problem.Size) {
	command, started := l.command(append([]string{"./cfabs", "check", "2195D", "sol.cpp"}, flags...)...), time.Now()
	if l.err == nil {
		l.err = command.Start()
	}
	if l.err != nil {
		return 0, nil, 0
	}
	ended := make(chan error)
	go func() { ended <- command.Wait() }()
	for {
		select {
		case l.err = <-ended:
			return time.Since(started), resident, peak
		case <-time.After(20 * time.Millisecond):
			status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", command.Process.Pid))
			resident, peak = append(resident, field(status, "VmRSS:")), max(peak, field(status, "VmHWM:"))
		}
	}
}

func field(status []byte, name string) problem.Size {
	var kilobytes problem.Size
	_, rest, _ := strings.Cut(string(status), name)
	_, _ = fmt.Sscan(rest, &kilobytes)
	return kilobytes * problem.KB
}
