// Package loopback has what cfabs's servers share in order to talk to the user's browser and to nobody else.
package loopback

import (
	"net"
	"net/url"
	"slices"
	"strconv"
	"strings"
)

// Listen opens port, or any free one for 0, on the IPv4 and IPv6 loopback addresses.
func Listen(port int) ([]net.Listener, error) {
	sockets, err := listenOnBoth(port)
	// The system picks a port that is free for IPv4, which may be taken for IPv6.
	for attempt := 0; err != nil && port == 0 && attempt < 10; attempt++ {
		sockets, err = listenOnBoth(port)
	}
	return sockets, err
}

func listenOnBoth(port int) ([]net.Listener, error) {
	v4, err := net.Listen("tcp4", "127.0.0.1:"+strconv.Itoa(port))
	if err != nil {
		return nil, err
	}
	v6, err := net.Listen("tcp6", "[::1]:"+strconv.Itoa(Port(v4)))
	if err == nil {
		return []net.Listener{v4, v6}, nil
	}
	if !HasIPv6() {
		return []net.Listener{v4}, nil
	}
	// Whoever holds the IPv6 port would get the browser's requests to "localhost".
	_ = v4.Close()
	return nil, err
}

// HasIPv6 reports whether this machine has the address ::1.
func HasIPv6() bool {
	socket, err := net.Listen("tcp6", "[::1]:0")
	return err == nil && socket.Close() == nil
}

// Port is the one that a socket from Listen has.
func Port(socket net.Listener) int { return socket.Addr().(*net.TCPAddr).Port }

// IsName reports whether a Host header names this machine; a site that points its own name here does not.
// It ignores the port, which differs when it is forwarded from another machine.
func IsName(host string) bool {
	name := strings.ToLower((&url.URL{Host: host}).Hostname())
	return name == "localhost" || name == "127.0.0.1" || name == "::1"
}

// IsExtension reports whether an Origin header is a browser extension's, which no web page can send.
func IsExtension(origin string) bool {
	scheme, _, found := strings.Cut(origin, "://")
	return found && slices.Contains([]string{"chrome-extension", "moz-extension", "safari-web-extension"}, scheme)
}
