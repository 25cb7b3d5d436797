package pages

import (
	"fmt"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"
)

func TestALargeRoomAsksForHugePagesFromEndToEnd(t *testing.T) {
	if _, err := os.Stat("/sys/kernel/mm/transparent_hugepage"); err != nil {
		t.Skipf("this kernel has no huge pages: %v", err)
	}
	const cells = 1000 * 1000
	room := Room[int32](cells)
	if len(room) != 0 || cap(room) != cells {
		t.Fatalf("room for %d has length %d and capacity %d", cells, len(room), cap(room))
	}
	for _, cell := range []int{0, cells - 1} {
		if !isAdvised(t, &room[:cells][cell]) {
			t.Errorf("no huge page was asked for at cell %d", cell)
		}
	}
}

// isAdvised asks the kernel about the mapping that holds a cell.
func isAdvised(t *testing.T, cell *int32) bool {
	t.Helper()
	mappings, err := os.ReadFile("/proc/self/smaps")
	if err != nil {
		t.Fatal(err)
	}
	address, holdsIt := reflect.ValueOf(cell).Pointer(), false
	for line := range strings.Lines(string(mappings)) {
		var from, to uintptr
		if _, err := fmt.Sscanf(line, "%x-%x", &from, &to); err == nil {
			holdsIt = from <= address && address < to
		}
		if flags, found := strings.CutPrefix(line, "VmFlags:"); found && holdsIt {
			return slices.Contains(strings.Fields(flags), "hg")
		}
	}
	t.Fatalf("no mapping holds %#x", address)
	return false
}
