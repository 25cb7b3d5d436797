package main

import (
	"cmp"
	"runtime/debug"
)

// release is set by scripts/release, and by the Dockerfile.
var release string

// version is that of a release, or else the commit that the program was built from.
func version() string {
	var commit, changes string
	if info, ok := debug.ReadBuildInfo(); ok {
		for _, setting := range info.Settings {
			switch {
			case setting.Key == "vcs.revision":
				commit = setting.Value[:min(12, len(setting.Value))]
			case setting.Key == "vcs.modified" && setting.Value == "true":
				changes = "+dirty"
			}
		}
	}
	return cmp.Or(release, commit+changes, "(devel)")
}
