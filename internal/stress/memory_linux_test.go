package stress

import (
	"bytes"
	"os/exec"
	"runtime"
	"testing"
	"time"
)

func TestPeakMemoryIsTheProgramsAndNotOurs(t *testing.T) {
	if _, err := exec.LookPath("python3"); err != nil {
		t.Skip(err)
	}
	const mib = 1 << 20
	ours := bytes.Repeat([]byte{1}, 100*mib)
	defer runtime.KeepAlive(ours)
	output, err := Command("python3", "-c", "import time; held = b'1' * (40 << 20); time.sleep(0.5)")(t.Context(), "", Limits{Time: time.Minute})
	if err != nil || output.Memory < 40*mib || output.Memory >= 100*mib {
		t.Errorf("got %d MiB, %v", output.Memory/mib, err)
	}
}
