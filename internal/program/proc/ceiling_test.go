package proc

import (
	"errors"
	"strings"
	"testing"

	"cfabs/internal/base/size"
)

func TestCheckRefusesTooLittleAddressSpace(t *testing.T) {
	for limit, refused := range map[size.Size]bool{0: false, 1500 * size.MB: true, 2048 * size.MB: false} {
		err := Ceiling{reservable: limit}.Check()
		if (err != nil) != refused || refused && !strings.Contains(err.Error(), "(ulimit -v)") {
			t.Errorf("under %v: got %v", limit, err)
		}
	}
}

func TestExplainNamesOnlyALimitThatIsSet(t *testing.T) {
	for message, c := range map[string]struct {
		ceiling Ceiling
		want    string
	}{
		"pipe: Too many open files":      {Ceiling{OpenFiles: 20}, "allows 20 (ulimit -n)"},
		"as: File size limit exceeded":   {Ceiling{FileSize: size.MB}, "files to 1 MB (ulimit -f)"},
		"cc1plus: out of memory":         {Ceiling{AddressSpace: 64 * size.MB}, "memory to 64 MB (ulimit -v"},
		"Could not reserve enough space": {Ceiling{AddressSpace: 64 * size.MB}, "memory to 64 MB (ulimit -v"},
	} {
		cause := errors.New(message)
		explained := c.ceiling.Explain(cause)
		if !errors.Is(explained, cause) || !strings.Contains(explained.Error(), c.want) {
			t.Errorf("got %q, want %q in it", explained, c.want)
		}
		if again := c.ceiling.Explain(explained); again.Error() != explained.Error() {
			t.Errorf("explained twice: %q", again)
		}
		if unlimited := (Ceiling{}).Explain(cause); unlimited.Error() != message {
			t.Errorf("with no limit: %q", unlimited)
		}
	}
}
