package lang

import (
	"cmp"
	"os"
	"path/filepath"
	"regexp"
)

// quickJVM are flags for a compiler's own JVM, whose run is too short to repay an optimiser or a parallel collector.
// With this much heap from the start, javac collects nothing.
func quickJVM() []string {
	return []string{"-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-XX:-UsePerfData", "-Xms128m"}
}

// withArchive runs a compiler whose JVM maps its classes from an archive, which spares two fifths of the time. The
// first build that succeeds writes the archive, and a JVM ignores one that another made. quick gets the JVM's flags
// for all this. Where it fails for no fault of the source, as before Java 13, plain takes its place.
func (j job) withArchive(identity string, quick func(jvmFlags ...string) error, plain func() error) error {
	const name = "classes.jsa"
	// A crash of the compiler may name the source too.
	isOurFault := func(err error) bool {
		return isRefusal(err) &&
			!regexp.MustCompile(regexp.QuoteMeta(j.source.copyName)+`(:\d+)+: error`).MatchString(refusalText(err))
	}
	built := false
	dir, err := j.store.Build([]string{keyVersion, name, identity}, func(dir string) error {
		built = true
		archive := filepath.Join(dir, name)
		err := quick("-Xlog:disable", "-XX:ArchiveClassesAtExit="+archive)
		if isOurFault(err) {
			return cmp.Or(plain(), os.RemoveAll(archive))
		}
		return err
	})
	if built || err != nil {
		return err
	}
	if archive := filepath.Join(dir, name); exists(archive) {
		if err := quick("-Xlog:disable", "-XX:SharedArchiveFile="+archive); !isOurFault(err) {
			return err
		}
	}
	return plain()
}
